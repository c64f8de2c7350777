import { enclose } from "../formats/image/area.ts";
import { heightOf, widthOf } from "../layout/box.ts";
import { ASCENT, type Span } from "../layout/page-content.ts";
import { runsOf } from "../sequences.ts";
import { ILLEGIBLE, type Line, median, type ReadLine, type Word } from "./recognized.ts";

/** The layout's distances are made for text of about this many points. */
export const BODY_POINTS = 10;
// In font sizes.
const HEIGHT = { tall: 0.73, low: 0.53, descent: 0.21 };
/** A number that stands this far from the word before it is in another cell. */
export const NARROWEST_GUTTER = 0.65;
/** Sizes that are guessed from pixels and differ by less than this factor are one size. */
const SAME_SIZE = 1.2;
/** What Tesseract makes of a bullet. */
const BULLET = /^(?:[•·●▪■¢«»*®©]|[e®]?o|e)$/;
const UNSPACED_GAP =
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]) (?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/gu;

interface Measure {
  size: number;
  baseline: number;
}

/** From a word's box and the kinds of letter in it. */
function measureWord({ top, bottom, text }: Pick<Word, "top" | "bottom" | "text">): Measure {
  const descent = /[gjpqyQçą()[\]@|§]/.test(text)
    ? HEIGHT.descent
    : /[,;$/]/.test(text)
      ? HEIGHT.descent / 2
      : 0;
  const ascent = /^[acegm-su-z.,:-]+$/.test(text) ? HEIGHT.low : HEIGHT.tall;
  const size = (bottom - top) / (ascent + descent);
  return { size, baseline: bottom - descent * size };
}

/** The font size and the baseline of a line. Punctuation alone tells neither. */
export function measure(line: ReadLine): Measure | undefined {
  if (line.rotation) return { size: widthOf(line), baseline: line.bottom };
  if (line.words.length === 0) return measureWord({ ...line, text: ILLEGIBLE });
  const measures = line.words.filter(({ text }) => /[\p{L}\p{N}]/u.test(text)).map(measureWord);
  if (measures.length === 0) return undefined;
  return {
    size: median(measures.map(({ size }) => size)),
    baseline: median(measures.map(({ baseline }) => baseline)),
  };
}

/** The size of most of the text, in pixels. */
export function bodySize(lines: ReadLine[]): number {
  const sizes = lines.flatMap((line) => line.words.flatMap(() => measure(line)?.size ?? []));
  return sizes.length > 0 ? median(sizes) : BODY_POINTS;
}

/** For each size, that of the body if it is like it, or else the middle one of those that are. */
export function commonSizes(sizes: number[], body: number): Map<number, number> {
  const others = sizes.filter((size) => size > body * SAME_SIZE || size < body / SAME_SIZE);
  const groups = runsOf(
    others.sort((one, other) => one - other),
    (_, size, group) => size <= SAME_SIZE * (group[0] as number),
  );
  return new Map(groups.flatMap((group) => group.map((size) => [size, median(group)])));
}

/** The gap after it tells a bullet from the word or sign that it was read as. */
export function withBullet(words: Line): Line {
  const [first, second] = words;
  if (!first || !second || !BULLET.test(first.text)) return words;
  const isApart = second.left - first.right > 1.2 * widthOf(first);
  return isApart ? words.with(0, { ...first, text: "•", confidence: 1 }) : words;
}

/** The lines that were read, as a PDF's decoder would give them, but in pixels. */
export function toSpans(lines: ReadLine[], body: number): Span[] {
  const measures = lines.map(
    (line) =>
      measure(line) ?? {
        size: body,
        baseline: line.top + (heightOf(line) + HEIGHT.low * body) / 2,
      },
  );
  const sizes = commonSizes(
    measures.map(({ size }) => size),
    body,
  );
  return lines.map((line, index): Span => {
    const { size: measured, baseline } = measures[index] as Measure;
    const { words, rotation = 0, isBold = false } = line;
    const size = sizes.get(measured) ?? body;
    const style = { size, font: "", bold: isBold, colour: "" };
    const top = baseline - ASCENT * size;
    const level = rotation === 0 ? { top, bottom: top + size } : {};
    const text =
      words
        .map((word) => word.text)
        .join(" ")
        .replace(UNSPACED_GAP, "") || ILLEGIBLE;
    return {
      ...enclose(words.length > 0 ? words : [line]),
      ...level,
      text,
      style,
      rotation,
      endsWord: true,
    };
  });
}

/** Cuts a line of a slide or a screenshot where its numbers stand apart. */
export function toCells(line: ReadLine): ReadLine[] {
  const size = measure(line)?.size;
  if (!size || line.words.length === 0) return [line];
  return runsOf(
    withBullet(line.words),
    (previous, word) =>
      word.left - previous.right < NARROWEST_GUTTER * size || !/\d/.test(word.text),
  ).map((words) => ({ ...enclose(words), words }));
}
