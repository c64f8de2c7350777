import type { Spending } from "@attache/answers";
import type { AnswerLine } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import { mapStored } from "../records/map-stored.ts";
import type { RunProgress } from "../records/run.ts";
import { storeFedAnswers } from "../upgrade/second-format.ts";
import { type AnswerSet, isAnswered, readSet, readSets } from "./answer-sets.ts";

const LINES_A_PAGE = 1000;

interface OpenSet {
  lines: AnswerSet;
  missing: number;
}

/** Gathers a job's answers, and writes them in an order after which a crash loses nothing. */
export class AnswerLog {
  readonly progress: RunProgress;
  readonly #context: Context;
  readonly #batch: FoundBatch;
  readonly #open = new Map<number, OpenSet>();
  readonly #fresh: { set: number; at: number; line: AnswerLine }[] = [];
  #spending: Spending | undefined;
  #written: Promise<void> = Promise.resolve();
  #stored = "";

  constructor(context: Context, batch: FoundBatch, progress: RunProgress) {
    this.#context = context;
    this.#batch = batch;
    this.progress = { ...progress };
  }

  /** A new run takes out the lines that failed before, so that they are asked again. */
  async begin(run: number): Promise<void> {
    const { progress } = this;
    const { keys, record } = this.#batch;
    const isNew = progress.run !== run;
    if (record.asked) await storeFedAnswers(this.#context, keys, progress);
    const mustCount = !progress.isCounted || (isNew && progress.failed > 0);
    const { usage, setAside } = progress;
    if (setAside) progress.usage = { ...usage, cost: (usage.cost ?? 0) + setAside };
    progress.isCounted = false;
    await this.#writeProgress();
    if (isNew) Object.assign(progress, { run, nextSet: 0 });
    if (!mustCount) return;
    Object.assign(progress, { nextSet: 0, succeeded: 0, failed: 0 });
    for await (const [set, lines] of readSets(this.#context, this.#batch)) {
      const failed = lines.filter((line) => line?.status === "failed").length;
      progress.succeeded += lines.filter(isAnswered).length;
      if (!isNew) progress.failed += failed;
      else if (failed > 0)
        await this.#writeSet(
          set,
          lines.map((line) => (isAnswered(line) ? line : null)),
        );
    }
  }

  /** Has it go on from what earlier jobs spent, and records what it spends. */
  follow(spending: Spending): void {
    spending.usage = this.progress.usage;
    this.progress.isPriced = spending.price !== undefined;
    this.#spending = spending;
  }

  /** Gives those of a set's places that have no line yet. */
  async open(set: number, places: number[]): Promise<number[]> {
    const lines = await readSet(this.#context, this.#batch, set);
    const missing = places.filter((at) => !lines[at]);
    this.#open.set(set, { lines: missing.length > 0 ? lines : [], missing: missing.length });
    return missing;
  }

  add(set: number, at: number, line: AnswerLine): void {
    this.#fresh.push({ set, at, line });
  }

  /** After a failure, every later call fails too, and the job starts again from the store. */
  flush(): Promise<void> {
    this.#written = this.#written.then(() => this.#write());
    return this.#written;
  }

  async end(): Promise<void> {
    await this.flush();
    this.progress.isCounted = true;
    await this.#writeProgress();
  }

  /** The feed comes first, as a stored answer is never fed again. The counts never run ahead. */
  async #write(): Promise<void> {
    const { progress } = this;
    const fresh = this.#fresh.splice(0);
    const lines = fresh.map(({ line }) => line);
    progress.feedPages = await appendToFeed(
      this.#context,
      this.#batch.keys,
      progress.feedPages,
      lines,
    );
    await this.#writeProgress();
    const changed = new Map<number, OpenSet>();
    for (const { set, at, line } of fresh) {
      const open = this.#open.get(set) as OpenSet;
      open.lines[at] = line;
      open.missing--;
      changed.set(set, open);
    }
    await mapStored(changed, async ([set, open]) => {
      await this.#writeSet(set, open.lines);
      if (open.missing === 0) open.lines = [];
    });
    for (const line of lines) progress[isAnswered(line) ? "succeeded" : "failed"]++;
    while (this.#open.get(progress.nextSet)?.missing === 0) this.#open.delete(progress.nextSet++);
    await this.#writeProgress();
  }

  #writeSet(set: number, lines: AnswerSet): Promise<void> {
    return this.#context.records.write(this.#batch.keys.answers(set), lines, { synced: true });
  }

  async #writeProgress(): Promise<void> {
    const { usage = this.progress.usage, reserved: setAside } = this.#spending ?? {};
    const progress = { ...this.progress, usage, setAside };
    const text = JSON.stringify(progress);
    if (text === this.#stored) return;
    await this.#context.records.write(this.#batch.keys.runProgress, progress, { synced: true });
    this.#stored = text;
  }
}

/** Gives the feed's new number of pages. */
export async function appendToFeed(
  { records }: Context,
  keys: FoundBatch["keys"],
  pages: number,
  lines: AnswerLine[],
): Promise<number> {
  let page = pages;
  for (let start = 0; start < lines.length; start += LINES_A_PAGE)
    await records.write(keys.feedPage(page++), lines.slice(start, start + LINES_A_PAGE));
  return page;
}
