import { enclose, overlap, shareLine } from "../../formats/image/area.ts";
import { widen } from "../../formats/image/gray-image.ts";
import { heightOf, holdsCentre, widthOf } from "../../layout/box.ts";
import type { Engine } from "../engine.ts";
import { type Candidate, findLines } from "../lines/find-lines.ts";
import { readLine } from "../lines/read-line.ts";
import { isBelievable } from "../lines/read-lines.ts";
import { charactersIn, confidenceOf, type ReadLine } from "../recognized.ts";
import { isGlyph } from "./bare-page.ts";
import type { PrintedPage } from "./read-as-print.ts";

/** In letters. */
const LOWEST_LINE = 0.6;
/** More unread marks than this are the grain of a picture. */
const MOST_MARKS = 2500;
/** A page full of cells must be done within its deadline, so later ones get a single try. */
const READINGS = { thorough: 150, most: 500 };
const SURE = 0.85;
/** A longer phrase is prose, which Tesseract reads well in its place. */
const MOST_WORDS_OF_CELL = 3;
/** Ink that is this many times as wide as it is high is text, even if it cannot be read. */
const WIDTH_OF_WORD = 2;

/** Whether a short phrase is doubtful, or has fewer characters than it has marks. */
function isUnsure(phrase: ReadLine, { marks, letterSize }: PrintedPage): boolean {
  if (phrase.words.length > MOST_WORDS_OF_CELL || phrase.rotation) return false;
  if (confidenceOf(phrase.words) < SURE) return true;
  if (phrase.words.some(({ text }) => !/^[\d.,()$+-]+$/.test(text))) return false;
  const area = {
    ...phrase,
    left: phrase.left - letterSize / 2,
    right: phrase.right + letterSize / 2,
  };
  return marks.filter((mark) => holdsCentre(area, mark)).length > charactersIn(phrase.words);
}

/** Whether unread ink stands as text does: as long as a word, or in a row of other text. */
function looksLikeText(
  ink: Candidate,
  read: ReadLine[],
  { drawings, letterSize }: PrintedPage,
): boolean {
  if (heightOf(ink) < LOWEST_LINE * letterSize) return false;
  if (drawings.some((drawing) => overlap(drawing, ink))) return false;
  if (widthOf(ink) >= WIDTH_OF_WORD * heightOf(ink)) return true;
  return read.some(
    (line) =>
      shareLine(line, ink) &&
      heightOf(ink) > 0.65 * heightOf(line) &&
      heightOf(ink) < 1.5 * heightOf(line),
  );
}

/**
 * Reads on their own the letters that lie in no sure phrase. Tesseract's layout analysis passes
 * over short isolated text, such as a column of quantities, and does not say so. What still cannot
 * be read becomes a line without words.
 */
export async function readMissedText(engine: Engine, page: PrintedPage): Promise<ReadLine[]> {
  const { image, marks, letterSize, lines: phrases } = page;
  const unsure = new Set(phrases.filter((phrase) => isUnsure(phrase, page)));
  const read = phrases.filter((phrase) => !unsure.has(phrase));
  const covered = read.map((phrase) => widen(phrase, letterSize / 8, image));
  const glyphs = marks.filter(
    (mark) => isGlyph(mark, letterSize) && !covered.some((area) => holdsCentre(area, mark)),
  );
  if (glyphs.length > MOST_MARKS) return phrases;
  const candidates = findLines({ image, ink: image, glyphs })
    .filter((line) => heightOf(line) >= LOWEST_LINE * letterSize)
    .sort((one, other) => widthOf(other) - widthOf(one));
  const illegible: ReadLine[] = [];
  for (const [index, candidate] of candidates.entries()) {
    const words =
      index < READINGS.most ? await readLine(engine, candidate, index < READINGS.thorough) : [];
    const rivals = [...unsure].filter(
      (phrase) => overlap(phrase, candidate) && shareLine(phrase, candidate),
    );
    const earlier = rivals.flatMap((phrase) => phrase.words);
    const isFuller = charactersIn(words) > charactersIn(earlier) && confidenceOf(words) >= SURE;
    const isBetter = isFuller || confidenceOf(words) > confidenceOf(earlier);
    const isWhole = rivals.every(
      (phrase) => widthOf(enclose([phrase, candidate])) < widthOf(candidate) + letterSize,
    );
    if (isBetter && isWhole && isBelievable(words, candidate, read)) {
      read.push({ ...enclose([candidate]), words });
      for (const rival of rivals) unsure.delete(rival);
    } else if (rivals.length === 0 && looksLikeText(candidate, phrases, page)) {
      illegible.push({ ...enclose([candidate]), words: [] });
    }
  }
  return [...read, ...unsure, ...illegible];
}
