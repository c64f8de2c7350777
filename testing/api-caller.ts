import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import type { Environment } from "../packages/runtime/src/settings.ts";
import { startTestServer, type TestServer } from "./test-server.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests reach into answers of every shape
type Json = any;

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  /** The parsed body; for NDJSON, its lines. */
  body: Json;
}

export const PATIENCE = { timeout: 60_000, interval: 25 };

export function linesOf(text: string): Json[] {
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line)] : []));
}

export function ndjsonOf(values: unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join("");
}

export function inlineFile(filename: string, content: string | Buffer, fields = {}): object {
  return { filename, file_data: Buffer.from(content).toString("base64"), ...fields };
}

/** A request of one user message: the files, then a question. */
export function askAbout(files: object[], fields = {}): object {
  const parts = files.map((file) => ({ type: "file", file }));
  const content = [...parts, { type: "text", text: "What is this?" }];
  return { model: "m", messages: [{ role: "user", content }], ...fields };
}

/** One batch line for each file, with the ids `r0`, `r1` and so on. */
export function linesAbout(files: object[], fields = {}): object[] {
  return files.map((file, at) => ({ custom_id: `r${at}`, body: askAbout([file], fields) }));
}

export function formOf(
  parts: [field: string, content: string | Buffer, name?: string][],
): FormData {
  const form = new FormData();
  for (const [field, content, name] of parts) {
    if (name === undefined) form.append(field, content.toString());
    else form.append(field, new Blob([Buffer.from(content)]), name);
  }
  return form;
}

/** Calls the routes with plain `fetch`, so that tests see what any client would. */
export class ApiCaller {
  readonly #url: string;
  readonly #headers: Record<string, string>;

  constructor(url: string, key?: string) {
    this.#url = url;
    this.#headers = key ? { authorization: `Bearer ${key}` } : {};
  }

  /** A plain object or array is sent as JSON, anything else as it is. */
  async send(method: string, path: string, content?: unknown, headers = {}): Promise<Answer> {
    const isJson = content?.constructor === Object || Array.isArray(content);
    const response = await fetch(this.#url + path, {
      method,
      headers: {
        ...this.#headers,
        ...(isJson && { "content-type": "application/json" }),
        ...headers,
      },
      body: (isJson ? JSON.stringify(content) : content) as RequestInit["body"],
      duplex: "half",
    });
    const text = await response.text();
    const type = response.headers.get("content-type") ?? "";
    const parse = type.includes("ndjson") ? linesOf : type.includes("json") ? JSON.parse : String;
    return { status: response.status, headers: response.headers, text, body: parse(text) };
  }

  get(path: string, headers = {}): Promise<Answer> {
    return this.send("GET", path, undefined, headers);
  }

  post(path: string, content?: unknown, headers = {}): Promise<Answer> {
    return this.send("POST", path, content, headers);
  }

  /** Waits until the batch meets the condition: by default, until it has ended. */
  waitFor(
    id: string,
    isMet = (batch: Json): boolean => batch.status !== "processing",
  ): Promise<Json> {
    return vi.waitUntil(async () => {
      const { body } = await this.get(`/v1/batches/${id}`);
      return isMet(body) && body;
    }, PATIENCE);
  }

  /** Submits a batch, and returns it with its results once it has ended. */
  async runBatch(
    content: unknown,
    query = "",
    headers = {},
  ): Promise<{ batch: Json; results: Json[] }> {
    const { status, body, text } = await this.post(`/v1/batches${query}`, content, headers);
    if (status !== 202) throw new Error(`The batch was refused: ${text}`);
    const batch = await this.waitFor(body.id);
    return { batch, results: (await this.get(`/v1/batches/${body.id}/results`)).body };
  }
}

/** A server that lives as long as the running test. */
export async function serverForTest(
  environment?: Environment,
): Promise<TestServer & { api: ApiCaller }> {
  const server = await startTestServer(environment);
  onTestFinished(server.close);
  return { ...server, api: new ApiCaller(server.url) };
}

/** A running server may remove a file between the listing and the reading. */
function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return undefined;
  }
}

/** The paths of a directory store's files, or only of those that hold a text. */
export function storedFiles(directory: string, holding = ""): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readIfThere(path)?.includes(holding))
    .map((path) => path.slice(directory.length + 1));
}
