import type { Block } from "../../model/blocks.ts";
import { mapInlines, type Spelling } from "../text/spelling.ts";

/** A word's start, and then its end. `SCHEDULE D` is no such pair, so a capital alone is no end. */
const PIECES = /(?<![\p{L}’'-])(\p{L}+) (?=(\p{Ll}+|\p{Lu}{2,})(?![\p{L}’'-]))/gu;
/** In letters. Two longer pieces are words, even where the file also writes them as one. */
const LONGEST_PIECE = 3;

/**
 * Where a link leads to a heading, a browser may print its anchor as a space within a word. The
 * pieces are joined, in place, if the file has the whole word and one of them is no word.
 */
export function mendSplitWords(blocks: Block[], spelling: Spelling): void {
  const isPiece = (text: string): boolean => !spelling.has(text) || /^[^aiouy]$/.test(text);
  const mend = (found: string, start: string, end: string): string => {
    if (Math.min(start.length, end.length) > LONGEST_PIECE) return found;
    if (start.length > 1 && /\p{Lu}$/u.test(start) !== /^\p{Lu}/u.test(end)) return found;
    const [one, other] = [start.toLowerCase(), end.toLowerCase()];
    const isSplit =
      spelling.has(one + other) && (isPiece(other) || (start.length > 1 && isPiece(one)));
    return isSplit ? start : found;
  };
  for (const block of blocks) {
    if (block.kind === "heading") mapInlines(block, (text) => text.replace(PIECES, mend));
  }
}
