import { enclose } from "../../formats/image/area.ts";
import { heightOf } from "../../layout/box.ts";
import { runsOf } from "../../layout/sequences.ts";
import { confidenceOf, type Line } from "../recognized.ts";
import type { ReadLine } from "./read-lines.ts";

const SURE = 0.87;
/** In heights of a line's words. */
const WIDEST_SPACE = 1;
/** A box that is higher still has taken in something that is no letter. */
const TALLEST = 1.8;

/** What another reading of an image is sure of, cut at its gutters and scaled to this one's size. */
export function surePhrases(lines: Line[], scale: number): ReadLine[] {
  return lines.flatMap((line) => {
    const scaled = line.map((word) => ({
      ...word,
      left: Math.floor(word.left * scale),
      top: Math.floor(word.top * scale),
      right: Math.ceil(word.right * scale),
      bottom: Math.ceil(word.bottom * scale),
    }));
    const height = scaled.map(heightOf).sort((one, other) => one - other)[line.length >> 1] ?? 0;
    return runsOf(scaled, (previous, word) => word.left - previous.right < WIDEST_SPACE * height)
      .filter((words) => words.some(({ text }) => /\p{L}{3}|\p{N}{2}/u.test(text)))
      .map((words) => ({ ...enclose(words), words }))
      .filter(
        (phrase) => confidenceOf(phrase.words) >= SURE && heightOf(phrase) < TALLEST * height,
      );
  });
}
