import type { Counting } from "./counting.ts";

const PIECE_LENGTH = 2048;
const MOST_PIECES = 16_384;

/**
 * The last character of a word, a number or a line. o200k splits text after it before it merges
 * anything, so the counts of the two sides add up to exactly the count of the whole.
 */
const SEAM = /\p{L}(?![\p{L}\p{M}'])|\p{N}(?!\p{N})|\n(?![\p{White_Space}/])/gu;

/** Between our blank line and our marker is such a place too, which is the same in every View. */
const BEFORE_MARKER = "\n\n<!-- ";

function splitAtSeams(text: string): string[] {
  const pieces: string[] = [];
  let marker = 0;
  for (let start = 0; start < text.length; ) {
    if (marker <= start) {
      const found = text.indexOf(BEFORE_MARKER, start);
      marker = found < 0 ? text.length : found + "\n\n".length;
    }
    SEAM.lastIndex = start + PIECE_LENGTH;
    const end =
      SEAM.lastIndex < marker && SEAM.test(text) ? Math.min(marker, SEAM.lastIndex) : marker;
    pieces.push(text.slice(start, end));
    start = end;
  }
  return pieces;
}

/** Counts texts in remembered pieces, so that trying another cut costs only the piece it ends in. */
export class TokenLedger {
  private known = new Map<string, number>();

  *count(text: string): Counting<number> {
    if (this.known.size > MOST_PIECES) this.known = new Map();
    const { known } = this;
    const pieces = splitAtSeams(text);
    const unknown = pieces.filter((piece) => !known.has(piece));
    if (unknown.length > 0) {
      const counts = yield unknown;
      // Copied, because a slice would keep the whole text alive.
      for (const [index, piece] of structuredClone(unknown).entries()) {
        known.set(piece, counts[index] ?? 0);
      }
    }
    return pieces.reduce((sum, piece) => sum + (known.get(piece) ?? 0), 0);
  }
}
