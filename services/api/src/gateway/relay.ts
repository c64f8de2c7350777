import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import type { UpstreamAnswer } from "@attache/models";

/** What describes the body or steers a client's retries. Cookies and CORS rules are not ours to give. */
const PASSED_ON =
  /^(content-(type|length|encoding)|cache-control|retry-after(-ms)?|x-should-retry|x-ratelimit-.+)$/;

/** Sends the upstream's answer on as it arrives, with its status and body untouched. */
export async function relay(answer: UpstreamAnswer, response: ServerResponse): Promise<void> {
  response.statusCode = answer.statusCode;
  for (const [name, value] of Object.entries(answer.headers)) {
    if (value === undefined) continue;
    if (PASSED_ON.test(name)) response.setHeader(name, value);
    else if (name === "x-request-id") response.setHeader("x-upstream-request-id", value);
  }
  // Keeps an nginx in front of us from gathering a stream into blocks.
  response.setHeader("x-accel-buffering", "no");
  response.flushHeaders();
  // The pipeline's listeners and the server's own pass ten, which Node would report as a leak.
  response.setMaxListeners(20);
  // If either side breaks off, `pipeline` drops the other: a cut answer never looks complete.
  await pipeline(answer.body, response).catch(() => {});
}
