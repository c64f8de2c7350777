import type { Area } from "../../formats/image/area.ts";
import { heightOf } from "../../layout/box.ts";
import type { Line } from "../recognized.ts";

/** A letter whose capital differs only in size, before one that has no ascender or descender. */
const AMBIGUOUS_START = /^[cosuvwxz][acemnorsuvwxz]/;
/** A capital is higher than a small letter by more than this. */
const LEAST_RISE = 1.2;

/** Tesseract often reads a lone "Cargo" as "cargo". The heights of its glyphs tell which it is. */
export function restoreCapitals(words: Line, glyphs: Area[]): Line {
  return words.map((word) => {
    if (!AMBIGUOUS_START.test(word.text)) return word;
    const own = glyphs.filter(({ left, right }) => right > word.left && left < word.right);
    const [first, second] = own.sort((one, other) => one.left - other.left);
    // Glyphs that touch are not letters one by one.
    if (!first || !second || first.right - first.left > 1.4 * heightOf(first)) return word;
    const rises = second.top - first.top > (LEAST_RISE - 1) * heightOf(second);
    if (!rises || own.length > word.text.length) return word;
    return { ...word, text: word.text.charAt(0).toUpperCase() + word.text.slice(1) };
  });
}
