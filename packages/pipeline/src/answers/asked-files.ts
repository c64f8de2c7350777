import type { Readable } from "node:stream";
import { AttacheError, type BatchFile, type Document, type ErrorInfo } from "@attache/protocol";
import type { FoundBatch } from "../batches/find-batch.ts";
import { LEFT_UNREAD, readAsked, readOutcomes } from "../batches/read-asked.ts";
import type { Context } from "../context.ts";
import type { AskedFile } from "../records/asked.ts";
import { mapStored } from "../records/map-stored.ts";
import { DamagedRecord, required, undefinedIfDamaged } from "../records/records.ts";

type Read = { document: Document } | { error: ErrorInfo };

const DRAWN_FORMATS = ["pdf", "png", "jpg", "tiff", "heic", "avif", "webp", "gif", "bmp"];

/** Each file's Document or error. Nothing while one of them is still to be read. */
export async function readDocuments(
  context: Context,
  batch: FoundBatch,
  files: AskedFile[],
): Promise<Read[] | undefined> {
  const outcomes = await readOutcomes(context, batch, files);
  if (!outcomes.every(Boolean)) return undefined;
  return mapStored(files.entries(), async ([at, file]) => {
    if ("error" in file) return file;
    const { error } = required(outcomes[at]);
    if (error) return { error };
    const key = batch.keys.document(file.attachment);
    const document = await context.texts.document(key).catch(undefinedIfDamaged);
    return document ? { document } : { error: new DamagedRecord().toJSON() };
  });
}

/** One file of a question batch: its text, its original and its pages. */
export class AskedFileReader {
  readonly #context: Context;
  readonly #batch: FoundBatch;
  readonly #file: AskedFile;

  static async open(context: Context, batch: FoundBatch, index: number): Promise<AskedFileReader> {
    const file = (await readAsked(context, batch)).files[index];
    if (!file) throw new AttacheError("not_found", "The batch has no file at this index.");
    return new AskedFileReader(context, batch, file);
  }

  private constructor(context: Context, batch: FoundBatch, file: AskedFile) {
    this.#context = context;
    this.#batch = batch;
    this.#file = file;
  }

  async text(): Promise<BatchFile> {
    const { format, warnings, sections } = await this.#document();
    const hasOriginal = (await this.#findOriginal()) !== undefined;
    return {
      file: this.#file.path,
      format,
      has_original: hasOriginal,
      has_pages: hasOriginal && DRAWN_FORMATS.includes(format),
      sections: sections.map(({ kind, number, name, file, markdown, blocks = [] }) => {
        const tables = blocks.flatMap(({ start, end, headerLength, cells }) => {
          const place = cells && { columns: cells.columns, row_runs: cells.rowRuns };
          return headerLength === undefined
            ? []
            : { start, end, header_length: headerLength, cells: place };
        });
        return { kind, number, name, file, markdown, tables };
      }),
      warnings,
    };
  }

  async original(): Promise<{ path: string; bytes: number; content: Readable }> {
    const { key, bytes } = await this.#requireOriginal();
    return {
      path: this.#file.path,
      bytes,
      content: required(await this.#context.store.stream(key)),
    };
  }

  /** A JPEG. Only a page that was parsed is drawn, so the file has passed the parser's limits. */
  async page(number: number, signal: AbortSignal): Promise<Buffer> {
    const { store, pool } = this.#context;
    const { key } = await this.#requireOriginal();
    const { format, sections } = await this.#document();
    const hasPage = sections.some(
      (each) => each.kind === "page" && each.number === number && !each.file,
    );
    if (!hasPage || !DRAWN_FORMATS.includes(format))
      throw new AttacheError(
        "not_found",
        "The file has no such page. Only PDFs and scans have pages.",
      );
    const path = store.localPath(key);
    return pool.drawPage(
      path ? { path } : { bytes: required(await store.get(key)) },
      number,
      signal,
    );
  }

  async #document(): Promise<Document> {
    const [read] = (await readDocuments(this.#context, this.#batch, [this.#file])) ?? [];
    if (read && "document" in read) return read.document;
    if (read) throw AttacheError.from(read.error);
    if (await this.#context.store.stat(this.#batch.keys.end))
      throw AttacheError.from(LEFT_UNREAD.error);
    throw new AttacheError("conflict", "The file is still being read. Try again soon.");
  }

  async #findOriginal() {
    const file = this.#file;
    return "attachment" in file
      ? this.#context.store.stat(this.#batch.keys.original(file.attachment))
      : undefined;
  }

  async #requireOriginal() {
    const original = await this.#findOriginal();
    if (original) return original;
    throw new AttacheError(
      "not_found",
      "The original was not kept. Send the form with keep_files=true.",
    );
  }
}
