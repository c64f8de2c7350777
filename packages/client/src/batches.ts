import type {
  Answer,
  AnswerFeed,
  AnswerLine,
  Batch,
  BatchExport,
  BatchFile,
  BatchList,
  BatchQuestions,
  BatchResult,
  BatchSettings,
  Estimate,
  ReviewChange,
  RunSettings,
  SentCalls,
} from "@attache/protocol";
import { AttacheError } from "@attache/protocol/core";
import { type BatchRequests, batchBody } from "./batch-body.ts";
import { AttacheResponseError } from "./errors.ts";
import type { Uploads } from "./multipart-body.ts";
import { type Questions, questionForm } from "./question-form.ts";
import { randomId } from "./random-id.ts";
import { type ListedFile, readExportFile } from "./read-export-file.ts";
import { readResults } from "./read-results.ts";
import { jsonBody } from "./request-body.ts";
import { toStream } from "./streams.ts";
import type { CallOptions, Transport } from "./transport.ts";
import { type WaitOptions, waitForBatch } from "./wait-for-batch.ts";

export interface SubmitOptions extends BatchSettings, CallOptions {
  uploads?: Uploads;
  /** Default: a new one for each call. Give your own to make a rerun of your program safe too. */
  idempotencyKey?: string;
}

export interface AskOptions
  extends Questions,
    Pick<SubmitOptions, "idempotencyKey" | "metadata" | "webhook_url" | "signal"> {}

export interface FeedOptions extends CallOptions {
  /** The `cursor` of the page before. */
  after?: number;
}

export interface ListOptions extends CallOptions {
  /** Default 20. */
  limit?: number;
  /** The `last_id` of the page before. */
  after?: string;
}

export interface ResultsOptions extends CallOptions {
  status?: BatchResult["status"];
  /** Leaves each `request` empty, for a quick review. */
  omit?: "request";
  /** Only the result of this request. */
  custom_id?: string;
  /** Both count the results that the other fields let through. */
  offset?: number;
  limit?: number;
}

/** Splits the files below the provider's own limits. */
export interface ExportOptions extends CallOptions {
  max_bytes?: number;
  max_requests?: number;
}

function pathOf(id: string, action = ""): string {
  // An empty or dotted id would change the route.
  if (typeof id === "string" && /^[\w-]+$/.test(id)) return `/v1/batches/${id}${action}`;
  throw new AttacheError("not_found", "That is no batch id. Give the `id` of a batch.");
}

const cellPathOf = (id: string, customId: string, action = "") =>
  pathOf(id, `/answers/${encodeURIComponent(customId).replaceAll(".", "_")}${action}`);

/** Whether the server itself said no, so that the request is known to have had no effect. */
function wasRefused(error: unknown): error is AttacheResponseError {
  return error instanceof AttacheResponseError && error.requestId !== null;
}

/** The routes under `/v1/batches`. */
export class Batches {
  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Streams the requests and uploads, and resolves when the server has stored them all. */
  async submit(requests: BatchRequests, options: SubmitOptions = {}): Promise<Batch> {
    const { uploads, idempotencyKey = randomId(), signal, ...query } = options;
    return this.#transport.json({
      method: "POST",
      path: "/v1/batches",
      query,
      headers: { "Idempotency-Key": idempotencyKey },
      body: batchBody(requests, uploads),
      signal,
    });
  }

  /** A batch of every question about every file. No model is called until `run`. */
  async ask(files: Uploads, options: AskOptions): Promise<Batch> {
    const { idempotencyKey = randomId(), metadata, webhook_url, signal, ...questions } = options;
    return this.#transport.json({
      method: "POST",
      path: "/v1/batches",
      query: { metadata, webhook_url },
      headers: { "Idempotency-Key": idempotencyKey },
      body: questionForm(questions, files),
      signal,
    });
  }

  async get(id: string, { signal }: CallOptions = {}): Promise<Batch> {
    return this.#transport.json({ path: pathOf(id), signal });
  }

  /** One page, newest first. */
  async list({ signal, ...query }: ListOptions = {}): Promise<BatchList> {
    return this.#transport.json({ path: "/v1/batches", query, signal });
  }

  /** Resolves when the batch has ended, and any run of it. Outlasts a restart of the server. */
  async wait(id: string, options: WaitOptions = {}): Promise<Batch> {
    return waitForBatch(this.#transport, pathOf(id, "/events"), options);
  }

  /** The requests that have finished so far, in submitted order. */
  async *results(id: string, options: ResultsOptions = {}): AsyncGenerator<BatchResult> {
    const { signal, ...query } = options;
    yield* readResults<BatchResult>(this.#transport, {
      path: pathOf(id, "/results"),
      query,
      signal,
    });
  }

  /** Lists the provider's batch files, for a batch that has ended. */
  async export(id: string, { signal, ...query }: ExportOptions = {}): Promise<BatchExport> {
    return this.#transport.json({ path: pathOf(id, "/export"), query, signal });
  }

  /**
   * The content of a file that `export` listed.
   *
   * @example await writeFile(file.name, client.batches.download(file));
   */
  download(file: ListedFile, options: CallOptions = {}): ReadableStream<Uint8Array> {
    return toStream(readExportFile(this.#transport, file, options));
  }

  /** The files and questions of a batch that `ask` made. */
  async questions(id: string, { signal }: CallOptions = {}): Promise<BatchQuestions> {
    return this.#transport.json({ path: pathOf(id, "/questions"), signal });
  }

  /** The text of the file at this index of `questions`, which an answer's `spans` point into. */
  async file(id: string, index: number, { signal }: CallOptions = {}): Promise<BatchFile> {
    return this.#transport.json({ path: pathOf(id, `/files/${Number(index)}`), signal });
  }

  /** The file as it was uploaded, for a batch with `keep_files`. */
  async original(id: string, index: number, { signal }: CallOptions = {}): Promise<Blob> {
    const path = pathOf(id, `/files/${Number(index)}/original`);
    return this.#transport.blob({ path, signal }, /octet-stream/);
  }

  /** A picture of a page of a PDF or a scan, for a batch with `keep_files`. Pages count from 1. */
  async page(id: string, index: number, page: number, { signal }: CallOptions = {}): Promise<Blob> {
    const path = pathOf(id, `/files/${Number(index)}/pages/${Number(page)}`);
    return this.#transport.blob({ path, signal }, /^image/);
  }

  /** What `run` would send and cost, for a batch that has ended. */
  async estimate(id: string, { signal }: CallOptions = {}): Promise<Estimate> {
    return this.#transport.json({ path: pathOf(id, "/estimate"), signal });
  }

  /** Sends the batch's requests to the server's upstream. Repeating it sends nothing twice. */
  async run(id: string, { signal, ...settings }: RunSettings & CallOptions = {}): Promise<Batch> {
    const body = jsonBody(settings);
    return this.#transport.json({ method: "POST", path: pathOf(id, "/run"), body, signal });
  }

  /** The answers so far, in submitted order. */
  async *answers(id: string, { signal }: CallOptions = {}): AsyncGenerator<AnswerLine> {
    yield* readResults<AnswerLine>(this.#transport, { path: pathOf(id, "/answers"), signal });
  }

  /** One page of the answers that came after a cursor. */
  async answerFeed(id: string, { signal, ...query }: FeedOptions = {}): Promise<AnswerFeed> {
    return this.#transport.json({ path: pathOf(id, "/answers/feed"), query, signal });
  }

  /** Confirms, corrects or annotates an answer, and gives it with its `review`. */
  async review(
    id: string,
    customId: string,
    { signal, ...change }: ReviewChange & CallOptions,
  ): Promise<Answer> {
    const body = jsonBody(change);
    return this.#transport.json({ method: "PATCH", path: cellPathOf(id, customId), body, signal });
  }

  /** Takes a review back, and gives the answer as the model gave it. */
  async removeReview(id: string, customId: string, { signal }: CallOptions = {}): Promise<Answer> {
    const path = cellPathOf(id, customId, "/review");
    return this.#transport.json({ method: "DELETE", path, signal });
  }

  /** The calls that an answer came from, each with its request and its reply. */
  async calls(id: string, customId: string, { signal }: CallOptions = {}): Promise<SentCalls> {
    return this.#transport.json({ path: cellPathOf(id, customId, "/calls"), signal });
  }

  /**
   * The answers so far as a spreadsheet.
   *
   * @example await writeFile("answers.xlsx", client.batches.table(id, "xlsx"));
   */
  table(
    id: string,
    format: "xlsx" | "csv",
    { signal }: CallOptions = {},
  ): ReadableStream<Uint8Array> {
    const exchange = { path: pathOf(id, "/answers"), query: { format }, signal };
    return toStream(this.#transport.bytes(exchange, /csv|spreadsheet/));
  }

  async cancel(id: string, { signal }: CallOptions = {}): Promise<Batch> {
    return this.#transport.json({ method: "POST", path: pathOf(id, "/cancel"), signal });
  }

  /** A new batch of the requests that failed or were cancelled. */
  async retry(id: string, { signal }: CallOptions = {}): Promise<Batch> {
    return this.#transport.json({
      method: "POST",
      path: pathOf(id, "/retry"),
      signal,
      // Each call that arrives makes a batch, so one that may have arrived is not repeated.
      beforeRetry(error) {
        if (!wasRefused(error)) throw error;
      },
    });
  }

  async delete(id: string, { signal }: CallOptions = {}): Promise<void> {
    let mayHaveArrived = false;
    const beforeRetry = (error: unknown) => {
      mayHaveArrived ||= !wasRefused(error);
    };
    try {
      await this.#transport.json({ method: "DELETE", path: pathOf(id), signal, beforeRetry });
    } catch (error) {
      if (!(mayHaveArrived && wasRefused(error) && error.code === "not_found")) throw error;
    }
  }
}
