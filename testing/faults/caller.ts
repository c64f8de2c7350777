import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Batch, BatchResult } from "../../packages/protocol/src/index.ts";
import type { BatchLine } from "./batch-lines.ts";
import type { Service } from "./service.ts";
import { FORM_TYPE, slowForm } from "./slow-form.ts";
import { waitFor } from "./wait-for.ts";

const PROGRESS_POLL_MS = 100;

export interface Answer {
  status: number;
  text: string;
}

/** What differs between two runs that are both right. */
function withoutChance(key: string, value: unknown): unknown {
  return key === "cached" || key === "request_id" ? undefined : value;
}

/** Calls the API wherever it now listens. All but `send` try again while it is down or unavailable. */
export class Caller {
  readonly #api: Service;

  constructor(api: Service) {
    this.#api = api;
  }

  /** One attempt: a POST if there is a body. */
  async send(path: string, body?: object, init: RequestInit = {}): Promise<Answer> {
    const response = await fetch(this.#api.url + path, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      ...init,
      headers: { "content-type": "application/json", ...init.headers },
    });
    return { status: response.status, text: await response.text() };
  }

  /** The prepared request, or the error that is the request's own fault. */
  async prepare({ body }: BatchLine): Promise<unknown> {
    return JSON.parse((await this.#insist("/v1/prepare", body)).text, withoutChance);
  }

  async submit(requests: BatchLine[], settings: object = {}): Promise<string> {
    const headers = { "idempotency-key": randomUUID() };
    const text = await this.#succeed("/v1/batches", { requests, ...settings }, { headers });
    return JSON.parse(text).id;
  }

  /** Submits the inline files as uploads, slowly. */
  async upload(requests: BatchLine[]): Promise<string> {
    const headers = { "idempotency-key": randomUUID(), "content-type": FORM_TYPE };
    const body = { [Symbol.asyncIterator]: () => slowForm(requests) };
    return JSON.parse(await this.#succeed("/v1/batches", {}, { headers, body, duplex: "half" })).id;
  }

  async batch(id: string): Promise<Batch> {
    return JSON.parse(await this.#succeed(`/v1/batches/${id}`));
  }

  async batchIds(query = ""): Promise<string[]> {
    const { data, has_more, last_id } = JSON.parse(await this.#succeed(`/v1/batches${query}`));
    const older = has_more ? await this.batchIds(`?after=${last_id}`) : [];
    return [...data.map(({ id }: Batch) => id), ...older];
  }

  /** Waits for as long as the batch makes progress. */
  async ended(id: string): Promise<Batch> {
    let batch = await this.batch(id);
    while (batch.status === "processing") {
      const before = JSON.stringify(batch);
      await sleep(PROGRESS_POLL_MS);
      batch = await waitFor(`progress after ${before}`, async () => {
        const now = await this.batch(id);
        return JSON.stringify(now) !== before && now;
      });
    }
    return batch;
  }

  /** Waits for the batch's end. */
  async results(id: string): Promise<BatchResult[]> {
    await this.ended(id);
    const lines = (await this.#succeed(`/v1/batches/${id}/results`)).trimEnd().split("\n");
    return lines.map((line) => JSON.parse(line, withoutChance));
  }

  /** Runs a batch, and deletes it with its cache entries, so that the next run parses afresh. */
  async run(lines: BatchLine[]): Promise<BatchResult[]> {
    const id = await this.submit(lines);
    const results = await this.results(id);
    await this.delete(id);
    return results;
  }

  async cancel(id: string): Promise<Batch> {
    return JSON.parse(await this.#succeed(`/v1/batches/${id}/cancel`, {}));
  }

  async delete(id: string): Promise<void> {
    await this.#insist(`/v1/batches/${id}`, undefined, { method: "DELETE" });
  }

  #insist(path: string, body?: object, init?: RequestInit): Promise<Answer> {
    return waitFor(`an answer from ${path}`, async () => {
      const answer = await this.send(path, body, init);
      if (answer.status === 503) throw new Error(answer.text);
      return answer;
    });
  }

  async #succeed(path: string, body?: object, init?: RequestInit): Promise<string> {
    const { status, text } = await this.#insist(path, body, init);
    if (status >= 300) throw new Error(`${path} answered ${status}: ${text}`);
    return text;
  }
}
