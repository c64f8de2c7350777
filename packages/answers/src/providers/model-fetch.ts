import { Readable } from "node:stream";
import { credentialsOf, maskSecrets } from "@attache/models";
import type { Dispatcher } from "undici";
import { MOST_BODY_BYTES } from "../reply/reply-limits.ts";
import { Refusal, TOO_LARGE } from "../sending/refusal.ts";
import { type Endpoint, makerOf } from "./choose-endpoint.ts";
import { asRefusal } from "./provider.ts";

const MOST_REDIRECTS = 5;
/** An SDK adds others from its provider's variables, such as OPENAI_ORG_ID and its custom headers. */
const PROTOCOL_HEADER =
  /^(?:accept|content-(?:type|length)|user-agent|anthropic-(?:version|beta)|x-goog-upload-.+)$/;
const KEY_HEADER = /^(?:authorization|x-api-key|x-goog-api-key)$/;

async function encode({ body }: RequestInit, headers: Headers) {
  if (body == null || typeof body === "string" || body instanceof Uint8Array) return body;
  const carrier = new Response(body);
  if (body instanceof FormData)
    headers.set("content-type", String(carrier.headers.get("content-type")));
  const encoded = body instanceof Blob ? body : await carrier.blob();
  headers.set("content-length", String(encoded.size));
  return Readable.from(encoded.stream(), { objectMode: false });
}

/** Stops reading at the limit, where an error is cut and a reply is refused. */
async function readWhole(status: number, body: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    bytes += chunk.length;
    if (bytes > MOST_BODY_BYTES && status < 400) throw new Refusal(0, TOO_LARGE);
    if (bytes > MOST_BODY_BYTES) break;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * The `fetch` that the SDKs are given. It alone knows the key, and decides who gets it. Node's own
 * would ignore the proxy, and give up on a model that thinks for five minutes.
 */
export function createModelFetch(
  agent: Dispatcher,
  endpoint: Endpoint,
  silenceMs: number,
): typeof fetch {
  const home = new URL(endpoint.url);
  const maker = makerOf(endpoint.target);
  const credentials = credentialsOf(home, endpoint.key, maker.keyHeader ? maker : undefined);
  // A provider behind a proxy names its own host for a batch's results.
  const trusted = [home.origin, ...(endpoint.isMaker ? [new URL(String(maker.url)).origin] : [])];

  function headersFor({ origin }: URL, given: Headers): Record<string, string> {
    const isTrusted = trusted.includes(origin);
    const passed = [...given].filter(([name]) =>
      isTrusted && endpoint.isMaker ? !KEY_HEADER.test(name) : PROTOCOL_HEADER.test(name),
    );
    return { ...Object.fromEntries(passed), ...(isTrusted && credentials.headers) };
  }

  async function modelFetch(url: URL, init: RequestInit = {}, redirects = 0): Promise<Response> {
    const method = (init.method ?? "GET").toUpperCase();
    const given = new Headers(init.headers);
    const body = await encode(init, given);
    const answer = await agent.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method,
      headers: headersFor(url, given),
      body,
      signal: init.signal,
      headersTimeout: silenceMs,
      bodyTimeout: silenceMs,
    });
    const { statusCode: status } = answer;
    const headers = answer.headers as Record<string, string>;
    // Downloads are redirected. A POST never follows, so documents go only where the user said.
    const isRedirect = status >= 300 && status < 400 && headers.location !== undefined;
    if (method === "GET" && isRedirect && redirects < MOST_REDIRECTS) {
      await answer.body.dump();
      return modelFetch(new URL(String(headers.location), url), init, redirects + 1);
    }
    const masked = maskSecrets(answer, credentials.secrets);
    if (method === "GET" && status === 200)
      return new Response(Readable.toWeb(masked) as ReadableStream, { headers });
    const content = await readWhole(status, masked);
    // Each SDK would report a web page in a way of its own, or lose it.
    if (status >= 300 || /^\s*</.test(content.toString("utf8", 0, 256)))
      throw new Refusal(status, content.toString(), (name) => headers[name]);
    return new Response(status === 204 ? null : content, { status, headers });
  }
  // An SDK drops an error whose text speaks of a timeout, so the Refusal travels beside the text.
  const sdkFetch: typeof fetch = (address, init) =>
    modelFetch(new URL(String(address)), init).catch((error) => {
      throw Object.assign(new Error("The request failed."), { refusal: asRefusal(error) });
    });
  // OpenAI's SDK otherwise fetches a data URL, to find the Response class.
  return Object.assign(sdkFetch, { Response });
}
