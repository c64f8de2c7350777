import {
  askRows,
  type Inquiry,
  Planner,
  type RowToAsk,
  type Sender,
  upstreamEndpoint,
} from "@attache/answers";
import { type Options, readQuestionId } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import type { Context } from "../context.ts";
import type { Asked } from "../records/asked.ts";
import { required } from "../records/records.ts";
import { readDocuments } from "./asked-files.ts";
import { openShelf } from "./shelves.ts";
import type { Stint } from "./stint.ts";

export const ROWS_AHEAD = 4;

/** Throws if the inquiry can make no valid request. */
export function plannerOf(
  { tokens, settings }: Context,
  inquiry: Inquiry,
  context_window: Options["context_window"] = inquiry.options.context_window,
): Planner {
  const { upstream } = settings;
  // The batch's own target is that of its export.
  const target = upstream ? upstreamEndpoint(upstream, inquiry.model).target : inquiry.target;
  return new Planner(
    { ...inquiry, target, server: upstream?.url, options: { ...inquiry.options, context_window } },
    { ...tokens, mostBytes: settings.limits.preparedBytes },
  );
}

/** A row's files and its paid calls. Nothing while one of the files is still to be read. */
export async function openRow(context: Context, batch: FoundBatch, asked: Asked, row: number) {
  const { files } = required(asked.rows[row]);
  const read = await readDocuments(
    context,
    batch,
    files.map(({ index }) => required(asked.files[index])),
  );
  if (!read) return undefined;
  const shelf = await openShelf(context, batch.keys.shelf(row));
  return { files: files.map((file, at) => ({ ...file, ...required(read[at]) })), shelf };
}

/** These questions about a row, whose calls go to `send`. */
export function rowToAsk(
  context: Context,
  batch: FoundBatch,
  { asked, row, questions }: { asked: Asked; row: number; questions: number[] },
  send: Sender,
): RowToAsk {
  const open = () =>
    openRow(context, batch, asked, row).then((opened) => opened && { ...opened, send });
  return { index: row, name: required(asked.rows[row]).name, questions, open };
}

/** Asks each row the questions for which it has no line yet. */
export async function askQuestions(stint: Stint, asked: Asked): Promise<void> {
  const { context, batch, run, log, sets, model, send } = stint;
  const all = [...asked.inquiry.questions.keys()];
  async function* rows(): AsyncGenerator<RowToAsk> {
    for (const row of sets) {
      const questions = await log.open(row, all);
      if (questions.length > 0) yield rowToAsk(context, batch, { asked, row, questions }, send);
    }
  }
  const answered = askRows(
    {
      planner: plannerOf(context, asked.inquiry, model.window),
      concurrency: model.concurrency,
      rowsAhead: ROWS_AHEAD,
      retryingRun: run,
      onAnswer(line) {
        const { file, question } = required(readQuestionId(line.custom_id));
        log.add(file, question, line);
      },
    },
    rows(),
  );
  while (!(await answered.next()).done);
}
