import type { Document } from "@attache/protocol/core";
import { estimateOf, type Piece, piecesWithin } from "../pieces/piece.ts";
import { blockAt } from "../structure/blocks-of.ts";
import { headerEndOf } from "../structure/table-rows.ts";
import { sectionAt } from "../view.ts";

/** About `tokens` of the text before a piece, from the start of a row, a sentence or a word. */
export function leadIn(document: Document, piece: Piece, tokens: number): Piece[] {
  if (tokens === 0) return [];
  const own = sectionAt(document, piece.section);
  const index = piece.start > 0 ? piece.section : piece.section - 1;
  const section = document.sections[index];
  if (!section || section.file !== own.file || (section !== own && own.kind !== "page")) return [];
  const end = section === own ? piece.start : section.markdown.length;
  const earliest = Math.max(0, end - Math.floor(tokens / estimateOf(section, 1)));
  const block = blockAt(section, earliest);
  if (!block || earliest === block.start) return piecesWithin(document, [index, earliest, end]);
  const from = block.kind === "table" ? Math.max(earliest, headerEndOf(block)) : earliest;
  const text = section.markdown.slice(from, end);
  const breaks = block.kind === "table" ? [/\n/] : [/\n|[.;。]\s(?=\S)/, /\s/];
  const gap = breaks.map((each) => each.exec(text.trimEnd())).find(Boolean);
  return gap ? piecesWithin(document, [index, from + gap.index + gap[0].length, end]) : [];
}
