import { count, gather, prevailing, runsOf } from "../../../../sequences.ts";
import type { Glyph, Ink } from "../paint/painting.ts";
import { COLUMN_BASELINE } from "../paint/text-cursor.ts";

const UPRIGHT_SCRIPT = /^[\u3000-\u9fff\uac00-\ud7af\uff00-\uffef]/;
// Distances are in font sizes.
const STEP = { least: 0.4, most: 1.35, aside: 0.3 };
/** One character, or a few digits that are set across the column. */
const WIDEST_CELL = 1.3;
/** Separates a column of text from a label that a table sets upright, one character a row. */
const SHORTEST_COLUMN = 8;
const TOP_OF_CHARACTER = 0.88;

function standsUnder(glyph: Glyph, above: Glyph | undefined): boolean {
  if (!above || glyph.text < "\u3000" || glyph.ink.font.isVertical) return false;
  const { size } = glyph.ink;
  const step = (glyph.y - above.y) / size;
  const isInColumn = Math.abs(glyph.x - above.x) < STEP.aside * size;
  return isInColumn && step > STEP.least && step < STEP.most && UPRIGHT_SCRIPT.test(glyph.text);
}

/** The columns of a passage on a page of level text, each as its glyphs, and the rest between them. */
function passagesOf(glyphs: Glyph[]): { glyphs: Glyph[]; isColumn: boolean }[] {
  let head: Glyph | undefined;
  return runsOf(glyphs, (above, glyph) => standsUnder(glyph, above)).map((run) => {
    const first = run[0] as Glyph;
    const { size } = first.ink;
    const carriesOn =
      head !== undefined &&
      UPRIGHT_SCRIPT.test(first.text) &&
      Math.abs(first.y - head.y) < STEP.least * size &&
      first.x < head.x;
    const isColumn = run.length >= SHORTEST_COLUMN || carriesOn;
    head = isColumn ? first : undefined;
    return { glyphs: run, isColumn };
  });
}

/**
 * Browsers and word processors set a column of Chinese or Japanese as single level characters. They
 * become text that runs downwards, as a vertical font's does.
 */
export function joinColumns(glyphs: Glyph[]): Glyph[] {
  const stacked = count(glyphs, (glyph, at) => at > 0 && standsUnder(glyph, glyphs[at - 1]));
  if (stacked > glyphs.length / 3) return turnDownwards(glyphs);
  if (stacked < SHORTEST_COLUMN - 1) return glyphs;
  return gather(passagesOf(glyphs), (part) =>
    part.isColumn ? turnDownwards(part.glyphs) : part.glyphs,
  );
}

function turnDownwards(glyphs: Glyph[]): Glyph[] {
  const upright = prevailing(
    glyphs.filter(({ text }) => UPRIGHT_SCRIPT.test(text)),
    ({ ink }) => ink.angle,
  );
  const turnedInks = new Map<Ink, Ink>();
  const pieces = runsOf(
    glyphs,
    (before, { ink, y }) =>
      ink.angle === before.ink.angle && Math.abs(y - before.y) < (STEP.least * ink.size) / 2,
  );
  return gather(pieces, (piece) => {
    const [{ x, y, ink }, last] = [piece[0] as Glyph, piece.at(-1) as Glyph];
    const right = last.x + last.width;
    // Latin words lie on their side, and so run downwards already.
    if (ink.angle !== upright || right - x > WIDEST_CELL * ink.size) return piece;
    const turned = turnedInks.get(ink) ?? { ...ink, angle: ink.angle + 90 };
    turnedInks.set(ink, turned);
    const text = piece.map((glyph) => glyph.text).join("");
    const across = COLUMN_BASELINE * ink.size - (x + right) / 2;
    return [{ text, x: y - TOP_OF_CHARACTER * ink.size, y: across, width: ink.size, ink: turned }];
  });
}
