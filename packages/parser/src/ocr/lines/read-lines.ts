import { type Area, shareLine } from "../../formats/image/area.ts";
import { heightOf, overlapX, overlapY, widthOf } from "../../layout/box.ts";
import { sum } from "../../sequences.ts";
import type { Engine } from "../engine.ts";
import { charactersIn, confidenceOf, type Line, type ReadLine } from "../recognized.ts";
import type { Candidate } from "./find-lines.ts";
import { readLine } from "./read-line.ts";

/** Chance makes short words of any shape, so they need more confidence than long ones. */
const LEAST_CONFIDENCE = [
  { characters: 1, confidence: 0.8 },
  { characters: 3, confidence: 0.6 },
  { characters: Number.POSITIVE_INFINITY, confidence: 0.45 },
];
/** In heights of its line. A reading with fewer characters than fit has passed over some. */
const WIDEST_CHARACTER = 1.5;
/** A lone stroke that is narrower is a tick on an axis, and no `1`. */
const NARROWEST_CHARACTER = 0.28;
/** This many glyphs in a row are text, even if they cannot be read. */
const GLYPHS_OF_PASSAGE = 10;
/** So many failures mean that what is left, which is less like text still, is a photograph's grain. */
const MOST_FAILURES = 80;
/** A screen full of cells must be done within a page's deadline, so later lines get a single try. */
const THOROUGH_READINGS = 200;
const MOST_READINGS = 1200;
/** With this many words in a row, Tesseract's own layout has had enough to go by. */
const WORDS_OF_PROSE = 3;

const sizeOf = ({ left, top, right, bottom }: Area): number => (right - left) * (bottom - top);

function covers(one: Area, other: Area): boolean {
  const [width, height] = [overlapX(one, other), overlapY(one, other)];
  if (heightOf(one) > 6 * heightOf(other)) return false;
  return width > 0 && width * height > 0.4 * Math.min(sizeOf(one), sizeOf(other));
}

export function isBelievable(words: Line, candidate: Candidate, read: ReadLine[]): boolean {
  const text = words.map((word) => word.text).join("");
  const characters = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  const least = LEAST_CONFIDENCE.find((rule) => characters <= rule.characters)?.confidence ?? 1;
  if (characters === 0 || confidenceOf(words) < least) return false;
  if (widthOf(candidate) > WIDEST_CHARACTER * text.length * heightOf(candidate)) return false;
  if (characters > 1 || candidate.glyphs.length > 1) return true;
  if (widthOf(candidate) < NARROWEST_CHARACTER * heightOf(candidate)) return false;
  // An icon or a tick is read as a character too, but is seldom as high as the text beside it.
  const alike = read.filter((line) => {
    const ratio = heightOf(candidate) / heightOf(line);
    return ratio > 0.65 && ratio < 1.15;
  });
  return /\p{N}/u.test(text) ? alike.length > 0 : alike.some((line) => shareLine(line, candidate));
}

/** The hole in an `o` is a mark of the other layer. */
function isHole(candidate: Candidate, candidates: Candidate[]): boolean {
  const isAround = (line: Candidate): boolean =>
    line.layer !== candidate.layer &&
    line.glyphs.length > candidate.glyphs.length &&
    sizeOf(line) > sizeOf(candidate) &&
    covers(line, candidate);
  return candidate.glyphs.length < 3 && candidates.some(isAround);
}

/** Long lines come first, and single marks last. A line precedes the holes in its own letters. */
function byPromise(one: Candidate, other: Candidate): number {
  const promise = (line: Candidate): number =>
    Math.min(line.glyphs.length, 3) * 1e6 + (line.right - line.left);
  return promise(other) - promise(one);
}

/**
 * Reads each candidate on its own, unless something that was read lies there already. Of the `known`
 * phrases, prose stands unless a longer line holds it, and the others fill what stays unread.
 */
export async function readLines(
  engine: Engine,
  candidates: Candidate[],
  known: ReadLine[],
): Promise<ReadLine[]> {
  let prose = known.filter(({ words }) => words.length >= WORDS_OF_PROSE);
  const read: ReadLine[] = [];
  const illegible: ReadLine[] = [];
  let [readings, failures] = [0, 0];
  for (const candidate of candidates.toSorted(byPromise)) {
    if (read.some((line) => covers(line, candidate)) || isHole(candidate, candidates)) continue;
    const held = prose.filter((line) => covers(line, candidate));
    if (sum(held, widthOf) > widthOf(candidate) - heightOf(candidate) && held.length > 0) continue;
    const isSpent = failures >= MOST_FAILURES || ++readings > MOST_READINGS;
    const words = isSpent ? [] : await readLine(engine, candidate, readings <= THOROUGH_READINGS);
    const { left, top, right, bottom, glyphs } = candidate;
    const heldCharacters = sum(held, (line) => charactersIn(line.words));
    const rivals = known.filter(
      (line) => covers(line, candidate) && widthOf(line) > widthOf(candidate) / 2,
    );
    // What is known and surer stays, as a border beside a cell is easily read as a `1`.
    if (
      rivals.some(
        (line) =>
          confidenceOf(line.words) > confidenceOf(words) + 0.1 &&
          widthOf(candidate) - widthOf(line) < heightOf(line),
      )
    )
      continue;
    if (
      isBelievable(words, candidate, [...read, ...prose]) &&
      charactersIn(words) > heldCharacters
    ) {
      read.push({ left, top, right, bottom, words });
      prose = prose.filter((line) => !held.includes(line));
      continue;
    }
    failures++;
    const length = isSpent ? glyphs.length : Math.min(glyphs.length, charactersIn(words));
    if (length >= GLYPHS_OF_PASSAGE) illegible.push({ left, top, right, bottom, words: [] });
  }
  const all = [...read, ...prose];
  for (const line of [...known, ...illegible]) {
    if (!all.some((other) => covers(other, line))) all.push(line);
  }
  return all;
}
