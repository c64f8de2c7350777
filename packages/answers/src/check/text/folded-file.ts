import { countBefore } from "@attache/excerpt";
import { once } from "../../maps.ts";
import type { FileText, Range } from "./file-text.ts";
import { foldText } from "./fold-text.ts";
import { blankMarkup, blankStruck } from "./markup.ts";

/** The index is by runs of this many units. */
const RUN = 4;
const MOST_BUCKET_BITS = 20;
/** An index costs about as much as this many searches without one. */
const SEARCHES_UNINDEXED = 60;
const MOST_COUNTED = 300;

function bucketOf(text: string, at: number, bits: number): number {
  let hash = 0;
  for (let unit = at; unit < at + RUN; unit++)
    hash = Math.imul(hash + text.charCodeAt(unit), 0x9e3779b1);
  return hash >>> (32 - bits);
}

/** Gives the positions of the rarest run of a wanted text, and how far into that the run lies. */
function indexRuns(text: string): (wanted: string) => [positions: Uint32Array, within: number] {
  const bits = Math.min(MOST_BUCKET_BITS, Math.ceil(Math.log2(text.length + 2)));
  const starts = new Uint32Array(2 ** bits + 1);
  // Every position, by the bucket of the run that begins there, and in order within that.
  const positions = new Uint32Array(Math.max(0, text.length - RUN + 1));
  for (let at = 0; at < positions.length; at++) (starts[bucketOf(text, at, bits)] as number)++;
  for (let at = 1; at < starts.length; at++) (starts[at] as number) += starts[at - 1] as number;
  for (let at = positions.length - 1; at >= 0; at--)
    positions[--(starts[bucketOf(text, at, bits)] as number)] = at;
  return (wanted) => {
    let [first, end, within] = [0, Number.POSITIVE_INFINITY, 0];
    for (let at = 0; at + RUN <= wanted.length && end - first > 1; at++) {
      const bucket = bucketOf(wanted, at, bits);
      const [from, to] = [starts[bucket] as number, starts[bucket + 1] as number];
      if (to - from < end - first) [first, end, within] = [from, to, at];
    }
    return [positions.subarray(first, end), within];
  };
}

/** A folded text. One that is often searched gets an index, so that a search costs what it finds. */
export class FoldedFile {
  readonly text: string;
  readonly #source: string;
  readonly #offsets: Uint32Array;
  #searches = 0;
  #rarestRun: ReturnType<typeof indexRuns> | undefined;

  constructor(source: string) {
    ({ text: this.text, offsets: this.#offsets } = foldText(source));
    this.#source = source;
  }

  /** How often a text stands in the file. Too short or too common a text is not counted. */
  countOf(wanted: string): number {
    let count = wanted.length < RUN ? MOST_COUNTED : 0;
    for (const found = this.find(wanted); count < MOST_COUNTED && !found.next().done; ) count++;
    return count;
  }

  /** The positions of a folded text: those from the file's offset `from` on, then the rest. */
  *find(wanted: string, from = 0): Generator<number> {
    const { text } = this;
    const start = this.positionOf(from);
    if (wanted === "") return;
    if (wanted.length < RUN || ++this.#searches <= SEARCHES_UNINDEXED) {
      for (let at = text.indexOf(wanted, start); at >= 0; at = text.indexOf(wanted, at + 1))
        yield at;
      const before = text.slice(0, start + wanted.length - 1);
      for (let at = before.indexOf(wanted); at >= 0; at = before.indexOf(wanted, at + 1)) yield at;
      return;
    }
    this.#rarestRun ??= indexRuns(text);
    const [positions, within] = this.#rarestRun(wanted);
    const first = countBefore(positions, (position) => position - within < start);
    for (let step = 0; step < positions.length; step++) {
      const at = (positions[(first + step) % positions.length] as number) - within;
      if (at >= 0 && text.startsWith(wanted, at)) yield at;
    }
  }

  /** The position of the first unit at or after an offset of the file. */
  positionOf(offset: number): number {
    return countBefore(this.#offsets, (each) => each < offset);
  }

  /** Where the units between two positions stand in the file. */
  rangeOf(start: number, end: number): Range {
    const last = this.#offsets[end - 1] as number;
    const width = (this.#source.codePointAt(last) as number) > 0xffff ? 2 : 1;
    return [this.#offsets[start] as number, last + width];
  }
}

export const foldedLive = once(
  ({ text }: FileText) => new FoldedFile(blankMarkup(blankStruck(text))),
);
export const foldedWithStruck = once(({ text }: FileText) => new FoldedFile(blankMarkup(text)));
