import { COLLECT_FILES, sentCalls, writeCsv, writeXlsx } from "@attache/answers";
import {
  type Answer,
  type AnswerFeed,
  type AnswerLine,
  type AnswersFormat,
  AttacheError,
  type Batch,
  type BatchExport,
  type BatchQuestions,
  type Estimate,
  type FileState,
  type Question,
  type ReviewChange,
  type RunSettings,
  type SentCalls,
} from "@attache/protocol";
import { type FoundBatch, openBatch } from "../batches/find-batch.ts";
import { readAsked, readOutcomes } from "../batches/read-asked.ts";
import { describeBatch, readEnd } from "../batches/read-progress.ts";
import { readRunState } from "../batches/run-state.ts";
import type { Submission } from "../batches/submission.ts";
import type { Context } from "../context.ts";
import {
  addQuestions,
  type QuestionsFile,
  readQuestionsFile,
  type SentForm,
} from "./add-questions.ts";
import { openRow, plannerOf } from "./ask-questions.ts";
import { AskedFileReader } from "./asked-files.ts";
import { costOfExport, renderCollectFile } from "./collect-files.ts";
import { estimateRun } from "./estimate-run.ts";
import { isUnasked, readAnswers, readCell, readFeed } from "./read-answers.ts";
import { changeReview } from "./reviews.ts";
import { startRun } from "./start-run.ts";

/** The questions, runs and answers of one tenant's batches. An id of another's is `not_found`. */
export class TenantAnswers {
  readonly #context: Context;
  readonly #tenant: string;

  constructor(context: Context, tenant: string) {
    this.#context = context;
    this.#tenant = tenant;
  }

  readQuestions(file: QuestionsFile): Promise<Question[]> {
    return readQuestionsFile(this.#context, file);
  }

  /** Asks the form's questions of a submission's uploads. */
  addQuestions(submission: Submission, form: SentForm): Promise<void> {
    return submission.addQuestions((newBatch) => addQuestions(this.#context, newBatch, form));
  }

  async run(id: string, { max_cost }: RunSettings): Promise<Batch> {
    const batch = await this.#open(id);
    await startRun(this.#context, batch, max_cost);
    return describeBatch(this.#context, batch);
  }

  async estimate(id: string): Promise<Estimate> {
    const batch = await this.#open(id);
    if (await readEnd(this.#context, batch)) return estimateRun(this.#context, batch);
    throw new AttacheError("conflict", "The batch is still processing. Wait until it has ended.");
  }

  async questions(id: string): Promise<BatchQuestions> {
    const batch = await this.#open(id);
    const { form, inquiry, files, rows } = await readAsked(this.#context, batch);
    const { model, questions, target, options } = inquiry;
    const { keep_files = false, questions_per_call, system, max_tokens } = form;
    const outcomes = await readOutcomes(this.#context, batch, files);
    return {
      model,
      files: files.map(({ path }) => path),
      questions: questions.map(({ question }) => question),
      columns: questions,
      rows: rows.map((row) => ({ name: row.name, files: row.files.map(({ index }) => index) })),
      file_states: outcomes.map((outcome): FileState => {
        if (outcome?.error) return { status: "failed", error: outcome.error };
        return { status: outcome ? "read" : "pending" };
      }),
      settings: {
        rows: form.rows ?? "files",
        keep_files,
        questions_per_call,
        system,
        max_tokens,
        target,
        options,
      },
    };
  }

  async file(id: string, index: number): Promise<AskedFileReader> {
    return AskedFileReader.open(this.#context, await this.#open(id), index);
  }

  /** A table has every cell. Until a run has ended, NDJSON leaves out those that are unasked. */
  async read(id: string, format: AnswersFormat): Promise<AsyncIterable<Uint8Array>> {
    const context = this.#context;
    const batch = await this.#open(id);
    const state = await readRunState(context, batch);
    const lines = () => readAnswers(context, batch, state);
    async function* asNdjson(): AsyncGenerator<Uint8Array> {
      for await (const line of lines()) {
        const isWanted = state.end || !isUnasked(line) || "review" in line;
        if (isWanted) yield Buffer.from(`${JSON.stringify(line)}\n`);
      }
    }
    if (format === "jsonl") return asNdjson();
    const questions = batch.record.asked && (await readAsked(context, batch)).inquiry.questions;
    if (format === "csv") return writeCsv(questions, lines);
    if (!state.isRunning) return writeXlsx(questions, lines);
    // Several sheets are written from the lines, which must not change in between.
    const snapshot: AnswerLine[] = [];
    for await (const line of lines()) snapshot.push(line);
    return writeXlsx(questions, () => snapshot);
  }

  async feed(id: string, after: number): Promise<AnswerFeed> {
    return readFeed(this.#context, await this.#open(id), after);
  }

  async review(id: string, customId: string, change: ReviewChange): Promise<Answer> {
    const batch = await this.#open(id);
    const cell = await readCell(this.#context, batch, customId);
    return { ...cell.line, review: await changeReview(this.#context, batch, cell, change) };
  }

  async removeReview(id: string, customId: string): Promise<Answer> {
    const batch = await this.#open(id);
    const { line } = await readCell(this.#context, batch, customId);
    await this.#context.store.remove(batch.keys.review(line.custom_id));
    return { ...line, review: undefined };
  }

  /** The paid calls that asked a cell's question about its row. */
  async calls(id: string, customId: string): Promise<SentCalls> {
    const context = this.#context;
    const batch = await this.#open(id);
    const { asked, row, at, line } = await readCell(context, batch, customId);
    const opened = await openRow(context, batch, asked, row);
    if (!opened || opened.shelf.kept.length === 0) return { data: [] };
    const calls = { name: line.file, files: opened.files, kept: opened.shelf.kept };
    return { data: await sentCalls(plannerOf(context, asked.inquiry), calls, at) };
  }

  /** What the export of a question batch has beside its files. */
  async besideExport(
    id: string,
    urlOf: (name: string) => string,
  ): Promise<Pick<BatchExport, "collect" | "cost">> {
    const batch = await this.#open(id);
    if (!batch.record.asked) return {};
    const collect = Object.values(COLLECT_FILES).map((name) => ({ name, url: urlOf(name) }));
    return { collect, cost: await costOfExport(this.#context, batch) };
  }

  /** Nothing for a name that is none of `collect`'s. */
  async collectFile(id: string, name: string): Promise<Buffer | undefined> {
    if (!Object.values(COLLECT_FILES).includes(name)) return undefined;
    return renderCollectFile(this.#context, await this.#open(id), name);
  }

  #open(id: string): Promise<FoundBatch> {
    return openBatch(this.#context, this.#tenant, id);
  }
}
