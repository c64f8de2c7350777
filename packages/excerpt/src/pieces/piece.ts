import type { Document, IndexedBlock, Section } from "@attache/protocol/core";
import { blocksWithin } from "../structure/blocks-of.ts";
import { headerEndOf, rowAt, rowStartsOf } from "../structure/table-rows.ts";
import { type Span, sectionAt } from "../view.ts";
import { breakText } from "./break-text.ts";

/** Stands in for an estimate that is missing or beyond belief. */
const TOKENS_PER_CHARACTER = { usual: 0.25, least: 0.1, most: 3 };

/** A span of one section, with an estimate of its tokens. */
export interface SizedSpan {
  section: number;
  start: number;
  end: number;
  tokens: number;
}

/** A block, or a part of one. */
export interface Piece extends SizedSpan {
  block: IndexedBlock;
  /** A heading or a table's header, which belongs with what follows. */
  leads?: boolean;
  /** Of a row: its table's header. */
  header?: Span;
}

type Sections = Pick<Document, "sections">;

export function spanOf({ section, start, end }: SizedSpan): Span {
  return [section, start, end];
}

export function tokensOf(items: { tokens: number }[]): number {
  return items.reduce((sum, { tokens }) => sum + tokens, 0);
}

export function estimateOf({ markdown, tokens }: Section, characters: number): number {
  const { usual, least, most } = TOKENS_PER_CHARACTER;
  return characters * Math.min(most, Math.max(least, tokens / markdown.length || usual));
}

function pieceOf(text: Section, section: number, block: IndexedBlock, start: number, end: number) {
  const { length } = text.markdown.slice(start, end).trimEnd();
  // One more, for the gap before the next piece.
  const tokens = estimateOf(text, length + 1);
  return { section, start, end: start + length, tokens, block, leads: block.kind === "heading" };
}

const hasText = ({ start, end }: Piece): boolean => end > start;

function headerOf(section: number, table: IndexedBlock): Span {
  return [section, table.start, headerEndOf(table)];
}

/** A piece for each block within the span. */
export function piecesWithin(document: Sections, [index, start, end]: Span): Piece[] {
  const section = sectionAt(document, index);
  return blocksWithin(section, start, end)
    .map((block) => {
      const [from, to] = [Math.max(start, block.start), Math.min(end, block.end)];
      const piece: Piece = pieceOf(section, index, block, from, to);
      if (block.kind === "table" && from > headerEndOf(block))
        piece.header = headerOf(index, block);
      return piece;
    })
    .filter(hasText);
}

/** The rows that a piece of a table has text of. */
export function rowsOf(document: Sections, { section: index, block, start, end }: Piece): Piece[] {
  const section = sectionAt(document, index);
  const header = headerOf(index, block);
  const first = rowAt(section, block, start);
  return rowStartsOf(section, block)
    .slice(first, rowAt(section, block, end - 1) + 1)
    .map((from, at, starts) => {
      const row: Piece = pieceOf(
        section,
        index,
        block,
        Math.max(start, from),
        starts[at + 1] ?? end,
      );
      if (first + at === 0) row.leads = true;
      else row.header = header;
      return row;
    })
    .filter(hasText);
}

/** A table's rows, or else smaller pieces of about `tokens`. One character stays as it is. */
export function breakPiece(document: Sections, piece: Piece, tokens: number): Piece[] {
  const { block, start, end, header } = piece;
  const section = sectionAt(document, piece.section);
  const rows = block.kind === "table" ? rowsOf(document, piece) : [];
  if (rows.length > 1) return rows;
  return breakText(section.markdown.slice(start, end), tokens / estimateOf(section, 1))
    .map(([from, to]) => {
      const part: Piece = pieceOf(section, piece.section, block, start + from, start + to);
      part.leads = false;
      part.header = header;
      return part;
    })
    .filter(hasText);
}

export function isSameAs(piece: Piece, parts: Piece[]): boolean {
  return parts[0]?.start === piece.start && parts[0].end === piece.end;
}

/** The pieces, with each that is estimated at over `most` tokens broken into ones of about `grain`. */
export function breakLong(
  document: Sections,
  pieces: Piece[],
  most: number,
  grain: number,
): Piece[] {
  return pieces.flatMap((piece) => {
    if (piece.tokens <= most) return piece;
    const parts = breakPiece(document, piece, grain);
    return isSameAs(piece, parts) ? piece : breakLong(document, parts, most, grain);
  });
}
