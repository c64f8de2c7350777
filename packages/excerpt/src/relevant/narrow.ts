import type { Document } from "@attache/protocol/core";
import { breakLong, estimateOf, type Piece, piecesWithin, spanOf } from "../pieces/piece.ts";
import type { Shown } from "../pieces/view-of.ts";
import { sectionAt } from "../view.ts";
import type { Candidate } from "./search/rank-passages.ts";

/** A block that takes more than this share of the tokens is broken into pieces of the smaller share. */
const [LONGEST_BLOCK, GRAIN] = [0.8, 0.2];

function headerTokens(document: Document, { header }: Pick<Shown, "header">): number {
  return header ? estimateOf(sectionAt(document, header[0]), header[2] - header[1]) : 0;
}

/** The part of a passage around its focus that `tokens` can pay for, by estimate. */
export function narrow(
  document: Document,
  passage: Candidate,
  tokens: number,
): (Shown & { lostHeader: boolean }) | undefined {
  if (tokens < 1) return undefined;
  const around = (pieces: Piece[]) =>
    Math.max(
      0,
      pieces.findLastIndex(({ start }) => start <= passage.focus),
    );
  const blocks = piecesWithin(document, spanOf(passage));
  let pieces = breakLong(document, blocks, tokens * LONGEST_BLOCK, tokens * GRAIN);
  let header = headerTokens(document, pieces[around(pieces)] ?? {});
  // A header that would leave no room for a row is worth less than the row.
  if (header > tokens * LONGEST_BLOCK) header = 0;
  pieces = breakLong(document, pieces, tokens - header, (tokens - header) * GRAIN);

  let [first, last] = [around(pieces), around(pieces)];
  let used = header + (pieces[first]?.tokens ?? Infinity);
  if (used > tokens) return undefined;
  const takes = (piece: Piece | undefined): boolean => {
    if (!piece || used + piece.tokens > tokens) return false;
    used += piece.tokens;
    return true;
  };
  for (let width = -1; width < last - first; ) {
    width = last - first;
    if (takes(pieces[last + 1])) last++;
    if (takes(pieces[first - 1])) first--;
  }
  const { section, start, header: above } = pieces[first] as Piece;
  const { end } = pieces[last] as Piece;
  const lostHeader = headerTokens(document, { header: above }) > tokens * LONGEST_BLOCK;
  return { section, start, end, tokens: used, header: lostHeader ? undefined : above, lostHeader };
}
