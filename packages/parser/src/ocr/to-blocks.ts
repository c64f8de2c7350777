import type { Block } from "../model/blocks.ts";
import { type Region, wordsOf } from "./read-regions.ts";
import { charactersIn, confidenceOf, type Line } from "./recognized.ts";

export const ILLEGIBLE = "[illegible]";
const REPEATED_ILLEGIBLE = /\[illegible\](?:\s+\[illegible\])+/g;
/** What Tesseract makes of a bullet. */
const BULLET = /^(?:[•·●▪■¢«»*®©]|[e®]?o|e)$/;
const LIST_MARKER = /^(?:- |\(?(?:\d{1,3}|[a-z])[.)] )/;
const UNSPACED_GAP =
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]) (?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])/gu;
const BROKEN_WORD = /(?<!\p{L})(\p{L}*\p{Ll})-\n(\p{Ll}+)/gu;
/** Rows with no rule between them have short values, unlike a row of wrapped sentences. */
const MOST_WORDS_IN_VALUE = 3;

/** Makes blocks of what was read. A line below `leastConfidence` appears as illegible. */
export function toBlocks(regions: Region[], leastConfidence: number): Block[] {
  const vocabulary = new Set(regions.flatMap(wordsOf).map((word) => word.text.toLowerCase()));
  const textOf = (line: Line): string => lineText(line, leastConfidence);
  const mend = (text: string): string => tidyText(mendBrokenWords(text, vocabulary));
  const cellText = (lines: Line[]): string =>
    mend(lines.map(textOf).join("\n")).replaceAll("\n", " ");
  const blocks = regions.map(
    (region): Block =>
      "rows" in region
        ? {
            kind: "table",
            rows: region.rows.flatMap(splitUnruledRows).map((cells) => cells.map(cellText)),
          }
        : { kind: "paragraph", text: mend(paragraphText(region.lines, region.area.right, textOf)) },
  );
  const says = (block: Block | undefined, text: string): boolean =>
    block?.kind === "paragraph" && block.text === text;
  return blocks
    .filter((block) => !says(block, ""))
    .filter((block, index, kept) => !(says(block, ILLEGIBLE) && says(kept[index - 1], ILLEGIBLE)));
}

export function tidyText(text: string): string {
  return text.replace(REPEATED_ILLEGIBLE, ILLEGIBLE).replace(UNSPACED_GAP, "").trim();
}

export function lineText(line: Line, leastConfidence: number): string {
  const texts = line.map((word) => word.text);
  const text = (opensWithBullet(line) ? texts.with(0, "-") : texts).join(" ");
  if (confidenceOf(line) >= leastConfidence) return text;
  const isSpeck = charactersIn(line) <= 2 && !/\d/.test(text);
  return isSpeck ? "" : ILLEGIBLE;
}

/** The gap after it tells a bullet from the word or sign that it was read as. */
function opensWithBullet([first, second]: Line): boolean {
  if (!first || !second || !BULLET.test(first.text)) return false;
  return second.left - first.right > 1.2 * (first.right - first.left);
}

/** Joins the lines that only wrapped. A line that stops short, or a list item, keeps its break. */
function paragraphText(lines: Line[], right: number, textOf: (line: Line) => string): string {
  let text = "";
  let room = 0;
  for (const line of lines) {
    const [first] = line;
    const written = textOf(line);
    if (!first || written === "") continue;
    const hadRoom = room > first.right - first.left + (first.bottom - first.top);
    const keepsBreak =
      hadRoom || LIST_MARKER.test(written) || hasColumns(line) || /\p{L}-$/u.test(text);
    text += (keepsBreak ? "\n" : " ") + written;
    room = hasColumns(line) ? Number.POSITIVE_INFINITY : right - (line.at(-1)?.right ?? right);
  }
  return text;
}

/** Whether a line is a row of values with wide gaps between them. */
function hasColumns(line: Line): boolean {
  const height = Math.max(...line.map((word) => word.bottom - word.top));
  return line.some((word, index) => word.left - (line[index - 1]?.right ?? word.left) > 2 * height);
}

/** Drops the hyphen of a word that a line's end broke, unless the page has it with one. */
function mendBrokenWords(text: string, vocabulary: Set<string>): string {
  return text.replace(BROKEN_WORD, (_whole, start: string, end: string) => {
    const has = (word: string): boolean => vocabulary.has(word.toLowerCase());
    const isCompound =
      has(`${start}-${end}`) || (start.length > 3 && has(start) && !has(start + end));
    return isCompound ? `${start}-${end}` : start + end;
  });
}

/** Several lines of short values in every filled cell are rows that have no rule between them. */
function splitUnruledRows(cells: Line[][]): Line[][][] {
  const filled = cells.filter((lines) => lines.length > 0);
  const count = filled[0]?.length ?? 0;
  const isEven = filled.length > 1 && count > 2 && filled.every((lines) => lines.length === count);
  const hasValues = filled.some((lines) =>
    lines.every(
      (line) => line.length <= MOST_WORDS_IN_VALUE && line.some(({ text }) => /\d/.test(text)),
    ),
  );
  if (!isEven || !hasValues) return [cells];
  return Array.from({ length: count }, (_, row) => cells.map((lines) => lines.slice(row, row + 1)));
}
