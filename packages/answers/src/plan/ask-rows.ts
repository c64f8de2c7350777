import { type Answer, questionIdOf } from "@attache/protocol";
import pLimit from "p-limit";
import { failure, type Verdict } from "../combine/conclude.ts";
import { NO_USAGE } from "../cost/usage.ts";
import { entryOf } from "../maps.ts";
import { type RowFile, RowText } from "../rows/row-text.ts";
import type { KeptOutcome, Outcome } from "../sending/call.ts";
import { askRow } from "./ask-row.ts";
import type { Posed } from "./group-questions.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Planner } from "./planner.ts";
import { RowMemory } from "./row-memory.ts";
import type { PlannedCall, Shelf } from "./shelf.ts";

/** A `Sender` that may look at what a call asks. */
export type RowSender = (
  call: PlannedCall,
  keep: (outcome: KeptOutcome) => Promise<void>,
) => Promise<Outcome | undefined>;

export interface OpenedRow {
  files: RowFile[];
  shelf: Shelf;
  send: RowSender;
}

export interface RowToAsk {
  index: number;
  /** As its answers name it. */
  name: string;
  /** The indexes of the questions to ask. By default, all. */
  questions?: number[];
  /** Gives nothing to leave the row for later. */
  open(): Promise<OpenedRow | undefined>;
}

export interface Asking {
  planner: Planner;
  /** Calls at once. So many rows are asked at a time. */
  concurrency: number;
  /** Rows that may be open, yet not begun. */
  rowsAhead: number;
  /** If set, it names this run, and the faulty replies of other runs are asked for again. */
  retryingRun?: string | undefined;
  onAnswer?(answer: Answer): void;
}

export interface RowAnswers {
  row: RowToAsk;
  /** By the question's index. One that still needs a call is missing. */
  answers: (Answer | undefined)[];
}

/** How far the others may run ahead of a slow row, whose answers are given first. */
const MOST_WAITING_ANSWERS = 100_000;

export function answerOf(
  { questions, model }: Pick<Inquiry, "questions"> & { model?: string | undefined },
  row: Pick<RowToAsk, "index" | "name">,
  at: number,
  verdict: Verdict,
): Answer {
  const { question = "", name, type } = questions[at] ?? {};
  const custom_id = questionIdOf(row.index, at);
  const labels = { ...(name && { name }), ...(type && { type }), ...(model && { model }) };
  return { custom_id, file: row.name, question, ...labels, ...verdict };
}

/** Asks every question about every row, and gives the answers in the rows' order. */
export async function* askRows(
  asking: Asking,
  rows: Iterable<RowToAsk> | AsyncIterable<RowToAsk>,
): AsyncGenerator<RowAnswers> {
  const { planner, concurrency, retryingRun: run } = asking;
  let rowsAhead = 0;
  let onBegun = () => {};
  const limit = pLimit(concurrency);
  const underWay = new Map<string, Promise<Outcome | undefined>>();
  const faults: unknown[] = [];

  async function verdictsOf(name: string, { files, shelf, send }: OpenedRow, questions: Posed[]) {
    const [error] = files.flatMap((file) => ("error" in file ? file.error : []));
    if (error && files.every((file) => "error" in file))
      return new Map(questions.map(({ id }) => [id, failure(error)]));
    const text = new RowText(name, files);
    const memory = new RowMemory(planner, text, shelf.kept, run);

    async function obtain(call: PlannedCall): Promise<boolean> {
      const { key, asked } = call;
      const keep = async (outcome: KeptOutcome) => shelf.keep({ key, asked, outcome, run });
      if (faults.length > 0) return false;
      // Two copies of a file are paid for once.
      const twin = underWay.has(key);
      const start = () => send(call, keep).finally(() => underWay.delete(key));
      const outcome = await entryOf(underWay, key, start);
      if (twin && outcome && !("error" in outcome)) await keep(outcome);
      if (outcome) memory.add(key, asked, outcome);
      return outcome !== undefined;
    }

    return askRow({ planner, text, memory, concurrency, obtain }, questions);
  }

  async function answersOf(row: RowToAsk): Promise<RowAnswers> {
    const wanted = row.questions ?? [...planner.posed.keys()];
    const posed = wanted.map((at) => planner.posed[at] as Posed);
    const distinct = [...new Map(posed.map((each) => [each.id, each])).values()];
    const opened = await row.open().catch((error) => void faults.push(error));
    const verdicts = await limit(() => {
      rowsAhead--;
      onBegun();
      return opened && faults.length === 0 ? verdictsOf(row.name, opened, distinct) : undefined;
    });
    const answers: RowAnswers["answers"] = [];
    for (const at of wanted) {
      const { id } = planner.posed[at] as Posed;
      const verdict = verdicts?.get(id);
      if (!verdict) continue;
      // A question that stands twice was paid for once.
      verdicts?.set(id, { ...verdict, usage: NO_USAGE });
      answers[at] = answerOf(planner.inquiry, row, at, verdict);
      asking.onAnswer?.(answers[at]);
    }
    return { row, answers };
  }

  const begun: { ending: Promise<unknown>; result?: RowAnswers }[] = [];
  async function next(): Promise<RowAnswers> {
    await begun[0]?.ending;
    const result = begun.shift()?.result;
    if (!result || faults.length > 0) throw faults[0];
    return result;
  }
  try {
    for await (const row of rows) {
      while (begun[0]?.result || begun.length * planner.posed.length > MOST_WAITING_ANSWERS)
        yield await next();
      if (rowsAhead >= asking.rowsAhead) await new Promise<void>((wake) => (onBegun = wake));
      rowsAhead++;
      if (faults.length > 0) throw faults[0];
      const entry: (typeof begun)[number] = {
        ending: answersOf(row).then(
          (result) => Object.assign(entry, { result }),
          (error) => faults.push(error),
        ),
      };
      begun.push(entry);
    }
    while (begun.length > 0) yield await next();
  } finally {
    // Nothing more is asked, but what is paid for already must be kept.
    faults.push(undefined);
    await Promise.all(begun.map(({ ending }) => ending));
  }
}
