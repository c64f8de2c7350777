import { type Area, enclose, shareLine } from "../../formats/image/area.ts";
import { byLeft, centreX, centreY, heightOf, widthOf } from "../../layout/box.ts";
import type { Line, ReadLine, Word } from "../recognized.ts";
import { bodySize } from "../to-spans.ts";
import { usualSpace } from "./to-phrases.ts";

/** In spaces: a digit stands closer than this to its point or comma. */
const WIDEST_GAP = 0.7;

/** Joins the numbers that Tesseract parted at a point or a comma, which it may also have missed. */
export function joinNumbers(lines: ReadLine[], marks: Area[]): ReadLine[] {
  const size = bodySize(lines);
  const widest = WIDEST_GAP * size * usualSpace(lines.map(({ words }) => words));

  function joined(last: Word | undefined, word: Word | undefined): Word | undefined {
    if (!last || !word || !/\d[.,]?$/.test(last.text) || !/^\d/.test(word.text)) return undefined;
    if (!shareLine(last, word) || word.left - last.right > size || word.left < centreX(last))
      return undefined;
    const mark = marks.find(
      (mark) =>
        heightOf(mark) < heightOf(word) / 2 &&
        centreY(mark) > word.top + 0.65 * heightOf(word) &&
        mark.top < word.bottom &&
        centreX(mark) < word.left &&
        word.left - mark.right < widest,
    );
    if (!mark) return undefined;
    const missed = heightOf(mark) > 1.4 * widthOf(mark) ? "," : ".";
    const text = last.text + (/\d$/.test(last.text) ? missed : "") + word.text;
    return {
      ...enclose([last, word]),
      text,
      confidence: Math.min(last.confidence, word.confidence),
      hasUnsureSign: last.hasUnsureSign || word.hasUnsureSign,
    };
  }

  function append(words: Line, word: Word): Line {
    const whole = joined(words.at(-1), word);
    return whole ? words.with(-1, whole) : [...words, word];
  }

  const result: ReadLine[] = [];
  for (const line of lines.toSorted(byLeft)) {
    const start = result.find(({ words }) => joined(words.at(-1), line.words[0]));
    const words = line.words.reduce(append, start?.words ?? []);
    if (start) Object.assign(start, enclose([start, line]), { words });
    else result.push({ ...line, words });
  }
  return result;
}
