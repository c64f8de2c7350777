import { type Area, enclose, overlap } from "../../formats/image/area.ts";
import type { Mark } from "../../formats/image/find-marks.ts";
import { type GrayImage, shadesWithin } from "../../formats/image/gray-image.ts";
import type { Survey } from "../../formats/image/survey-page.ts";
import { heightOf, widthOf } from "../../layout/box.ts";
import type { ReadLine } from "../recognized.ts";

/** In letters. */
const SIZE = { least: 0.6, most: 2.5 };
/** In its own heights. A cross that stands nearer to other text is a letter or a product. */
const CLEARANCE = { tick: 0.35, cross: 1.2 };
/** A mark's box in five rows of five parts: `#` must hold ink, and `.` must not. */
const TICK = ["..??#", "..???", "?????", "????.", "???.."];
const CROSS = ["??.??", "?????", ".?#?.", "?????", "??.??"];

/** The ticks and crosses that stand in a page's cells and lists. Tesseract has no such characters. */
export function findTicks(
  image: GrayImage,
  { inkLevel, letterSize }: Pick<Survey, "inkLevel" | "letterSize">,
  marks: Mark[],
): ReadLine[] {
  function hasInk(mark: Area, [column, row]: [number, number], across = 1, down = 1): boolean {
    const x = (part: number): number => mark.left + Math.round((part * widthOf(mark)) / 5);
    const y = (part: number): number => mark.top + Math.round((part * heightOf(mark)) / 5);
    const part = { left: x(column), top: y(row), right: x(column + across), bottom: y(row + down) };
    return (shadesWithin(image, part)[0] ?? inkLevel) < inkLevel;
  }
  const fits = (mark: Area, pattern: string[]): boolean =>
    pattern.every((parts, row) =>
      [...parts].every(
        (part, column) => part === "?" || hasInk(mark, [column, row]) === (part === "#"),
      ),
    );
  const isClear = (mark: Area, clearance: number): boolean => {
    const reach = clearance * heightOf(mark);
    const near = { ...mark, left: mark.left - reach, right: mark.right + reach };
    return !marks.some((other) => other !== mark && overlap(other, near));
  };
  const shapes = marks.filter((mark) => {
    const [width, height] = [widthOf(mark), heightOf(mark)];
    const isSized = height >= SIZE.least * letterSize && height <= SIZE.most * letterSize;
    return (
      isSized &&
      width > 0.65 * height &&
      width < 1.5 * height &&
      mark.pixelCount < 0.6 * width * height
    );
  });
  // A tick has a short arm on its left, which a slash lacks.
  const ticks = shapes.filter(
    (mark) => fits(mark, TICK) && hasInk(mark, [0, 2], 1, 2) && isClear(mark, CLEARANCE.tick),
  );
  const reachesCorners = (mark: Area): boolean =>
    [0, 3].every((column) => [0, 4].every((row) => hasInk(mark, [column, row], 2)));
  const crosses = shapes.filter(
    (mark) => fits(mark, CROSS) && reachesCorners(mark) && isClear(mark, CLEARANCE.cross),
  );
  const lineOf = (mark: Area, text: string): ReadLine => {
    const area = enclose([mark]);
    return { ...area, words: [{ ...area, text, confidence: 1 }] };
  };
  // Without ticks beside it, a cross says yes as often as no.
  const cross = ticks.length > 0 ? "✗" : "X";
  return [...ticks.map((mark) => lineOf(mark, "✓")), ...crosses.map((mark) => lineOf(mark, cross))];
}
