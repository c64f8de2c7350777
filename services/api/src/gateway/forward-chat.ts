import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import {
  readTooLong,
  saidByAny,
  sharedWindowOf,
  smallerBudget,
  type Upstream,
  type UpstreamAnswer,
} from "@attache/models";
import type { Prepared } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";
import { type ChatToFit, fitChat } from "./fit-chat.ts";

export interface Chat extends ChatToFit {
  upstream: Upstream;
  url: string;
  signal: AbortSignal;
}

const MOST_REPEATS = 3;
/** The statuses with which servers refuse a prompt that is too long. */
const REFUSAL_STATUSES = [400, 413, 422, 500];
const CROWDED = saidByAny("crowded");

/** Prepares a chat and sends it. One with files that is refused as too long is fitted again. */
export async function forwardChat(
  chat: Chat,
): Promise<{ answer: UpstreamAnswer; report: Prepared }> {
  const { upstream, url, probe, signal } = chat;
  let { report, model, outputLimit, refit } = await fitChat(chat);
  const send = () => upstream("chat/completions", signal, report.requestJson);
  if (report.attachments.length === 0) return { answer: await send(), report };

  const window = sharedWindowOf(url, await probe(model));
  async function sendInTurn(): Promise<UpstreamAnswer> {
    const leave = await window.enter(
      { inputTokens: report.inputTokens, outputLimit },
      model,
      signal,
    );
    try {
      const answer = await send();
      answer.body.once("close", leave);
      return answer;
    } catch (error) {
      leave();
      throw error;
    }
  }
  for (let refits = 0, overflows = 0; ; ) {
    const answer = await sendInTurn();
    if (!REFUSAL_STATUSES.includes(answer.statusCode)) return { answer, report };

    const refusal = await buffer(answer.body);
    if (CROWDED.test(refusal.toString()) && overflows++ < MOST_REPEATS) {
      window.isShared = true;
      continue;
    }
    const tooLong = refits++ < MOST_REPEATS && readTooLong(refusal.toString());
    const budget = tooLong ? smallerBudget(tooLong, report.inputTokens, outputLimit) : 0;
    const smaller = budget > 0 && (await refit(budget).catch(unlessOverBudget));
    if (!smaller) return { answer: { ...answer, body: Readable.from(refusal) }, report };
    smaller.warnings.push({
      code: "prompt_refitted",
      message: `The model server refused the prompt as too long, so it was fitted to ${budget} tokens.`,
    });
    report = smaller;
  }
}

/** Where even the conversation alone is too long, the server's own refusal says it best. */
function unlessOverBudget(error: unknown): undefined {
  if (error instanceof AttacheError && error.code === "over_budget") return undefined;
  throw error;
}
