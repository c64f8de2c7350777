import { countBefore, type Span } from "@attache/excerpt";
import type { Document, Section } from "@attache/protocol";
import { once } from "../../maps.ts";

/** Offsets into a text. */
export type Range = [start: number, end: number];

/** A Document's sections as one text, so that a quote may run from one page onto the next. */
export interface FileText {
  document: Document;
  text: string;
  starts: number[];
}

const BETWEEN_SECTIONS = "\n\n";
/** No line is followed further than this, so that a file of one line costs no more than others. */
const LONGEST_LINE = 20_000;

/** Where each section begins, and then the end, with so many offsets after each section. */
export function startsOf({ sections }: Document, gap: number): number[] {
  const starts = [0];
  for (const { markdown } of sections)
    starts.push((starts.at(-1) as number) + markdown.length + gap);
  return starts;
}

export const fileTextOf = once(
  (document: Document): FileText => ({
    document,
    text: document.sections.map(({ markdown }) => markdown).join(BETWEEN_SECTIONS),
    starts: startsOf(document, BETWEEN_SECTIONS.length),
  }),
);

function indexAt({ starts }: Pick<FileText, "starts">, offset: number): number {
  return countBefore(starts, (start) => start <= offset) - 1;
}

export function sectionAt(file: FileText, offset: number): Section {
  return file.document.sections[indexAt(file, offset)] as Section;
}

export function sectionRangeAt(file: FileText, offset: number): Range {
  const start = file.starts[indexAt(file, offset)] as number;
  return [start, start + sectionAt(file, offset).markdown.length];
}

/** Whether two places are in the same member of a bundle, or file of a row. */
export function inSameFile(file: FileText, one: number, other: number): boolean {
  return sectionAt(file, one).file === sectionAt(file, other).file;
}

/** All of the member of a bundle, or file of a row, that an offset lies in. */
export function ownFileAt(file: FileText, offset: number): Range {
  const { sections } = file.document;
  const at = indexAt(file, offset);
  const isOwn = (index: number) => sections[index] && sections[index].file === sections[at]?.file;
  let [first, last] = [at, at];
  while (isOwn(first - 1)) first--;
  while (isOwn(last + 1)) last++;
  return [file.starts[first] as number, file.starts[last + 1] as number];
}

export function spansOf(file: Omit<FileText, "text">, [start, end]: Range): Span[] {
  const spans: Span[] = [];
  for (let at = indexAt(file, start); (file.starts[at] ?? end) < end; at++) {
    const offset = file.starts[at] as number;
    const length = file.document.sections[at]?.markdown.length ?? 0;
    const span: Span = [at, Math.max(start - offset, 0), Math.min(end - offset, length)];
    if (span[1] < span[2]) spans.push(span);
  }
  return spans;
}

export function lineAt({ text }: FileText, offset: number): Range {
  const from = Math.max(0, offset - LONGEST_LINE);
  const after = text.slice(offset, offset + LONGEST_LINE);
  const length = after.indexOf("\n");
  const start = from + text.slice(from, offset).lastIndexOf("\n") + 1;
  return [start, offset + (length < 0 ? after.length : length)];
}

export const overlaps = (one: Range, other: Range): boolean =>
  one[0] < other[1] && other[0] < one[1];

/** Those of some ordered and separate ranges that share text with another. */
export function rangesWithin(ranges: Range[], [start, end]: Range): Range[] {
  return ranges.slice(
    countBefore(ranges, (range) => range[1] <= start),
    countBefore(ranges, (range) => range[0] < end),
  );
}

export const touches = (ranges: Range[], range: Range): boolean =>
  rangesWithin(ranges, range).length > 0;

/** In order, with those that touch made one. */
export function mergeRanges(ranges: Range[]): Range[] {
  const merged: Range[] = [];
  for (const [start, end] of ranges.toSorted((one, other) => one[0] - other[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

export function rangesOf(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => [index, index + found.length]);
}
