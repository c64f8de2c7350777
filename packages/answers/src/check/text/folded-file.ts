import { countBefore } from "@attache/excerpt";
import { type FileText, once, type Range } from "./file-text.ts";
import { foldText } from "./fold-text.ts";
import { blankMarkup, blankStruck } from "./markup.ts";

/** The index is by runs of this many units. */
const RUN = 4;
const MOST_BUCKET_BITS = 20;

/** A folded text with an index, so that a search costs what it finds and not the file's length. */
export class FoldedFile {
  readonly text: string;
  readonly #source: string;
  readonly #offsets: Uint32Array;
  readonly #shift: number;
  /** Every position, by the bucket of the run that begins there, and in order within that. */
  readonly #positions: Uint32Array;
  readonly #bucketStarts: Uint32Array;

  constructor(source: string) {
    const { text, offsets } = foldText(source);
    const bits = Math.min(MOST_BUCKET_BITS, Math.ceil(Math.log2(text.length + 2)));
    const count = Math.max(0, text.length - RUN + 1);
    const starts = new Uint32Array(2 ** bits + 1);
    this.text = text;
    this.#source = source;
    this.#offsets = offsets;
    this.#shift = 32 - bits;
    this.#bucketStarts = starts;
    this.#positions = new Uint32Array(count);
    for (let at = 0; at < count; at++) (starts[this.#bucketOf(text, at)] as number)++;
    for (let at = 1; at < starts.length; at++) (starts[at] as number) += starts[at - 1] as number;
    for (let at = count - 1; at >= 0; at--)
      this.#positions[--(starts[this.#bucketOf(text, at)] as number)] = at;
  }

  #bucketOf(text: string, at: number): number {
    let hash = 0;
    for (let unit = at; unit < at + RUN; unit++)
      hash = Math.imul(hash + text.charCodeAt(unit), 0x9e3779b1);
    return hash >>> this.#shift;
  }

  /** The positions of the rarest run of a text, and how far into the text that run lies. */
  #rarest(wanted: string): [positions: Uint32Array, within: number] {
    let [first, end, within] = [0, Number.POSITIVE_INFINITY, 0];
    for (let at = 0; at + RUN <= wanted.length && end - first > 1; at++) {
      const bucket = this.#bucketOf(wanted, at);
      const from = this.#bucketStarts[bucket] as number;
      const to = this.#bucketStarts[bucket + 1] as number;
      if (to - from < end - first) [first, end, within] = [from, to, at];
    }
    return [this.#positions.subarray(first, end), within];
  }

  /** A text stands in the file at most this often. */
  mostOf(wanted: string): number {
    return this.#rarest(wanted)[0].length;
  }

  /** The positions of a folded text: those from the file's offset `from` on, then the rest. */
  *find(wanted: string, from = 0): Generator<number> {
    const { text } = this;
    const start = this.positionOf(from);
    if (wanted.length < RUN) {
      for (let at = text.indexOf(wanted, start); at >= 0; at = text.indexOf(wanted, at + 1))
        yield at;
      for (let at = text.indexOf(wanted); at >= 0 && at < start; at = text.indexOf(wanted, at + 1))
        yield at;
      return;
    }
    const [positions, within] = this.#rarest(wanted);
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
