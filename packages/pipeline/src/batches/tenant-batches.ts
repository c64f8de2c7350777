import {
  AttacheError,
  type Batch,
  type BatchExport,
  type BatchList,
  type BatchSettings,
} from "@attache/protocol";
import type { Context } from "../context.ts";
import { batchesFolder, expiryKey } from "../records/keys.ts";
import { mapStored } from "../records/map-stored.ts";
import { batchOwner } from "../records/owner.ts";
import { undefinedIfDamaged } from "../records/records.ts";
import { cancelBatch } from "./cancel-batch.ts";
import { createBatch, type NewBatch } from "./create-batch.ts";
import { eraseBatch, eraseSoon } from "./erase-batch.ts";
import { type ExportCaps, planExport, renderExportFile } from "./export-batch.ts";
import { type FoundBatch, findBatch, openBatch } from "./find-batch.ts";
import { describeBatch } from "./read-progress.ts";
import { type ResultsFilter, renderResults } from "./render-results.ts";
import { retryBatch } from "./retry-batch.ts";
import { cancelRun } from "./run-state.ts";
import { Submission } from "./submission.ts";

export interface ExportContent {
  bytes: number;
  content: AsyncIterable<Buffer>;
}

/** One tenant's batches. An id of another tenant's is `not_found`. */
export class TenantBatches {
  readonly #context: Context;
  readonly #tenant: string;

  constructor(context: Context, tenant: string) {
    this.#context = context;
    this.#tenant = tenant;
  }

  /** Resolves when all that `fill` added is stored. If `fill` fails, nothing is left behind. */
  async submit(
    settings: BatchSettings,
    fill: (submission: Submission) => Promise<void>,
    idempotencyKey?: string,
  ): Promise<Batch> {
    const write = async (newBatch: NewBatch) => {
      const submission = new Submission(this.#context, newBatch, settings, Boolean(idempotencyKey));
      await fill(submission);
      return submission.finish();
    };
    const defaults = { target: settings.target, options: settings.options };
    const options = { defaults, idempotencyKey };
    return this.#describeNew(await createBatch(this.#context, this.#tenant, options, write));
  }

  async get(id: string): Promise<Batch> {
    return describeBatch(this.#context, await this.#open(id));
  }

  async list({ limit, after }: { limit: number; after?: string }): Promise<BatchList> {
    const ids = (await this.#context.store.list(batchesFolder(this.#tenant))).reverse();
    const found: FoundBatch[] = [];
    for (const id of ids.filter((each) => after === undefined || each < after)) {
      const batch = await findBatch(this.#context, batchOwner(this.#tenant, id)).catch(
        undefinedIfDamaged,
      );
      if (batch && found.push(batch) > limit) break;
    }
    const page = found.slice(0, limit);
    const data = await mapStored(page, (batch) => describeBatch(this.#context, batch));
    return { data, has_more: found.length > limit, last_id: data.at(-1)?.id ?? null };
  }

  async results(id: string, filter: ResultsFilter = {}): Promise<AsyncIterable<Buffer>> {
    return renderResults(this.#context, await this.#open(id), filter);
  }

  /** `urlOf` says where the file with a name can be had. */
  async export(
    id: string,
    caps: ExportCaps,
    urlOf: (name: string) => string,
  ): Promise<BatchExport> {
    const { files, skipped } = await planExport(this.#context, await this.#open(id), caps);
    const listed = files.map(({ name, requests, bytes, input_tokens, target, model, format }) => {
      const notes = format.notes && { notes: format.notes(requests) };
      return { name, url: urlOf(name), requests, bytes, input_tokens, target, model, ...notes };
    });
    return { files: listed, skipped };
  }

  async exportFile(id: string, caps: ExportCaps, name: string): Promise<ExportContent> {
    const batch = await this.#open(id);
    const { files } = await planExport(this.#context, batch, caps);
    const file = files.find((each) => each.name === name);
    if (!file) throw new AttacheError("not_found", "The batch's export has no file of this name.");
    return { bytes: file.bytes, content: renderExportFile(this.#context, batch, file) };
  }

  /** Needs no worker and no queue. A batch that has already ended only has its run stopped. */
  async cancel(id: string): Promise<Batch> {
    const batch = await this.#open(id);
    await cancelRun(this.#context, batch);
    if (!(await this.#context.store.stat(batch.keys.end))) await cancelBatch(this.#context, batch);
    return describeBatch(this.#context, batch);
  }

  async retry(id: string): Promise<Batch> {
    return this.#describeNew(await retryBatch(this.#context, await this.#open(id)));
  }

  /** Also works on a damaged batch, on a full store, and without the queue. */
  async delete(id: string): Promise<void> {
    const context = this.#context;
    const record = (await this.#open(id).catch(undefinedIfDamaged))?.record;
    const owner = batchOwner(this.#tenant, id);
    // On a full store, the batch's own expiry has to serve instead.
    const isMarked = await eraseSoon(context, owner).then(
      () => true,
      () => false,
    );
    if (record && isMarked) await context.store.remove(expiryKey(record.expiresAt, owner));
    await eraseBatch(context, owner);
  }

  #open(id: string): Promise<FoundBatch> {
    return openBatch(this.#context, this.#tenant, id);
  }

  async #describeNew(batch: FoundBatch): Promise<Batch> {
    const { records } = this.#context;
    const webhook = batch.record.hasWebhook
      ? await records.read(batch.keys.webhook).catch(undefinedIfDamaged)
      : undefined;
    return { ...(await describeBatch(this.#context, batch)), webhook_secret: webhook?.secret };
  }
}
