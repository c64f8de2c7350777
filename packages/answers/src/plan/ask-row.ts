import { AttacheError, type ErrorInfo } from "@attache/protocol";
import pLimit from "p-limit";
import { conclude, type Grounds, type Verdict } from "../combine/conclude.ts";
import { weigh } from "../combine/weigh.ts";
import { faultOf } from "../faults.ts";
import { entryOf } from "../maps.ts";
import { subtract, union } from "../rows/ranges.ts";
import { decide } from "./decide.ts";
import type { Posed } from "./group-questions.ts";
import { needsOf } from "./needs-of.ts";
import { type Need, type OpenRow, readingCalls } from "./reading-calls.ts";
import type { PlannedCall } from "./shelf.ts";

export interface AskedRow extends OpenRow {
  /** Sends a call and adds its outcome to the memory. False if it is not made now. */
  obtain(call: PlannedCall): Promise<boolean>;
  /** How many parts are read at once. */
  concurrency: number;
}

const MOST_REFITS = 6;
const NOT_IN_EXCERPT = "Only an excerpt was read, and this text is not all in it.";

/** Gives the fault of a row that cannot be fitted. Anything else is a fault of ours, and is thrown. */
async function unlessUnfit<Result>(
  { memory }: OpenRow,
  plan: () => Promise<Result>,
): Promise<Result | { unfit: ErrorInfo }> {
  try {
    if (memory.refits <= MOST_REFITS && memory.room.budget >= 1) return await plan();
  } catch (error) {
    if (!(error instanceof AttacheError) || error.status >= 500) throw error;
    if (memory.refits === 0) return { unfit: error.toJSON() };
  }
  const message =
    "The model took even a short excerpt as too long. Give its context window, or lower the reply's limit.";
  return { unfit: faultOf("over_budget", message) };
}

/** The questions' open needs. Those that are alike are one, so that they can share calls. */
function sharedNeeds({ planner, text, memory }: OpenRow, questions: Iterable<Posed>): Need[] {
  const needs = new Map<string, Need>();
  for (const posed of questions) {
    const { open } = needsOf(memory.historyOf(posed).results, text.whole);
    for (const { ranges, retry } of planner.excerpt ? open.slice(0, 1) : open) {
      const name = JSON.stringify([ranges, retry]);
      entryOf(needs, name, () => ({ posed: [], ranges, retry })).posed.push(posed);
    }
  }
  return [...needs.values()];
}

/** Waits for all, since calls under way are paid for, and only then throws a fault. */
async function allEnded<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Reads in rounds until no text is left. Gives the questions that have all their replies. */
async function readAll(row: AskedRow, questions: Posed[]): Promise<Posed[]> {
  const { memory, text } = row;
  const going = new Map(questions.map((posed) => [posed.id, posed]));
  const limit = pLimit(row.concurrency);
  const made = new Set<string>();

  async function obtain(call: PlannedCall): Promise<void> {
    // Every outcome changes what is asked next. If one did not, the row would be paid for without end.
    if (made.has(call.key)) throw new Error("A row's reading made no progress.");
    made.add(call.key);
    if (!(await row.obtain(call))) for (const id of call.asked.questions) going.delete(id);
  }

  async function meet(need: Need): Promise<void> {
    const { refits, room } = memory;
    const parts = await unlessUnfit(row, () => readingCalls(row, need));
    if ("unfit" in parts) {
      // One long question must not fail its neighbours.
      if (need.posed[1])
        return void (await allEnded(need.posed.map((one) => meet({ ...need, posed: [one] }))));
      const sizes = { inputTokens: 0, textTokens: 0, outputLimit: 0 };
      const [questions, covers] = [need.posed.map(({ id }) => id), text.toFileRanges(need.ranges)];
      return memory.add("", { questions, covers, ...sizes }, { error: parts.unfit });
    }
    const isStale = () => memory.refits > refits || memory.room.budget < room.budget;
    const readPart = async ([first, ...others]: PlannedCall[]) => {
      // The first call fills the prompt cache that the others read.
      if (first && !isStale()) await obtain(first);
      if (!isStale()) await allEnded(others.map(obtain));
    };
    await allEnded(parts.map((calls) => limit(readPart, calls)));
  }

  for (let needs = sharedNeeds(row, questions); needs[0]; needs = sharedNeeds(row, going.values()))
    await allEnded(needs.map(meet));
  return [...going.values()];
}

export function groundsOf({ text, memory }: OpenRow, posed: Posed): Grounds {
  const { results, usage } = memory.historyOf(posed);
  const read = results
    .flatMap((result) => ("claims" in result && !result.asked.decides ? result : []))
    .sort((left, right) => (left.covers[0]?.[0] ?? 0) - (right.covers[0]?.[0] ?? 0));
  // A call that showed the whole row may have been made before more files joined it.
  const readings = read.map(({ claims, covers, shown = covers }) => ({
    claims,
    shown: text.isWhole(shown) ? {} : { passages: text.spansOf(shown) },
  }));
  const { failed } = needsOf(results, text.whole);
  // An excerpt answers for the whole row, of which an earlier run may have read some more.
  const seen = read.flatMap(({ asked, covers, shown = [] }) => (asked.excerpt ? shown : covers));
  const skipped = read.some(({ asked }) => asked.excerpt) ? subtract(text.whole, union(seen)) : [];
  return {
    weighed: weigh(text.document, posed.question, readings),
    errors: failed.map(({ error }) => error),
    unread: [
      ...text.unread(read.every(({ asked }) => asked.showsPictures)),
      ...text.unreadAt(skipped, NOT_IN_EXCERPT),
      ...failed.flatMap(({ ranges, error }) => text.unreadAt(ranges, error.message)),
    ],
    usage,
  };
}

async function verdictOf(row: AskedRow, posed: Posed): Promise<Verdict | undefined> {
  const grounds = groundsOf(row, posed);
  const { weighed } = grounds;
  while ("undecided" in weighed && !grounds.decision) {
    const step = await unlessUnfit(row, () => decide(row, posed, weighed));
    if ("unfit" in step) grounds.decision = { error: step.unfit };
    else if ("decision" in step) grounds.decision = step.decision;
    else if (!(await row.obtain(step.call))) return undefined;
  }
  const { usage } = row.memory.historyOf(posed);
  return row.text.inOwnFiles(conclude(posed.question, { ...grounds, usage }));
}

/** The verdicts by question's id. One that needs a call which is not made now is missing. */
export async function askRow(row: AskedRow, questions: Posed[]) {
  const read = await readAll(row, questions);
  const verdicts = await allEnded(read.map((posed) => verdictOf(row, posed)));
  return new Map(read.map(({ id }, at) => [id, verdicts[at]]));
}
