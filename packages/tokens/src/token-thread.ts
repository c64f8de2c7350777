import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { countShortText, sliceForCounting } from "./count-tokens.ts";
import { estimateTokens } from "./estimate-tokens.ts";
import type { CountAnswer, CountRequest } from "./token-messages.ts";

/** How long one request runs before the others get their turn. */
const TURN_MS = 5;

async function countAll({ method, texts }: CountRequest): Promise<number[]> {
  if (method === "estimateParts") return estimateTokens(texts);
  const counts: number[] = [];
  let turnEnd = performance.now() + TURN_MS;
  for (const text of texts) {
    let total = 0;
    for (const piece of method === "count" ? sliceForCounting(text) : [text]) {
      total += method === "count" ? countShortText(piece) : (estimateTokens([piece])[0] ?? 0);
      if (performance.now() < turnEnd) continue;
      await setImmediate();
      turnEnd = performance.now() + TURN_MS;
    }
    counts.push(total);
  }
  return counts;
}

// The first counts compile the tokenizer's patterns, one for ASCII and one for the rest.
estimateTokens(["a b", "é €"]);

parentPort?.on("message", async (request: CountRequest) => {
  const answer: CountAnswer = { id: request.id, counts: await countAll(request) };
  parentPort?.postMessage(answer);
});
