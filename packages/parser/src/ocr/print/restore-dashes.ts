import { enclose, overlap } from "../../formats/image/area.ts";
import type { Mark } from "../../formats/image/find-marks.ts";
import { widen } from "../../formats/image/gray-image.ts";
import { centreY, heightOf, overlapX, widthOf } from "../../layout/box.ts";
import type { ReadLine } from "../recognized.ts";
import { bodySize } from "../to-spans.ts";
import type { PrintedPage } from "./read-as-print.ts";

/** In letters. */
const DASH = { shortest: 0.25, longest: 2, thickest: 0.25 };
/** In heights of a number: a sign stands closer to it than this, and a lone dash further off. */
const SIGN_GAP = 0.6;
const UNSIGNED_NUMBER = /^\p{Sc}?\d/u;

function isDash(mark: Mark, letterSize: number): boolean {
  const [width, height] = [widthOf(mark), heightOf(mark)];
  return (
    width >= Math.max(DASH.shortest * letterSize, 1.5 * height) &&
    width <= DASH.longest * letterSize &&
    height <= DASH.thickest * letterSize &&
    mark.pixelCount > 0.7 * width * height
  );
}

/** The dash that is so many font sizes long. */
const dashOf = (length: number): string => (length > 0.75 ? "—" : length > 0.37 ? "–" : "-");

const crossesMiddle = (dash: Mark, line: ReadLine): boolean =>
  Math.abs(centreY(dash) - centreY(line)) < 0.25 * heightOf(line);

/** Tesseract takes a minus sign, or a dash that stands for nothing, for a speck. Its shape tells it. */
export function restoreDashes({ lines, marks, letterSize, image }: PrintedPage): ReadLine[] {
  const restored = lines.map((line) => ({ ...line }));
  const lone: ReadLine[] = [];
  const size = bodySize(lines);
  for (const dash of marks.filter((mark) => isDash(mark, letterSize))) {
    const row = restored.filter((line) => line.words.length > 0 && crossesMiddle(dash, line));
    const near = row.filter((line) => overlapX(line, dash) > -SIGN_GAP * heightOf(line));
    const [line] = near;
    if (!line) {
      // The dashes of a broken line have each other for neighbours.
      const around = widen(dash, letterSize, image);
      const isFree = !marks.some((other) => other !== dash && overlap(other, around));
      const words = [{ ...enclose([dash]), text: dashOf(widthOf(dash) / size), confidence: 1 }];
      if (isFree && row.length > 0) lone.push({ ...enclose([dash]), words });
      continue;
    }
    const [first] = line.words;
    if (near.length > 1 || !first || !UNSIGNED_NUMBER.test(first.text) || dash.left > line.left + 2)
      continue;
    line.words = line.words.with(0, {
      ...first,
      ...enclose([first, dash]),
      text: `-${first.text}`,
    });
    line.left = Math.min(line.left, dash.left);
  }
  return [...restored, ...lone];
}
