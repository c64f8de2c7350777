import type { Inline, TextRun } from "../../../model/blocks.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { blendsIn, WHITE } from "../../../model/visibility.ts";

/** What a font can do to the meaning of a text. */
export interface Font extends Pick<TextRun, "struck" | "raised" | "lowered"> {
  name?: string;
  color?: string;
}

/** A cell's own font, and the colour behind it where that is one plain colour. */
export interface CellLook {
  font: Font;
  fill: string | undefined;
  /** Its number format shows nothing. */
  isBlanked?: boolean;
  /** From the left, in Excel's steps. */
  indent?: number;
}

/** A piece of a cell's text. Its font, if it has one, replaces the cell's. */
export interface Piece {
  text: string;
  font?: Font;
  ruby?: string;
  link?: string;
}

/** Where in a text another font starts, as the binary formats store it. */
export type FontChange = [offset: number, font: Font | undefined];

export const USUAL_LOOK: CellLook = { font: {}, fill: WHITE };

/** Whether a cell's text means just what its characters say. */
export function isPlainLook(look: CellLook): boolean {
  return !hasMeaning(runOf({ text: "" }, look));
}

/** A cell's text as a person sees it. It stays a string, which is cheaper, wherever it can. */
export function withLook(text: string | readonly Piece[], look: CellLook): Inline {
  const runs = (typeof text === "string" ? [{ text }] : text).map((piece) => runOf(piece, look));
  return runs.some(hasMeaning) ? runs : runs.map((run) => run.text).join("");
}

export function splitAtChanges(text: string, changes: readonly FontChange[]): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  let font: Font | undefined;
  for (const [offset, next] of changes) {
    if (offset > start) pieces.push({ text: text.slice(start, offset), font });
    start = Math.max(start, offset);
    font = next;
  }
  return [...pieces, { text: text.slice(start), font }];
}

function runOf({ text, font: own, ruby, link }: Piece, look: CellLook): TextRun {
  const { struck, raised, lowered, name, color } = own ?? look.font;
  const hidden = look.isBlanked || blendsIn(color, look.fill);
  return {
    text,
    struck,
    raised,
    lowered,
    hidden,
    ruby,
    link,
    font: isSymbolFont(name) ? name : undefined,
  };
}

function hasMeaning(run: TextRun): boolean {
  return Boolean(
    run.struck || run.raised || run.lowered || run.hidden || run.ruby || run.link || run.font,
  );
}
