import type { Verbatim } from "../../model/blocks.ts";

/** Past this many, short paragraphs are joined, so that the index stays smaller than the text. */
export const MOST_PIECES = 100_000;

/** Cuts a text after its empty lines, into pieces that are at least `shortest` long. */
export function paragraphPieces(text: string, shortest = text.length / MOST_PIECES): Verbatim[] {
  const pieces: Verbatim[] = [];
  const emptyLine = /\n[ \t]*\r*\n|\r[ \t]*\r(?!\n)/g;
  const nextText = /[^\r\n]/g;
  for (let start = 0; start < text.length; ) {
    emptyLine.lastIndex = start + Math.floor(shortest);
    nextText.lastIndex = emptyLine.test(text) ? emptyLine.lastIndex : text.length;
    const end = nextText.exec(text)?.index ?? text.length;
    pieces.push({ kind: "verbatim", text: text.slice(start, end) });
    start = end;
  }
  return pieces;
}
