import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { buildSearchIndex, type Ranking, rankPassages, type SearchIndex } from "@attache/excerpt";
import { countShortText, sliceForCounting } from "./count-tokens.ts";
import { estimateTokens } from "./estimate-tokens.ts";
import type { CountTask, RankTask, ThreadAnswer, ThreadRequest } from "./token-messages.ts";

/** How long one request runs before the others get their turn. */
const TURN_MS = 5;

const indexes = new Map<number, Promise<SearchIndex>>();

async function inTurns<Result>(work: Generator<void, Result>): Promise<Result> {
  let turnEnd = performance.now() + TURN_MS;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() < turnEnd) continue;
    await setImmediate();
    turnEnd = performance.now() + TURN_MS;
  }
}

function* countAll({ method, texts }: CountTask): Generator<void, number[]> {
  const counts: number[] = [];
  for (const text of texts) {
    let total = 0;
    for (const piece of method === "count" ? sliceForCounting(text) : [text]) {
      total += method === "count" ? countShortText(piece) : (estimateTokens([piece])[0] ?? 0);
      yield;
    }
    counts.push(total);
  }
  return counts;
}

async function rank({ files, query }: RankTask): Promise<Ranking> {
  const indexed = files.map(async (file) => {
    const { number, sections } = file.source;
    if (sections) indexes.set(number, inTurns(buildSearchIndex({ sections })));
    return { ...file, source: (await indexes.get(number)) as SearchIndex };
  });
  return rankPassages(await Promise.all(indexed), query);
}

// The first counts compile the tokenizer's patterns, one for ASCII and one for the rest.
estimateTokens(["a b", "é €"]);

parentPort?.on("message", async (request: ThreadRequest) => {
  if ("forget" in request) return void indexes.delete(request.forget);
  const { id, task } = request;
  const result = await (task.method === "rank" ? rank(task) : inTurns(countAll(task)));
  parentPort?.postMessage({ id, result } satisfies ThreadAnswer);
});
