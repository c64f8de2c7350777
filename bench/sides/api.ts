import { readFile } from "node:fs/promises";
import { basename, extname } from "node:path";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { type Dispatcher, request } from "undici";
import type { Batch, BatchExport, ExportFile } from "../../packages/protocol/src/index.ts";
import type { FileSet } from "../inputs/inputs.ts";
import { chatRequest, MODEL, QUESTIONS } from "../inputs/questions.ts";
import { untilIdle } from "../measure/until-idle.ts";

const POLL_MS = 100;
const BOUNDARY = "attache-bench-6f1d0c8e5b7a4932";

type Body = Dispatcher.ResponseData["body"];

/** A request for each file and question, or the question form. */
export type BatchForm = "requests" | "questions";

/** A `/v1/prepare` body that holds the file inline. */
export function inlineRequest(filename: string, bytes: Buffer): Buffer {
  return Buffer.from(
    JSON.stringify(chatRequest({ filename, file_data: bytes.toString("base64") })),
  );
}

export async function inlineRequestFor(path: string): Promise<Buffer> {
  return inlineRequest(basename(path), await readFile(path));
}

/** Streamed, so that the benchmark's own process stays small and cheap. */
async function* batchForm(
  { paths, questions = QUESTIONS }: FileSet,
  form: BatchForm,
): AsyncGenerator<string | Buffer> {
  const opening = (field: string, filename: string) =>
    `\r\n--${BOUNDARY}\r\nContent-Disposition: form-data; name="${field}"; filename="${filename}"\r\n\r\n`;
  const names = paths.map((path, index) => `${index}${extname(path)}`);
  for (const [index, path] of paths.entries()) {
    yield opening("file", names[index] as string);
    yield await readFile(path);
  }
  if (form === "questions") {
    yield opening("questions", "questions.txt") + questions.join("\n");
    yield opening("model", "") + MODEL;
  } else yield opening("requests", "requests.jsonl");
  for (const name of form === "requests" ? names : []) {
    const lines = questions.map((question, index) => {
      const body = chatRequest({ file_url: `cid:${name}` }, question);
      return `${JSON.stringify({ custom_id: `${name}-${index}`, body })}\n`;
    });
    yield lines.join("");
  }
  yield `\r\n--${BOUNDARY}--\r\n`;
}

/** The calls that scenarios make. Any answer but a success is an error. */
export class Api {
  readonly url: string;

  constructor(url: string) {
    this.url = url;
  }

  /** The answer stays unparsed, since that is no part of the server's time. */
  async prepare(body: Buffer): Promise<Buffer> {
    return Buffer.from(await (await this.postPrepare(body)).arrayBuffer());
  }

  async parse(filename: string, body: Buffer): Promise<Buffer> {
    const type = "application/octet-stream";
    return Buffer.from(
      await (await this.#call(`/v1/parse?filename=${filename}`, { type, body })).arrayBuffer(),
    );
  }

  postPrepare(body: Buffer): Promise<Body> {
    return this.#call("/v1/prepare", { type: "application/json", body });
  }

  /** Submits every question about every file, and returns the batch's id. */
  async submit(files: FileSet, form: BatchForm = "requests"): Promise<string> {
    const answer = await this.#call(`/v1/batches${files.real ? "?ocr=off" : ""}`, {
      type: `multipart/form-data; boundary=${BOUNDARY}`,
      body: Readable.from(batchForm(files, form)),
    });
    return ((await answer.json()) as Batch).id;
  }

  async isProcessing(id: string): Promise<boolean> {
    return ((await (await this.get(`/v1/batches/${id}`)).json()) as Batch).status === "processing";
  }

  async untilEnded(id: string): Promise<void> {
    while (await this.isProcessing(id)) await sleep(POLL_MS);
  }

  async runBatch(files: FileSet, form?: BatchForm): Promise<string> {
    const id = await this.submit(files, form);
    await this.untilEnded(id);
    return id;
  }

  async exportFiles(id: string): Promise<ExportFile[]> {
    return ((await (await this.get(`/v1/batches/${id}/export`)).json()) as BatchExport).files;
  }

  /** The bytes of all of a batch's export files, one after the other. */
  async *exported(id: string): AsyncGenerator<Buffer> {
    for (const { url } of await this.exportFiles(id)) yield* await this.get(url);
  }

  /** Puts files through the parsers that batches use, or those that calls use. */
  async warmUp(paths: string[], through: "batch" | "calls"): Promise<void> {
    if (through === "batch") await this.runBatch({ paths });
    else for (const path of paths) await this.prepare(await inlineRequestFor(path));
    await untilIdle();
  }

  get(path: string): Promise<Body> {
    return this.#call(path);
  }

  async #call(path: string, post?: { type: string; body: Buffer | Readable }): Promise<Body> {
    const { statusCode, body } = await request(
      this.url + path,
      post && { method: "POST", headers: { "content-type": post.type }, body: post.body },
    );
    if (statusCode >= 300) throw new Error(`${path} answered ${statusCode}: ${await body.text()}`);
    return body;
  }
}
