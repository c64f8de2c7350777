import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Prose } from "../../testing/documents/prose.ts";
import { type DocumentPlan, FORMATS, type Format, generateDocument } from "./documents.ts";
import { realFiles } from "./real-files.ts";

type Sizes = Partial<Record<Format, [least: number, most: number]>>;

const EVERYDAY: Sizes = { pdf: [3, 13], docx: [3, 17], pptx: [8, 24], xlsx: [100, 700] };
/** About 60 KB of text a file, so that 100,000 requests are 6 GB. */
const CONTRACTS: Sizes = { docx: [10, 30], xlsx: [300, 900] };
const FILINGS: Sizes = { pdf: [100, 200] };
const WARM_UP_SEED = 1_000_000;

export interface FileSet {
  paths: string[];
  real?: boolean;
  /** What a batch asks about each file. All of `QUESTIONS` unless given. */
  questions?: string[];
}

export interface InputOptions {
  scale: number;
  cache: string;
  realFolder?: string;
  log(line: string): void;
}

/** Changes with what the format's generator writes, so that no stale file is reused. */
async function fingerprint(format: Format): Promise<string> {
  const sample = await generateDocument({ format, seed: 0, size: 12 });
  return createHash("sha256").update(sample).digest("hex").slice(0, 12);
}

/** Seeded, distinct files, generated on first use and then kept. */
export class Inputs {
  readonly #options: InputOptions;
  readonly #fingerprints: Partial<Record<Format, string>> = {};

  constructor(options: InputOptions) {
    this.#options = options;
  }

  scaled(full: number, least = 1): number {
    return Math.max(least, Math.round(full * this.#options.scale));
  }

  async document(plan: DocumentPlan): Promise<string> {
    const { format, seed, size, columns } = plan;
    this.#fingerprints[format] ??= await fingerprint(format);
    const folder = join(this.#options.cache, `${format}-${this.#fingerprints[format]}`);
    const path = join(folder, `${seed}-${size}${columns ? `x${columns}` : ""}.${format}`);
    if (existsSync(path)) return path;
    await mkdir(folder, { recursive: true });
    const partial = `${path}.${process.pid}`;
    await writeFile(partial, await generateDocument(plan));
    await rename(partial, path);
    return path;
  }

  /** The four formats in equal shares, or else the user's own files. */
  async mixed(fullCount: number): Promise<FileSet> {
    const { realFolder } = this.#options;
    if (realFolder) return { paths: await realFiles(realFolder), real: true };
    return { paths: await this.#series(EVERYDAY, this.scaled(fullCount, FORMATS.length)) };
  }

  /** PDFs as long as annual reports, or else the user's own files. */
  async filings(fullCount: number): Promise<FileSet> {
    if (this.#options.realFolder) return this.mixed(fullCount);
    return { paths: await this.#series(FILINGS, this.scaled(fullCount)) };
  }

  async contracts(count: number): Promise<FileSet> {
    return { paths: await this.#series(CONTRACTS, count) };
  }

  /** Files that no measured run reads, for a process to load and compile its code on. */
  warmUps(formats: readonly Format[] = FORMATS): Promise<string[]> {
    const sizes = Object.fromEntries(formats.map((format) => [format, EVERYDAY[format]]));
    return this.#series(sizes, formats.length * this.scaled(6), WARM_UP_SEED);
  }

  async #series(sizes: Sizes, count: number, firstSeed = 0): Promise<string[]> {
    if (count >= 500) this.#options.log(`  gathering ${count} files in ${this.#options.cache}`);
    const kinds = Object.entries(sizes) as [Format, [number, number]][];
    const paths: string[] = [];
    for (let seed = firstSeed; seed < firstSeed + count; seed++) {
      const [format, range] = kinds[seed % kinds.length] as (typeof kinds)[number];
      paths.push(await this.document({ format, seed, size: new Prose(seed).integer(...range) }));
    }
    return paths;
  }
}
