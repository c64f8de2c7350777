import { type Area, enclose, overlap } from "../../formats/image/area.ts";
import { widen } from "../../formats/image/gray-image.ts";
import { centreX, heightOf, holdsCentre, overlapY, widthOf } from "../../layout/box.ts";
import { runsOf } from "../../sequences.ts";
import {
  charactersIn,
  confidenceOf,
  type Line,
  median,
  type ReadLine,
  TRUSTED,
  type Word,
} from "../recognized.ts";
import { measure, NARROWEST_GUTTER, withBullet } from "../to-spans.ts";
import type { BarePage } from "./bare-page.ts";

/** In font sizes: any space, and the widest to which justified text stretches all of a line's. */
const SPACE = { plain: 0.75, justified: 1.5 };
/** In the usual spaces of a page or a line, which a typewriter makes wide. */
const SPACES = { betweenWords: 1.8, beforeNumber: 1.5 };
const WORDS_OF_PROSE = 4;

const isWorded = ({ text }: Word): boolean => /[\p{L}\p{N}]/u.test(text);
const sizeOf = (words: Line): number =>
  measure({ ...enclose(words), words })?.size ?? heightOf(enclose(words));
/** In a script that is read from the right, each word stands to the left of the one before. */
const gapBetween = (one: Area, other: Area): number =>
  Math.max(other.left - one.right, one.left - other.right);

/** The gaps of a line that are surely spaces, in font sizes. */
function spacesIn(line: Line): number[] {
  const size = sizeOf(line);
  return line
    .flatMap((word, index) => {
      const previous = line[index - 1];
      return previous && /^\p{Ll}/u.test(word.text) ? gapBetween(previous, word) / size : [];
    })
    .filter((gap) => gap < SPACE.justified);
}

/** Tesseract also reads a label that runs up or down the page. */
function rotationOf(line: Line): number {
  const area = enclose(line);
  if (charactersIn(line) < 3 || heightOf(area) < 2 * widthOf(area)) return 0;
  return (line.at(-1)?.top ?? 0) > (line[0]?.top ?? 0) ? 90 : 270;
}

/** The width of a page's spaces, in font sizes. */
export const usualSpace = (lines: Line[]): number =>
  median(lines.flatMap((line) => (line.length > 1 ? spacesIn(line) : []))) || SPACE.plain / 2;

function cutLine(given: Line, usual: number, { rules }: BarePage): ReadLine[] {
  const rotation = rotationOf(given);
  if (rotation !== 0) {
    // A column of digits passes for such a label. It is left to be read as missed text.
    const isLabel =
      confidenceOf(given) >= TRUSTED && given.some(({ text }) => /\p{L}{3}/u.test(text));
    return isLabel ? [{ ...enclose(given), words: given, rotation }] : [];
  }
  const [area, size, spaces] = [enclose(given), sizeOf(given), spacesIn(given)];
  const isProse = spaces.length >= WORDS_OF_PROSE;
  const space = isProse ? median(spaces) : usual;
  const widest = {
    beforeWord: Math.max(SPACE[isProse ? "justified" : "plain"], SPACES.betweenWords * space),
    beforeNumber: Math.max(NARROWEST_GUTTER, SPACES.beforeNumber * space),
  };
  const walls = rules.filter((rule) => widthOf(rule) === 0 && overlapY(rule, area) > size / 2);
  const line = withBullet(given);
  return runsOf(line, (previous, word) => {
    if (walls.some(({ left }) => left > centreX(previous) && left < centreX(word))) return false;
    const most = size * widest[/\d/.test(word.text) ? "beforeNumber" : "beforeWord"];
    return previous.text === "•" || gapBetween(previous, word) < most;
  }).map((words) => ({ ...enclose(words), words }));
}

/** Cuts Tesseract's lines, which may run across cells and columns, at their gaps and at rules. */
export function toPhrases(given: Line[], page: BarePage): ReadLine[] {
  // It reads what is left of a wall as a bar, and makes up signs for a wide gap.
  const walls = page.rules
    .filter((rule) => widthOf(rule) === 0)
    .map((rule) => widen(rule, page.letterSize, page.image));
  const unwalled = (word: Word): Word =>
    word.text.includes("|") && walls.some((wall) => overlap(wall, word))
      ? { ...word, text: word.text.replace(/^\||\|$/g, "") }
      : word;
  const lines = given
    .map((line) =>
      line
        .map(unwalled)
        .filter(
          (word) =>
            isWorded(word) || (word.text && page.marks.some((mark) => holdsCentre(word, mark))),
        ),
    )
    .filter((line) => line.length > 0);
  const usual = usualSpace(lines);
  return lines.flatMap((line) => cutLine(line, usual, page));
}
