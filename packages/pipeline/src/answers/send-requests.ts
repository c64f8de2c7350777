import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { type Outcome, plainAnswerOf } from "@attache/answers";
import { AttacheError, type PlainAnswer, type Target } from "@attache/protocol";
import { readEntries } from "../batches/read-results.ts";
import { renderPieces } from "../batches/render-pieces.ts";
import type { Entry } from "../groups/settle-request.ts";
import { providerRequestsOf } from "../prepare/assembled-request.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { Stint } from "./stint.ts";

/** Those whose requests are chat completions, which is what the upstream takes. */
export const SENDABLE: Target[] = ["openai", "openai-compatible", "mistral", "aisuite"];

/** Nothing if the run stopped before every part had an outcome. */
async function answerRequest(
  stint: Stint,
  group: number,
  entry: Entry,
): Promise<PlainAnswer | undefined> {
  const { context, batch, run, model, send } = stint;
  const result = await entry.result();
  if ("error" in result) return plainAnswerOf(result.customId, [result]);
  if (!SENDABLE.includes(result.target)) {
    const message = `The upstream takes OpenAI-compatible requests, and this one is for ${result.target}. Export it instead.`;
    const error = new AttacheError("invalid_request", message, { param: "target" }).toJSON();
    return plainAnswerOf(result.customId, [{ error }]);
  }
  const outcomes: Outcome[] = [];
  for (const { suffix, pieces, inputTokens } of providerRequestsOf(result)) {
    const name = `${group}.${entry.summary.index}${suffix}`;
    const key = batch.keys.reply(name);
    const kept = await context.records.read(key).catch(undefinedIfDamaged);
    if (kept && (kept.run === run || plainAnswerOf(name, [kept]).status === "answered")) {
      outcomes.push(kept);
      continue;
    }
    const body = await json(renderPieces(context, batch, Readable.from([pieces])));
    // A refusal cost nothing, and the upstream may have a larger window next time.
    const outcome = await send(model.plainCall(name, body as object, inputTokens), async (paid) => {
      if ("reply" in paid) await context.records.write(key, { ...paid, run });
    });
    if (!outcome) return undefined;
    outcomes.push(outcome);
  }
  return plainAnswerOf(result.customId, outcomes);
}

/** Sends each plain request that has no line yet. A slow one holds up no other. */
export async function sendRequests(stint: Stint): Promise<void> {
  const { context, batch, log, sets, model } = stint;
  async function* listOpen(): AsyncGenerator<[number, Entry]> {
    for (const group of sets) {
      const entries = await readEntries(context, batch, group);
      const missing = new Set(
        await log.open(
          group,
          entries.map(({ summary }) => summary.index),
        ),
      );
      for (const entry of entries) if (missing.has(entry.summary.index)) yield [group, entry];
    }
  }
  // The senders share one generator, and a loop that ends early closes it for all of them.
  const open = listOpen();
  const senders = Array.from({ length: model.concurrency * 2 }, async () => {
    for await (const [group, entry] of open) {
      const line = await answerRequest(stint, group, entry);
      if (!line) return;
      log.add(group, entry.summary.index, line);
    }
  });
  // Calls under way are paid for, so a fault waits for them.
  await Promise.allSettled(senders);
  await Promise.all(senders);
}
