import type { Download, Outcome } from "../records/attachment.ts";
import type { RequestSummary, Settlement } from "../records/group.ts";
import type { OwnerKeys } from "../records/keys.ts";
import { DamagedRecord, type Records } from "../records/records.ts";

/** A settled request, and where its result lies. */
export interface JournalEntry {
  summary: RequestSummary;
  results: string;
  at: number;
}

/** The counts of a group on which nothing has been done. */
export const UNTOUCHED = {
  version: 0,
  open: 1,
  settled: 0,
  succeeded: 0,
  truncated: 0,
  tokens: 0,
  ended: 0,
  parsed: 0,
  parsedTokens: 0,
};

/** What a group adds to its batch's progress. `version` grows with each settlement. */
export type GroupCounts = typeof UNTOUCHED;

/** What a group's settlements say, taken together. */
export class Journal {
  readonly downloads = new Map<string, Download>();
  readonly outcomes = new Map<string, Outcome>();
  /** By their index in the group. */
  readonly requests = new Map<number, JournalEntry>();
  /** The number of the next settlement. */
  length = 0;
  /** A settlement is damaged. What it had ended is open again. */
  hasGap = false;
  #closes = Infinity;
  readonly #records: Records;
  readonly #keys: OwnerKeys;
  readonly #group: number;

  constructor(records: Records, keys: OwnerKeys, group: number) {
    this.#records = records;
    this.#keys = keys;
    this.#group = group;
  }

  get isClosed(): boolean {
    return this.outcomes.size + this.requests.size >= this.#closes;
  }

  /** Reads what has been written since, or only as far as it takes for `isEnough`. */
  async refresh(isEnough = (_journal: Journal) => false): Promise<this> {
    while (!this.isClosed && !isEnough(this)) {
      const sequence = this.length;
      try {
        const settlement = await this.#records.recall(this.#keys.settlement(this.#group, sequence));
        if (!settlement) break;
        this.add(sequence, settlement);
      } catch (error) {
        if (!(error instanceof DamagedRecord)) throw error;
        this.hasGap = true;
        this.add(sequence, { requests: [], results: "" });
      }
    }
    return this;
  }

  add(sequence: number, { downloads, outcomes, requests, results, closes }: Settlement): void {
    if (sequence !== this.length) return;
    this.length++;
    for (const [id, download] of Object.entries(downloads ?? {})) this.downloads.set(id, download);
    for (const [id, outcome] of Object.entries(outcomes ?? {})) this.outcomes.set(id, outcome);
    for (const [at, summary] of requests.entries()) {
      this.requests.set(summary.index, { summary, results, at });
    }
    this.#closes = closes ?? this.#closes;
  }

  inSubmittedOrder(): JournalEntry[] {
    return [...this.requests.values()].sort(
      (left, right) => left.summary.index - right.summary.index,
    );
  }

  counts(): GroupCounts {
    const successes = [...this.requests.values()].flatMap(({ summary }) => summary.success ?? []);
    const parsed = [...this.outcomes.values()].filter(({ error }) => !error);
    return {
      version: this.length,
      open: this.isClosed ? 0 : 1,
      settled: this.requests.size,
      succeeded: successes.length,
      truncated: successes.filter(({ truncated }) => truncated).length,
      tokens: successes.reduce((sum, { tokens }) => sum + tokens, 0),
      ended: this.outcomes.size,
      parsed: parsed.length,
      parsedTokens: parsed.reduce((sum, { tokens = 0 }) => sum + tokens, 0),
    };
  }
}
