import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { type Call, type Outcome, plainAnswerOf, replyLimitOf } from "@attache/answers";
import { AttacheError, type PlainAnswer, type Target } from "@attache/protocol";
import pLimit from "p-limit";
import { readSettledRequests } from "../batches/read-results.ts";
import { renderPieces } from "../batches/render-pieces.ts";
import type { SettledRequest } from "../groups/settle-request.ts";
import { type AssembledPart, providerRequestsOf } from "../prepare/assembled-request.ts";
import { isAnswered, readSet } from "./answer-sets.ts";
import { type Asking, repliesOf } from "./asking.ts";

/** Those whose requests are chat completions, which is what the upstream takes. */
const SENDABLE: Target[] = ["openai", "openai-compatible", "mistral", "aisuite"];

interface ChatBody {
  stream?: unknown;
  stream_options?: unknown;
  max_tokens?: number;
  max_completion_tokens?: number;
}

async function callOf({ context, batch }: Asking, key: string, part: AssembledPart): Promise<Call> {
  const bytes = renderPieces(context, batch, Readable.from([part.pieces]));
  const { stream: _stream, stream_options: _options, ...body } = (await json(bytes)) as ChatBody;
  const maxTokens = body.max_completion_tokens ?? body.max_tokens;
  return {
    key,
    inputTokens: part.inputTokens,
    outputLimit: replyLimitOf({ maxTokens, options: {} }),
    body: () => Buffer.from(JSON.stringify(body)),
    // A caller's own request goes as it is.
    hasFormat: () => false,
    dropFormat: () => {},
  };
}

/** Nothing if the run stopped before every part had an outcome. */
async function answerRequest(
  asking: Asking,
  group: number,
  { index, result }: SettledRequest,
): Promise<PlainAnswer | undefined> {
  if ("error" in result) return plainAnswerOf(result.customId, [result]);
  if (!SENDABLE.includes(result.target)) {
    const message = `The upstream takes OpenAI-compatible requests, and this one is for ${result.target}. Export it instead.`;
    const error = new AttacheError("invalid_request", message, { param: "target" }).toJSON();
    return plainAnswerOf(result.customId, [{ error }]);
  }
  const replies = repliesOf(asking);
  const outcomes: Outcome[] = [];
  for (const part of providerRequestsOf(result)) {
    const key = `${group}.${index}${part.suffix}`;
    let outcome: Outcome | undefined = await replies.get(key);
    if (!outcome) {
      const call = await callOf(asking, key, part);
      // A refusal cost nothing, and the upstream may have a larger window next time.
      outcome = await asking.send(call, async (kept) => {
        if ("reply" in kept) await replies.put(key, kept);
      });
    }
    if (!outcome) return undefined;
    outcomes.push(outcome);
  }
  return plainAnswerOf(result.customId, outcomes);
}

/** Sends each plain request that has no answer yet. */
export async function sendRequests(asking: Asking): Promise<void> {
  const { context, batch, log, sets, pace } = asking;
  const limit = pLimit(pace.questionsAtOnce);
  for (const group of sets) {
    const lines = await readSet(context, batch, group);
    const settled = await readSettledRequests(context, batch, group);
    const open = settled.filter(({ index }) => !isAnswered(lines[index]));
    const faults: unknown[] = [];
    await limit.map(open, async (request) => {
      if (faults.length > 0) return;
      // Calls under way are paid for, so a fault waits for them.
      const line = await answerRequest(asking, group, request).catch((e) => void faults.push(e));
      if (!line) return;
      lines[request.index] = line;
      log.add(line);
    });
    if (faults.length > 0) throw faults[0];
    log.endSet(group, open.length > 0 ? lines : undefined);
  }
}
