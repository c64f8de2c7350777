import type { Spending } from "@attache/answers";
import type { AnswerLine } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import { mapStored } from "../records/map-stored.ts";
import type { RunProgress } from "../records/run.ts";
import { type AnswerSet, isAnswered, readSets } from "./answer-sets.ts";

const LINES_A_PAGE = 1000;

/** Gathers what a job learns, and writes it in an order after which a crash loses nothing. */
export class AnswerLog {
  readonly progress: RunProgress;
  readonly #context: Context;
  readonly #batch: FoundBatch;
  readonly #lines: AnswerLine[] = [];
  readonly #sets: { index: number; changed?: AnswerSet }[] = [];
  #spending: Spending | undefined;
  #written: Promise<void> = Promise.resolve();
  #stored = "";

  constructor(context: Context, batch: FoundBatch, progress: RunProgress) {
    this.#context = context;
    this.#batch = batch;
    this.progress = { ...progress };
  }

  /** Has it go on from what earlier jobs spent, and records what it spends. */
  follow(spending: Spending): void {
    spending.usage = this.progress.usage;
    this.progress.isPriced = spending.price !== undefined;
    this.#spending = spending;
  }

  add(line: AnswerLine): void {
    this.#lines.push(line);
    this.progress[isAnswered(line) ? "succeeded" : "failed"]++;
  }

  /** Sets end in order, each after its lines were added. */
  endSet(index: number, changed: AnswerSet | undefined): void {
    this.#sets.push({ index, changed });
  }

  /** After a failure, every later call fails too, and the job starts again from the store. */
  flush(): Promise<void> {
    this.#written = this.#written.then(() => this.#write());
    return this.#written;
  }

  async countAgain(): Promise<void> {
    let succeeded = 0;
    for await (const lines of readSets(this.#context, this.#batch))
      succeeded += lines.filter(isAnswered).length;
    this.progress.succeeded = succeeded;
    await this.flush();
  }

  async #write(): Promise<void> {
    const { records } = this.#context;
    const { keys } = this.#batch;
    const sets = this.#sets.splice(0);
    const lines = this.#lines.splice(0);
    while (lines.length > 0) {
      await records.write(keys.feedPage(this.progress.feedPages), lines.splice(0, LINES_A_PAGE));
      this.progress.feedPages++;
    }
    // The feed comes first: a stored answer is never made, nor fed, again.
    await this.#writeProgress();
    await mapStored(sets, async ({ index, changed }) => {
      if (changed) await records.write(keys.answers(index), changed, { synced: true });
    });
    this.progress.nextSet += sets.length;
    await this.#writeProgress();
  }

  async #writeProgress(): Promise<void> {
    const progress = { ...this.progress, usage: this.#spending?.usage ?? this.progress.usage };
    const text = JSON.stringify(progress);
    if (text === this.#stored) return;
    await this.#context.records.write(this.#batch.keys.runProgress, progress, { synced: true });
    this.#stored = text;
  }
}
