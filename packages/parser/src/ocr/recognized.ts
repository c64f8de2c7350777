import type { Area } from "../formats/image/area.ts";
import type { Field, Rule } from "../layout/page-content.ts";
import type { Frame } from "./frame.ts";

export interface Word extends Area {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  /** Whether one of its characters may be a currency sign that was read as something else. */
  hasUnsureSign?: boolean;
}

/** Below this confidence, a reading is mostly guesswork. */
export const TRUSTED = 0.7;

export const ILLEGIBLE = "[illegible]";

/** Words that follow each other. Text that could not be read has none. */
export interface ReadLine extends Area {
  words: Line;
  isBold?: boolean;
  /** In degrees, clockwise. */
  rotation?: number;
}

/** What OCR found on a page, in pixels and before any layout. */
export interface ReadPage {
  frame: Frame;
  lines: ReadLine[];
  rules: Rule[];
  checkBoxes: Field[];
  drawings: Area[];
  /** From 0 to 1. */
  confidence: number;
  languages: string[];
}

export type Line = Word[];
export type Paragraph = Line[];

/** Reads Tesseract's table of words, in which a row of level 3 opens a paragraph and 4 a line. */
export function paragraphsOfTsv(tsv: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const row of tsv.split("\n")) {
    const fields = row.split("\t");
    const [left = 0, top = 0, width = 0, height = 0, percent = 0] = fields.slice(6).map(Number);
    const text = fields[11]?.trim();
    if (fields[0] === "3") paragraphs.push([]);
    else if (fields[0] === "4") paragraphs.at(-1)?.push([]);
    else if (text) {
      const area = { left, top, right: left + width, bottom: top + height };
      paragraphs
        .at(-1)
        ?.at(-1)
        ?.push({ ...area, text, confidence: percent / 100 });
    }
  }
  return paragraphs
    .map((lines) => lines.filter((line) => line.length > 0))
    .filter((lines) => lines.length > 0);
}

export function charactersIn(words: Word[]): number {
  return words.reduce((sum, word) => sum + word.text.length, 0);
}

/** The mean over characters, so that specks read as words weigh little. */
export function confidenceOf(words: Word[]): number {
  const weighted = words.reduce((sum, word) => sum + word.confidence * word.text.length, 0);
  return words.length > 0 ? weighted / charactersIn(words) : 0;
}

/** The middle one of some values, or 0 of none. */
export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? 0;
}
