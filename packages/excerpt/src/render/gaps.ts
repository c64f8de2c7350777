import type { Document, IndexedBlock, Section } from "@attache/protocol/core";
import { describeRanges, type Range } from "../ranges.ts";
import { blockAt } from "../structure/blocks-of.ts";
import { rowAt, rowNumberOf } from "../structure/table-rows.ts";
import { type Span, sectionAt, type View } from "../view.ts";
import { describeSections, nameOfSection } from "./describe-omission.ts";
import { type SectionRun, selectedRuns } from "./section-runs.ts";

const NOT_BLANK = /\S/g;

/** Whether there is more than white space between the offsets. */
export function hasText({ markdown }: Section, start: number, end: number): boolean {
  NOT_BLANK.lastIndex = start;
  return start < end && NOT_BLANK.test(markdown) && NOT_BLANK.lastIndex <= end;
}

/** The table that has a row end at `end` and a later row start at `start`, if there is one. */
export function tableAround(
  section: Section,
  end: number,
  start: number,
): IndexedBlock | undefined {
  const block = blockAt(section, start);
  return block?.kind === "table" && block.start < end ? block : undefined;
}

/** Puts into words what lies between the passages of a View. */
export class Gaps {
  readonly #document: Document;
  readonly #selected: ReturnType<typeof selectedRuns>;
  /** Rows are named after their table, since a note among them would break it. */
  #rows: Range[] = [];

  constructor(document: Document, view: View) {
    this.#document = document;
    this.#selected = selectedRuns(document, view);
  }

  /** Says whether the two spans are rows of one table, and if so remembers the rows between. */
  skipRows([index, , end]: Span, next: Span): boolean {
    const section = sectionAt(this.#document, index);
    const table = index === next[0] ? tableAround(section, end, next[1]) : undefined;
    if (!table) return false;
    const last = rowAt(section, table, next[1] - 1);
    const first = Math.min(last, rowAt(section, table, end + "\r\n".length));
    if (hasText(section, end, next[1])) {
      this.#rows.push([rowNumberOf(table, first), rowNumberOf(table, last)]);
    }
    return true;
  }

  /** What is left out after `previous`, up to `next` or else to the start of its file. */
  after(previous: Span | undefined, next: Span | undefined): string[] {
    const parts =
      this.#rows.length > 0 ? [`${describeRanges("row", this.#rows)} of the table`] : [];
    this.#rows = [];
    const from = previous && sectionAt(this.#document, previous[0]);
    const to = next && sectionAt(this.#document, next[0]);
    if (previous && from && next && previous[0] === next[0]) {
      const isGap = hasText(from, previous[2], next[1]);
      return isGap ? [...parts, `part of ${nameOfSection(from)}`] : parts;
    }
    if (previous && from && hasText(from, previous[2], Infinity)) {
      parts.push(`the rest of ${nameOfSection(from)}`);
    }
    const staysInFile = to?.file === from?.file;
    const skipped = this.#between(previous, next).filter(
      ({ file }) => !to || staysInFile || file !== to.file,
    );
    const text = previous || next ? undefined : "all text";
    // A View of nothing is the least that a file can cost.
    parts.push(...describeSections(skipped, from?.file, { withNames: !text, text }));
    return staysInFile && next ? [...parts, ...this.#startOf(next)] : parts;
  }

  /** What is left out of a file before `next`, its first passage. */
  before(previous: Span | undefined, next: Span): string[] {
    const { file } = sectionAt(this.#document, next[0]);
    const skipped = this.#between(previous, next).filter((section) => section.file === file);
    return [...describeSections(skipped, file, { withNames: true }), ...this.#startOf(next)];
  }

  #startOf([index, start]: Span): string[] {
    const section = sectionAt(this.#document, index);
    return hasText(section, 0, start) ? [`the start of ${nameOfSection(section)}`] : [];
  }

  #between(previous: Span | undefined, next: Span | undefined): SectionRun[] {
    return this.#selected.between(previous?.[0] ?? -1, next?.[0] ?? Infinity);
  }
}
