import { createRequire } from "node:module";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import type { Entry, ZipFile } from "yauzl";
import { damagedPart } from "../../file-errors.ts";

// An `import` would first scan the library's source for its exports, at every start.
const yauzl: typeof import("yauzl") = createRequire(import.meta.url)("yauzl");

const STORED = 0;
const DEFLATED = 8;
const END_SIGNATURE = Buffer.from("PK\x05\x06");
const END_RECORD_BYTES = 22;
const CHUNK_BYTES = 64 * 1024;
/** Up to this size one synchronous call is far cheaper than a stream. */
const SMALL_ENTRY_BYTES = 8 * 1024 * 1024;
/** An archive also lists folders and clutter, and a package has several parts for each slide. */
const ENTRIES_PER_FILE = 10;

/** Detection and the reader open the same bytes. */
const OPENED = new WeakMap<Buffer, ZipArchive>();

/** A ZIP file within the limit on unzipped bytes. Names match in any case, as in Office. */
export class ZipArchive {
  readonly limits: Limits;
  readonly #bytes: Buffer;
  readonly #zip: ZipFile;
  readonly #entries: Entry[];
  readonly #entryByName: Map<string, Entry>;
  #verified: Promise<void> | undefined;

  private constructor(bytes: Buffer, zip: ZipFile, entries: Entry[], limits: Limits) {
    this.limits = limits;
    this.#bytes = bytes;
    this.#zip = zip;
    this.#entries = entries;
    this.#entryByName = new Map(entries.map((entry) => [nameOf(entry).toLowerCase(), entry]));
  }

  /** Reads the directory and checks the declared sizes. Real ones are checked as entries are read. */
  static async open(bytes: Buffer, limits: Limits): Promise<ZipArchive> {
    const known = OPENED.get(bytes);
    if (known?.limits === limits) return known;
    const entries: Entry[] = [];
    let declared = 0;
    try {
      const options = { decodeStrings: false, validateEntrySizes: false };
      const zip = await yauzl.fromBufferPromise(withoutPadding(bytes), options);
      if (zip.entryCount > ENTRIES_PER_FILE * (limits.members + limits.pages)) {
        throw tooLarge("The number of files that it holds", "members", limits);
      }
      for await (const entry of zip.eachEntry()) {
        declared += entry.uncompressedSize;
        checkUnzippedSize(declared, limits);
        entries.push(entry);
      }
      const archive = new ZipArchive(bytes, zip, entries, limits);
      OPENED.set(bytes, archive);
      return archive;
    } catch (error) {
      throw typed(error, "its ZIP directory is missing or cut short");
    }
  }

  get names(): string[] {
    return this.#entries.map(nameOf);
  }

  get declaredBytes(): number {
    return this.#entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  }

  has(name: string): boolean {
    return this.#entryByName.has(name.toLowerCase());
  }

  /** An entry's bytes, piece by piece. */
  async *stream(name: string): AsyncGenerator<Buffer> {
    const entry = this.#entryByName.get(name.toLowerCase());
    if (!entry) throw damagedPart("one of its parts is missing");
    let size = 0;
    let checksum = 0;
    for await (const chunk of this.#inflate(entry)) {
      size += chunk.length;
      checksum = crc32(chunk, checksum);
      if (size > entry.uncompressedSize) await this.verifySizes();
      yield chunk;
    }
    if (entry.crc32 !== 0 && checksum !== entry.crc32)
      throw damagedPart("one of its parts fails its checksum");
  }

  async read(name: string): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of this.stream(name)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  /** Inflates every entry without keeping it, to check the real sizes before another library opens it. */
  verifySizes(): Promise<void> {
    this.#verified ??= this.#measure();
    return this.#verified;
  }

  async #measure(): Promise<void> {
    let size = 0;
    for (const entry of this.#entries) {
      try {
        for await (const chunk of this.#inflate(entry)) {
          size += chunk.length;
          if (size > this.limits.unzippedBytes) break;
        }
      } catch {
        // A broken entry, such as a picture, matters only to a reader that needs it.
      }
      checkUnzippedSize(size, this.limits);
    }
  }

  async *#inflate(entry: Entry): AsyncGenerator<Buffer> {
    try {
      const data = await this.#compressedBytes(entry);
      const whole = entry.compressionMethod === STORED ? data : inflateSmall(data, entry);
      if (!whole) yield* createInflateRaw({ chunkSize: CHUNK_BYTES }).end(data);
      for (let start = 0; whole && start < whole.length; start += CHUNK_BYTES) {
        yield whole.subarray(start, start + CHUNK_BYTES);
      }
    } catch (error) {
      throw typed(error, "one of its parts cannot be unzipped");
    }
  }

  async #compressedBytes(entry: Entry): Promise<Buffer> {
    if (entry.isEncrypted()) {
      throw new AttacheError(
        "encrypted",
        "The file is an encrypted ZIP archive, which a password cannot open here. Send it unencrypted.",
      );
    }
    if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED) {
      throw damagedPart("it uses a compression method that Office does not");
    }
    const { fileDataStart } = await this.#zip.readLocalFileHeaderPromise(entry, { minimal: true });
    return this.#bytes.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  }
}

/** Web servers and mail gateways append bytes to files, which yauzl refuses. */
function withoutPadding(bytes: Buffer): Buffer {
  const start = bytes.lastIndexOf(END_SIGNATURE, -END_RECORD_BYTES);
  if (start < 0) return bytes;
  const commentLength = bytes.readUInt16LE(start + END_RECORD_BYTES - 2);
  return bytes.subarray(0, start + END_RECORD_BYTES + commentLength);
}

function checkUnzippedSize(size: number, limits: Limits): void {
  if (size > limits.unzippedBytes) throw tooLarge("The unzipped file", "unzippedBytes", limits);
}

/** Undefined for an entry that is large, understates its size or is broken: those are streamed. */
function inflateSmall(data: Buffer, { uncompressedSize }: Entry): Buffer | undefined {
  if (uncompressedSize > SMALL_ENTRY_BYTES) return undefined;
  try {
    return inflateRawSync(data, {
      maxOutputLength: uncompressedSize + 1,
      chunkSize: uncompressedSize + 64,
    });
  } catch {
    return undefined;
  }
}

function nameOf(entry: Entry): string {
  return entry.fileNameRaw.toString().replaceAll("\\", "/").replace(/^\/+/, "");
}

function typed(error: unknown, reason: string): AttacheError {
  return error instanceof AttacheError ? error : damagedPart(reason, error);
}
