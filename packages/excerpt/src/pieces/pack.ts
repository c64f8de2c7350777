import type { Document, Warning } from "@attache/protocol/core";
import type { Counting } from "../counting.ts";
import { breakLong, breakPiece, isSameAs, type Piece, tokensOf } from "./piece.ts";

/** A piece this far past the limit by its estimate is broken without being counted. */
const SURELY_TOO_LONG = 2;
/** A block that must be broken becomes pieces of this share of the limit. */
const GRAIN = 1 / 8;
const FULL_ENOUGH = 0.95;
/** A piece estimated at more than this many times the room left is not tried. */
const WORTH_TRYING = 1.3;
/** Past this share of the limit, a header is repeated only where a whole row fits under it. */
const WIDE_HEADER = 0.75;
const ROUNDS_BEFORE_HALVING = 4;

export const HEADER_NOT_REPEATED: Warning = {
  code: "header_not_repeated",
  message: "A table's header is too long to repeat above each of its pieces. Allow more tokens.",
};

export interface Packing<Measured extends { tokens: number }> {
  document: Document;
  limit: number;
  /** The exact size of neighbouring pieces, with the first one's header. */
  measure(pieces: Piece[]): Counting<Measured>;
  /** The error for a limit that does not hold one character. */
  tooSmall(): Error;
  /** Set once a row has gone without its header. */
  lostHeader?: boolean;
}

/** The pieces still to pack. The next is last, so that it is cheap to replace. */
class Pending {
  readonly #pieces: Piece[];
  /** Exact tokens for each estimated one, as last measured. */
  ratio = 1;

  constructor(pieces: Piece[]) {
    this.#pieces = pieces.toReversed();
  }

  at(position: number): Piece | undefined {
    return this.#pieces.at(-1 - position);
  }

  first(count: number): Piece[] {
    return this.#pieces.slice(this.#pieces.length - count).reverse();
  }

  replace(count: number, pieces: Piece[]): void {
    this.#pieces.length -= count;
    for (const piece of pieces.toReversed()) this.#pieces.push(piece);
  }

  /** How many pieces there are if those after `count` fill `room` by their estimates. */
  reach(count: number, room: number): number {
    let left = room;
    let position = count;
    for (let piece = this.at(position); piece; piece = this.at(++position)) {
      left -= piece.tokens * this.ratio;
      if (left < 0) break;
    }
    return position;
  }
}

/** The most pieces that fit, or nearly: each count corrects the estimates for the next try. */
function* longestFit<Measured extends { tokens: number }>(
  packing: Packing<Measured>,
  pending: Pending,
): Counting<{ count: number; measured?: Measured }> {
  const { limit } = packing;
  let [count, tooMany] = [0, Infinity];
  let measured: Measured | undefined;
  for (let round = 0; count + 1 < tooMany && pending.at(count); round++) {
    const room = limit - (measured?.tokens ?? 0);
    const isHopeless = pending.reach(count, room * WORTH_TRYING) === count;
    const isFull = isHopeless || room < limit * (1 - FULL_ENOUGH);
    if (count > 0 && isFull && !pending.at(count - 1)?.leads) break;
    const guess =
      round < ROUNDS_BEFORE_HALVING || tooMany === Infinity
        ? pending.reach(count, room)
        : (count + tooMany) >>> 1;
    const pieces = pending.first(Math.max(count + 1, Math.min(guess, tooMany - 1)));
    const tried = yield* packing.measure(pieces);
    if (Number.isFinite(tried.tokens)) pending.ratio = tried.tokens / tokensOf(pieces);
    if (tried.tokens <= limit) [count, measured] = [pieces.length, tried];
    else tooMany = pieces.length;
  }
  return { count, measured };
}

/** What stands in for a piece that does not fit alone. */
function* makeSmaller(packing: Packing<{ tokens: number }>, piece: Piece): Counting<Piece[]> {
  const { document, limit } = packing;
  const parts = breakPiece(document, piece, limit * GRAIN);
  const isLeast = isSameAs(piece, parts);
  if (!piece.header) {
    if (isLeast) throw packing.tooSmall();
    return parts;
  }
  const [, start, end] = piece.header;
  const header = yield* packing.measure([{ ...piece, start, end, header: undefined }]);
  if (!isLeast && header.tokens <= limit * WIDE_HEADER) return parts;
  packing.lostHeader = true;
  return [{ ...piece, header: undefined }];
}

/** Packs the pieces in order into groups within the limit. A block that fits in one stays whole. */
export function* pack<Measured extends { tokens: number }>(
  packing: Packing<Measured>,
  pieces: Piece[],
): Counting<Measured[]> {
  const { document, limit } = packing;
  const pending = new Pending(breakLong(document, pieces, limit * SURELY_TOO_LONG, limit * GRAIN));
  const groups: Measured[] = [];
  while (pending.at(0)) {
    const { count, measured } = yield* longestFit(packing, pending);
    const next = pending.at(count);
    const group = pending.first(count);
    const closed = next ? group.findLastIndex(({ leads }) => !leads) + 1 : count;
    if (next && closed === 0 && (yield* packing.measure([next])).tokens > limit) {
      pending.replace(count + 1, [...group, ...(yield* makeSmaller(packing, next))]);
      continue;
    }
    // A heading or a header at the end goes with what follows it, if that leaves a group.
    const shorter =
      closed > 0 && closed < count && (yield* packing.measure(group.slice(0, closed)));
    const isShortened = shorter && shorter.tokens <= limit;
    if (measured) groups.push(isShortened ? shorter : measured);
    pending.replace(isShortened ? closed : count, []);
  }
  return groups;
}
