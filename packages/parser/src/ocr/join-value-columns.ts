import { enclose, shareLine } from "../formats/image/area.ts";
import type { Line, Paragraph } from "./recognized.ts";

const MOST_WORDS_IN_VALUE = 2;
const VALUE = /^(?:\P{L}*\d\P{L}*|[ivx]+|[\p{Sc}%])$/u;

/**
 * Moves values that stand alone to the end of the line on their left. Tesseract reads a column of
 * them as text of its own, after which nothing tells which row a value was in.
 */
export function joinValueColumns(paragraphs: Paragraph[]): Paragraph[] {
  const joined = paragraphs.map((paragraph) => paragraph.map((line) => [...line]));
  const values = joined.filter((paragraph) => paragraph.every(isValue)).flat();
  const lines = joined.flat();
  for (const value of values.sort((one, other) => enclose(one).left - enclose(other).left)) {
    lineLeftOf(value, lines)?.push(...value.splice(0));
  }
  return joined
    .map((paragraph) => paragraph.filter((line) => line.length > 0))
    .filter((paragraph) => paragraph.length > 0);
}

function isValue(line: Line): boolean {
  return line.length <= MOST_WORDS_IN_VALUE && line.every((word) => VALUE.test(word.text));
}

function lineLeftOf(value: Line, lines: Line[]): Line | undefined {
  const area = enclose(value);
  const endOf = (line: Line): number => line.at(-1)?.right ?? 0;
  return lines
    .filter((line) => line.length > 0 && endOf(line) <= area.left && shareLine(enclose(line), area))
    .sort((one, other) => endOf(other) - endOf(one))[0];
}
