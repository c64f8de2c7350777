import { best, count, gather, runsOf } from "../../../../sequences.ts";
import type { Glyph } from "../paint/painting.ts";
import { isBlank, isMark } from "./runs.ts";

const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff]/;
/** In letters of `directionOf`: a number with its separators and signs, and words with their numbers. */
const LEFT_TO_RIGHT_RUN =
  /L(?:[^R]*[LN])?|(?:(?<![^ ])-|\$)?N(?:[,-]?N)*(?:[%$]|L(?:[^R]*[LN])?)?/g;
/** A prefix may join a Latin word, but nothing joins its end, wherever the space was painted. */
const AFTER_LATIN_WORD = /(?<=[a-z])(?=[\u05d0-\u05ea\u0621-\u064a])/gi;
const RIGHT_TO_LEFT_RUN = /R(?:[^L]*R)?/g;
/** In font sizes: how far the glyphs of one phrase may differ in size, and stand apart. */
const SLACK = { size: 0.12, gap: 0.4 };

const isRightToLeft = (text: string): boolean => text >= "\u0590" && RIGHT_TO_LEFT.test(text);

/** Adds each vowel sign or dot to the letter that it stands over. */
function withMarks(line: Glyph[]): Glyph[] {
  const letters = line.filter((glyph) => !isMark(glyph)).map((glyph) => ({ ...glyph }));
  if (letters.every(isBlank)) return line;
  for (const mark of line.filter(isMark)) {
    const middle = mark.x + (mark.width || mark.ink.size / 5) / 2;
    const letter = best(letters, (glyph) =>
      isBlank(glyph) ? -Infinity : Math.min(middle - glyph.x, glyph.x + glyph.width - middle),
    );
    if (letter) letter.text += mark.text;
  }
  return letters;
}

/** Digits and punctuation often come from another font. A phrase is only put in order as a whole. */
function inOneInk(line: Glyph[]): Glyph[] {
  for (const [at, glyph] of line.entries()) {
    const { ink, x, width } = line[at - 1] ?? glyph;
    const { font, size, colour } = glyph.ink;
    const isAlike =
      font.bold === ink.font.bold &&
      !font.isKnownToPdfjs &&
      colour === ink.colour &&
      Math.abs(size - ink.size) < SLACK.size * size;
    if (isAlike && glyph.x - x - width < SLACK.gap * size) glyph.ink = ink;
  }
  return line;
}

/** Writers paint such text from either end, or word by word. Only the glyphs' places can be trusted. */
export function fromLeftToRight(glyphs: Glyph[]): Glyph[] {
  if (!glyphs.some(({ text }) => isRightToLeft(text))) return glyphs;
  const lines = runsOf(glyphs, (_, glyph, [first = glyph]) => {
    const reach = isMark(glyph) || isMark(first) || glyph.width === 0 ? 0.8 : 0.3;
    return (
      glyph.ink.angle === first.ink.angle && Math.abs(glyph.y - first.y) < reach * first.ink.size
    );
  });
  return gather(lines, (line) =>
    line.some(({ text }) => isRightToLeft(text))
      ? inOneInk(
          withMarks(line).sort((one, other) => one.x + one.width / 2 - other.x - other.width / 2),
        )
      : line,
  );
}

function directionOf(piece: string): string {
  if (isRightToLeft(piece)) return "R";
  if (/\p{L}/u.test(piece)) return "L";
  if (/\p{N}/u.test(piece)) return "N";
  if (/[%٪°]/.test(piece)) return "%";
  if (/\p{Sc}/u.test(piece)) return "$";
  if (/[-−]/.test(piece)) return "-";
  return /[.,:/٫٬]/.test(piece) ? "," : " ";
}

function turned(pieces: string[], runs: RegExp, turn: (run: string[]) => string[]): string[] {
  const result = [...pieces];
  for (const { 0: run, index } of pieces.map(directionOf).join("").matchAll(runs)) {
    turn(pieces.slice(index, index + run.length)).forEach((piece, at) => {
      result[index + at] = piece;
    });
  }
  return result;
}

const readFromRight = (pieces: string[]): string[] =>
  turned(pieces, LEFT_TO_RIGHT_RUN, (run) => run.reverse()).reverse();

/** Whole glyphs change places, so the letters of a ligature keep their order. */
export function inLogicalOrder(pieces: string[]): string {
  const text = pieces.join("");
  if (!RIGHT_TO_LEFT.test(text)) return text;
  const isMostly =
    count(pieces, isRightToLeft) >= count(pieces, (piece) => directionOf(piece) === "L");
  const ordered = isMostly
    ? readFromRight(pieces)
    : turned(pieces, RIGHT_TO_LEFT_RUN, readFromRight);
  return ordered.join("").replace(AFTER_LATIN_WORD, " ");
}
