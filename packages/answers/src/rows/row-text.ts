import { createHash } from "node:crypto";
import { countBefore, locate, type Span } from "@attache/excerpt";
import type { Document, ErrorInfo, Unread } from "@attache/protocol";
import { spansOf, startsOf } from "../check/text/file-text.ts";
import { firstPlaces, joinPages, placeOf, unreadIn } from "../check/unread-in.ts";
import type { Verdict } from "../combine/conclude.ts";
import { entryOf } from "../maps.ts";
import { nameOf, type Row } from "./group-rows.ts";
import { joinDocuments, within } from "./join-documents.ts";
import { intersect, type Range, union } from "./ranges.ts";

export type RowFile = Row["files"][number] & ({ document: Document } | { error: ErrorInfo });

/** A range of one file's text. It keeps its meaning when other files join or leave the row. */
export type FileRange = [digest: string, start: number, end: number];

function digestOfText(name: string, { sections, pictures = {} }: Document): string {
  const hash = createHash("sha256").update(JSON.stringify([name, Object.keys(pictures)]));
  for (const { markdown } of sections) hash.update(markdown).update("\0");
  return hash.digest("hex").slice(0, 16);
}

/** A row's files as one text, in which every section has one offset more than it has characters. */
export class RowText {
  /** As the model sees it. */
  readonly name: string;
  readonly files: RowFile[];
  readonly document: Document;
  readonly whole: Range[];
  /** Where each section starts, and then the end. */
  readonly #starts: number[];
  readonly #read: { index: number; digest: string; firstSection: number; range: Range }[] = [];
  readonly #rangeByDigest = new Map<string, Range>();
  readonly #unread = new Map<boolean, Unread[]>();

  constructor(name: string, files: RowFile[]) {
    const read = files.filter((file) => "document" in file);
    this.name = nameOf(name);
    this.files = files;
    this.document = joinDocuments(read);
    const copies = new Map<string, number>();
    this.#starts = startsOf(this.document, 1);
    let sections = 0;
    for (const { index, name = this.name, document } of read) {
      const firstSection = sections;
      sections += document.sections.length;
      const range = [this.#starts[firstSection], this.#starts[sections]] as Range;
      const own = digestOfText(name, document);
      // A file may stand twice under one name, and each copy is a range of its own.
      const copy = copies.get(own) ?? 0;
      copies.set(own, copy + 1);
      const digest = copy > 0 ? `${own}.${copy}` : own;
      this.#read.push({ index, digest, firstSection, range });
      this.#rangeByDigest.set(digest, range);
    }
    this.whole = [[0, this.#starts[sections] as number]];
  }

  isWhole(ranges: Range[]): boolean {
    return ranges.join() === this.whole.join();
  }

  rangesOf(spans: Span[]): Range[] {
    return union(
      spans.map(([section, start, end]) => {
        const [offset = 0, next = 0] = this.#starts.slice(section, section + 2);
        return [offset + start, offset + end + 1 === next ? next : offset + end];
      }),
    );
  }

  spansOf(ranges: Range[]): Span[] {
    const text = { document: this.document, starts: this.#starts };
    return ranges.flatMap((range) => spansOf(text, range));
  }

  toFileRanges(ranges: Range[]): FileRange[] {
    const first = countBefore(this.#read, ({ range }) => range[1] <= (ranges[0]?.[0] ?? 0));
    const end = countBefore(this.#read, ({ range }) => range[0] < (ranges.at(-1)?.[1] ?? 0));
    return this.#read
      .slice(first, end)
      .flatMap(({ digest, range }) =>
        intersect([range], ranges).map(
          ([start, end]): FileRange => [digest, start - range[0], end - range[0]],
        ),
      );
  }

  /** Nothing if one of the files has changed, or has left the row. */
  fromFileRanges(kept: FileRange[]): Range[] | undefined {
    const ranges: Range[] = [];
    for (const [digest, start, end] of kept) {
      const offset = this.#rangeByDigest.get(digest)?.[0];
      if (offset === undefined) return undefined;
      ranges.push([offset + start, offset + end]);
    }
    return union(ranges);
  }

  /** Has an answer's spans point into the files themselves, and not into the joined Document. */
  inOwnFiles(answer: Verdict): Verdict {
    if (!this.files[0]?.name) return answer;
    const findings = [answer, ...(answer.candidates ?? [])];
    const evidence = findings.flatMap((finding) => finding.evidence ?? []);
    for (const placed of new Set([...findings, ...evidence, answer.suggested])) {
      if (!placed?.spans) continue;
      placed.spans = placed.spans.map(({ section, start, end }) => {
        const at = countBefore(this.#read, ({ firstSection }) => firstSection <= section) - 1;
        const { index = 0, firstSection = 0 } = this.#read[at] ?? {};
        return { file: index, section: section - firstSection, start, end };
      });
    }
    return answer;
  }

  /** Where some ranges lie, as text that went unread. */
  unreadAt(ranges: Range[], reason: string): Unread[] {
    const { document } = this;
    const places = this.spansOf(ranges)
      .filter(([section, start, end]) =>
        document.sections[section]?.markdown.slice(start, end).trim(),
      )
      .map((span) => ({ location: placeOf(locate(document, ...span)), reason }));
    return firstPlaces(joinPages(places));
  }

  /** What no call can show: the files that could not be read, and what the others' text lacks. */
  unread(arePicturesShown: boolean): Unread[] {
    return entryOf(this.#unread, arePicturesShown, () => {
      const files = this.files.flatMap((file) =>
        "error" in file ? { location: { file: file.name }, reason: file.error.message } : [],
      );
      const lacks = this.files.flatMap((file) =>
        ("document" in file ? unreadIn(file.document, arePicturesShown) : []).map((each) => ({
          ...each,
          location: within(file.name, each.location),
        })),
      );
      return [...firstPlaces(files), ...firstPlaces(lacks)];
    });
  }
}
