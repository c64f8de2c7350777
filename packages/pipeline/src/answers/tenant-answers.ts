import { writeCsv, writeXlsx } from "@attache/answers";
import {
  type AnswerFeed,
  type AnswerLine,
  type AnswersFormat,
  AttacheError,
  type Batch,
  type BatchFile,
  type BatchQuestions,
  type Estimate,
  type FileState,
  type RunSettings,
} from "@attache/protocol";
import { type FoundBatch, openBatch } from "../batches/find-batch.ts";
import { describeBatch, readEnd } from "../batches/read-progress.ts";
import { describeRun, readRunState, resumeRun } from "../batches/run-state.ts";
import type { Context } from "../context.ts";
import { activityKey } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import type { AskedQuestions } from "../records/run.ts";
import { readAnswers, readAsked } from "./answer-sets.ts";
import { readAskedFile } from "./read-asked-file.ts";
import { estimateRun, spendingOf } from "./run-spending.ts";
import { requireUpstream } from "./work-on-run.ts";

const FEED_LINES = 2000;
const FEED_PAGES = 200;

async function* ndjsonOf(lines: AsyncIterable<AnswerLine>): AsyncGenerator<Uint8Array> {
  for await (const line of lines) yield Buffer.from(`${JSON.stringify(line)}\n`);
}

/** The runs and answers of one tenant's batches. An id of another tenant's is `not_found`. */
export class TenantAnswers {
  readonly #context: Context;
  readonly #tenant: string;

  constructor(context: Context, tenant: string) {
    this.#context = context;
    this.#tenant = tenant;
  }

  /** Starts a run, unless one is under way or every request has its answer. */
  async run(id: string, settings: RunSettings): Promise<Batch> {
    const maxCost = settings.max_cost ?? undefined;
    const context = this.#context;
    const { store, records, queue } = context;
    const batch = await this.#open(id);
    const { owner, keys, record } = batch;
    requireUpstream(context);
    if (record.asked) spendingOf(context, record.asked.model, maxCost);
    const state = await readRunState(context, batch);
    if (!state || (state.end && state.progress.succeeded < record.requests)) {
      await queue.check();
      await store.checkRoom();
      const run = { number: (state?.run.number ?? 0) + 1, maxCost };
      await records.write(keys.run, run, { synced: true });
    }
    const described = await describeBatch(context, batch);
    if (described.answers?.status !== "running") return described;
    await store.create(activityKey("answering", owner), "", { synced: true });
    // Upkeep adds the job if the queue is away.
    await resumeRun(context, owner).catch(() => {});
    return described;
  }

  async estimate(id: string): Promise<Estimate> {
    const batch = await this.#open(id);
    if (!(await readEnd(this.#context, batch)))
      throw new AttacheError("conflict", "The batch is still processing. Wait until it has ended.");
    const state = await readRunState(this.#context, batch);
    return estimateRun(this.#context, batch, state !== undefined);
  }

  async questions(id: string): Promise<BatchQuestions> {
    const batch = await this.#open(id);
    const { model, files, questions, options } = await this.#asked(batch);
    const states = await mapStored(files, async (file): Promise<FileState> => {
      const read = await readAskedFile(this.#context, batch, file);
      if (!read) return { status: "pending" };
      return "error" in read ? { status: "failed", error: read.error } : { status: "read" };
    });
    return {
      model,
      files: files.map(({ path }) => path),
      questions: questions.map(({ question }) => question),
      columns: questions,
      rows: files.map(({ path }, index) => ({ name: path, files: [index] })),
      file_states: states,
      settings: { rows: "files", keep_files: false, target: "openai", options },
    };
  }

  async file(id: string, index: number): Promise<BatchFile> {
    const batch = await this.#open(id);
    const file = (await this.#asked(batch)).files[index];
    if (!file) throw new AttacheError("not_found", "The batch has no file at this index.");
    const read = await readAskedFile(this.#context, batch, file);
    if (!read) throw new AttacheError("conflict", "The file is still being read. Try again soon.");
    if ("error" in read) throw AttacheError.from(read.error);
    const { format, warnings } = read.document;
    const sections = read.document.sections.map(({ kind, number, name, file, markdown }) => {
      return { kind, number, name, file, markdown };
    });
    return { file: file.path, format, has_original: false, has_pages: false, sections, warnings };
  }

  async read(id: string, format: AnswersFormat): Promise<AsyncIterable<Uint8Array>> {
    const batch = await this.#open(id);
    const state = await readRunState(this.#context, batch);
    const lines = () => readAnswers(this.#context, batch, state);
    if (format === "jsonl") return ndjsonOf(lines());
    const questions = (await readAsked(this.#context, batch))?.questions;
    if (format === "csv") return writeCsv(questions, lines);
    if (state?.end) return writeXlsx(questions, lines);
    // Two sheets are written from the lines, which must not grow in between.
    const snapshot: AnswerLine[] = [];
    for await (const line of lines()) snapshot.push(line);
    return writeXlsx(questions, () => snapshot);
  }

  async feed(id: string, after: number): Promise<AnswerFeed> {
    const batch = await this.#open(id);
    const state = await readRunState(this.#context, batch);
    const pages = state?.progress.feedPages ?? 0;
    const data: AnswerLine[] = [];
    let cursor = after;
    while (cursor < Math.min(pages, after + FEED_PAGES) && data.length < FEED_LINES) {
      const page = this.#context.records.read(batch.keys.feedPage(cursor++));
      data.push(...((await page.catch(undefinedIfDamaged)) ?? []));
    }
    const answers = state ? describeRun(batch, state) : null;
    return { data, cursor, has_more: cursor < pages, answers };
  }

  #open(id: string): Promise<FoundBatch> {
    return openBatch(this.#context, this.#tenant, id);
  }

  async #asked(batch: FoundBatch): Promise<AskedQuestions> {
    const asked = await readAsked(this.#context, batch);
    if (asked) return asked;
    throw new AttacheError("not_found", "This batch holds plain requests, and no questions.");
  }
}
