import { existsSync, statSync } from "node:fs";
import { AttacheError, type Document, type Limits, tooLarge } from "@attache/protocol/core";
import type { PageRange } from "../formats/pdf/page-ranges.ts";
import { type Scan, type ScanResult, unread } from "../ocr/scan.ts";
import type { Draft, ParseOptions } from "../reading.ts";
import type { ExitReason } from "./child.ts";
import { ChildPool } from "./child-pool.ts";
import { mapInTurns } from "./map-in-turns.ts";
import type { PackedDocument } from "./pack-document.ts";
import type {
  FileSource,
  FileTask,
  Parsed,
  ParserResult,
  ParserTask,
  ResultByKind,
} from "./parser-tasks.ts";
import type { TimeBudget } from "./slot.ts";

/** Something else may have killed the child, and a machine short of memory kills several in a row. */
const MOST_ATTEMPTS = 3;

/** A new process costs about a second until it runs at full speed. */
const TASKS_PER_CHILD = 2500;

/** A PDF usually has work for one more child with each step of this size. */
const PDF_BYTES_PER_CHILD = 512 * 1024;
const NO_PAGES: PageRange = { first: 2, last: 1 };

export interface ParserPoolOptions {
  /** The path of the bundled `parser-child.js`. */
  childScript: string;
  /** How many children all tasks share. Urgent ones have one more. */
  size: number;
  limits: Limits;
  /** The shared children run at a low priority, so that a server answers while they are busy. */
  yields?: boolean;
  onChildExit?(reason: ExitReason): void;
}

export interface RunOptions {
  /** Aborting kills the child that has the task, and rejects with the signal's reason. */
  signal?: AbortSignal;
  urgent?: boolean;
  /** Called whenever a child takes up a part of the work. */
  onStart?(): void;
}

/** Parses files in child processes, each within a deadline and a cap on memory. */
export class ParserPool {
  readonly #children: ChildPool<ParserTask, ParserResult>;
  readonly #size: number;
  readonly #limits: Limits;

  constructor(options: ParserPoolOptions) {
    this.#children = new ChildPool({ ...options, tasksPerChild: TASKS_PER_CHILD });
    this.#size = options.size;
    this.#limits = options.limits;
  }

  /** Reads all of a file but what needs OCR. The ranges of a long PDF share one deadline. */
  async parse(file: FileSource, options: ParseOptions, run: RunOptions = {}): Promise<Parsed> {
    const budget = { remainingMs: this.#limits.parseSeconds * 1000 };
    const task = { file, options };
    const isCold = !this.#children.started;
    const planned = this.#run({ ...task, kind: "file" }, budget, run);
    if (isCold) this.#openInOthers(task, run);
    const result = await planned;
    if (!Array.isArray(result)) return result;

    let characters = 0;
    const ranges = await mapInTurns(result, this.#size, async (range: PageRange) => {
      const part = await this.#run({ ...task, kind: "range", range }, budget, run);
      characters += part.characters;
      if (characters <= options.limits.textCharacters) return part.packed;
      throw tooLarge("The file's text", "textCharacters", options.limits);
    });
    return this.#run({ ...task, kind: "join", ranges }, budget, run);
  }

  /** Has more children start and open a large PDF while the first one counts its pages. */
  #openInOthers(task: FileTask, { signal }: RunOptions): void {
    const { file, options } = task;
    if (!/\.pdf$/i.test(options.filename) || !("path" in file) || !existsSync(file.path)) return;
    const wanted = Math.round(statSync(file.path).size / PDF_BYTES_PER_CHILD);
    for (let others = Math.min(wanted, this.#size - 1); others > 0; others--) {
      const budget = { remainingMs: this.#limits.parseSeconds * 1000 };
      // The first child reports whatever is wrong with the file.
      this.#children
        .run({ ...task, kind: "range", range: NO_PAGES }, { budget, signal })
        .catch(() => undefined);
    }
  }

  /**
   * Does one of a draft's scans. `file` is the scan's source if it names one, and else the file.
   * A timeout or a crash costs that scan alone, and does not reject.
   */
  async readScan(
    file: FileSource,
    scan: Scan,
    options: ParseOptions,
    run: RunOptions = {},
  ): Promise<ScanResult> {
    const budget = { remainingMs: this.#limits.ocrPageSeconds * 1000 };
    try {
      return await this.#run({ kind: "scan", file, scan, options }, budget, run);
    } catch (error) {
      if (run.signal?.aborted || !(error instanceof AttacheError)) throw error;
      if (error.code === "parse_timeout") return unread("timeout");
      if (error.code === "parse_crashed") return unread("crashed");
      throw error;
    }
  }

  /** Completes a draft with the results of its scans, given in their order. */
  joinScans(
    { scanSources: _sources, ...draft }: Draft,
    results: ScanResult[],
    options: ParseOptions,
    run: RunOptions = {},
  ): Promise<PackedDocument> {
    const budget = { remainingMs: this.#limits.parseSeconds * 1000 };
    // With no pages to settle together it takes a moment, and should not wait behind long parses.
    const urgent = run.urgent || results.filter((result) => result.draft).length < 2;
    return this.#run({ kind: "scans", draft, results, options }, budget, { ...run, urgent });
  }

  /** Reads a file to its end, scanned pages included. */
  async parseWhole(file: FileSource, options: ParseOptions, run?: RunOptions): Promise<Document> {
    let parsed = await this.parse(file, options, run);
    if ("scans" in parsed) {
      const { scans, scanSources } = parsed;
      const results = await mapInTurns(scans, this.#size, (scan) => {
        const bytes = scanSources?.[scan.source ?? -1];
        return this.readScan(bytes ? { bytes } : file, scan, options, run);
      });
      parsed = await this.joinScans(parsed, results, options, run);
    }
    return JSON.parse(parsed.json.toString());
  }

  /** A JPEG of a page of a PDF or an image that has been parsed. */
  drawPage(file: FileSource, number: number, signal?: AbortSignal): Promise<Buffer> {
    return this.#runForPerson({ kind: "page", number, ...this.#bareTask(file) }, signal);
  }

  /** The bare values of a workbook's first sheet. */
  readCells(file: FileSource): Promise<ResultByKind["cells"]> {
    return this.#runForPerson({ kind: "cells", ...this.#bareTask(file) });
  }

  /** Starts the children, which load the common parsers in the background. */
  warm(): void {
    this.#children.warm();
  }

  /** Starts only the shared children, and loads nothing: for a process that serves no calls. */
  start(): void {
    this.#children.start();
  }

  /** Ends every child. Tasks that are left fail as `unavailable`. */
  close(): Promise<void> {
    return this.#children.close();
  }

  #bareTask(file: FileSource): FileTask {
    return { file, options: { filename: "", ocr: "off", ocrLanguages: [], limits: this.#limits } };
  }

  #runForPerson<Task extends ParserTask>(task: Task, signal?: AbortSignal) {
    const budget = { remainingMs: this.#limits.ocrPageSeconds * 1000 };
    return this.#run(task, budget, { signal, urgent: true });
  }

  #run<Task extends ParserTask>(
    task: Task,
    budget: TimeBudget,
    { signal, urgent, onStart }: RunOptions,
  ): Promise<ResultByKind[Task["kind"]]> {
    const attempt = (number: number): Promise<unknown> =>
      this.#children.run(task, { budget, signal, urgent, onStart }).catch((error) => {
        const isCrash = error instanceof AttacheError && error.code === "parse_crashed";
        if (isCrash && error.retryable && number < MOST_ATTEMPTS) return attempt(number + 1);
        throw error;
      });
    return attempt(1) as Promise<ResultByKind[Task["kind"]]>;
  }
}

export function createParserPool(options: ParserPoolOptions): ParserPool {
  return new ParserPool(options);
}
