import { best, count, flatten, gather, groupBy } from "../../sequences.ts";
import { type Box, boundsOf, centreX, centreY, overlapY, splitAtGaps, widthOf } from "../box.ts";
import type { Line, Row } from "../text/lines.ts";
import { isListMarker } from "../text/text-kinds.ts";
import { labelsCells } from "./labels-cells.ts";

/** The blank strip between two columns of text. */
export interface Gutter {
  x: number;
  top: number;
  bottom: number;
}

const NARROWEST_COLUMN = 6;
const FEWEST_FLOWING_LINES = 4;
/** In font sizes: a taller blank than this parts two texts, and not two paragraphs of one. */
const TALLEST_PARAGRAPH_GAP = 2.5;
/** Figures under this share of the text's size belong to something set apart from it. */
const SMALL_PRINT = 0.9;
/** A line that begins in the middle of a sentence, or in a script that has no capitals. */
const MID_SENTENCE = /^[\p{Ll}\p{Lo}]/u;

/** Lines that carry on a wide line above them: the mark of running text, and rare in tables. */
function flowingLines(rows: Row[]): Set<Line> {
  const flowing = new Set<Line>();
  rows.forEach((row, index) => {
    for (const line of row.lines) {
      const { size } = line.style;
      if (widthOf(line) < NARROWEST_COLUMN * size || !MID_SENTENCE.test(line.text)) continue;
      const isCarriedOn = (above: Line): boolean =>
        line.top - above.bottom < 1.3 * size &&
        Math.abs(above.left - line.left) < 3.5 * size &&
        above.right > line.right - 5 * size;
      const last = Math.max(0, index - 4);
      let at = index - 1;
      while (at >= last && !rows[at]?.lines.some(isCarriedOn)) at--;
      if (at >= last) flowing.add(line);
    }
  });
  return flowing;
}

/** Just outside the edges of running text. */
function candidatePositions(lines: Line[]): number[] {
  const starts = [...groupBy(lines, (line) => Math.round(line.left / 4)).values()];
  const ends = [...groupBy(lines, (line) => Math.round(line.right / 24)).values()];
  return [
    ...starts.filter((group) => group.length > 1).map((group) => boundsOf(group).left - 2),
    ...ends.filter((group) => group.length > 1).map((group) => boundsOf(group).right + 2),
  ];
}

/** The lengths of the vertical at `x` that nothing crosses. */
function clearStretches(x: number, boxes: Box[]): Gutter[] {
  const crossing = boxes.filter((box) => box.left < x && box.right > x);
  const obstacles = splitAtGaps(crossing, "y", 15).map(boundsOf);
  return [...obstacles, undefined].map((obstacle, index) => ({
    x,
    top: obstacles[index - 1]?.bottom ?? -Infinity,
    bottom: obstacle?.top ?? Infinity,
  }));
}

/** Whether rows of figures are labelled without the text beside them, and as dense as it is. */
function hasOwnLabels(figures: Line[], prose: Line[]): boolean {
  const labelled = count(
    splitAtGaps(figures, "y", -2),
    (row) => row.some((line) => line.isValue) && !best(row, (line) => -line.left)?.isValue,
  );
  return labelled >= Math.max(3, prose.length / 3);
}

/** Whether text flows around a table or a chart. A table's own column of remarks stops at each row. */
function flowsAround(prose: Line[], figures: Line[]): boolean {
  const bounds = boundsOf(figures);
  const beside = prose.filter((line) => overlapY(line, bounds) > 0 && line.style);
  const size = best(beside, widthOf)?.style.size ?? 0;
  // Less wide than a column, the figures are the marks of notes or the numbers of lines.
  if (widthOf(bounds) < NARROWEST_COLUMN * size) return false;
  if (splitAtGaps(beside, "y", TALLEST_PARAGRAPH_GAP * size).length !== 1) return false;
  const smaller = count(figures, (line) => line.isValue && line.style.size < SMALL_PRINT * size);
  return smaller > figures.length / 2 || hasOwnLabels(figures, beside);
}

/**
 * Whether running text stands beside something that is read on its own. Terms with their
 * definitions are not: they are narrow, and each is level with a line of its definition. Nor are
 * a list's bullets or numbers.
 */
function standsAlone(other: Box[], prose: Line[]): boolean {
  if (other.every((box) => "text" in box && isListMarker((box as Line).text))) return false;
  const isLevel = (box: Box): boolean => prose.some((line) => Math.abs(line.top - box.top) < 1.5);
  const hasOwnLeading = (): boolean => count(other, isLevel) < other.length / 2;
  if (count(other, (box) => (box as Line).isValue) > other.length / 2)
    return hasOwnLeading() && flowsAround(prose, other as Line[]);
  if (widthOf(boundsOf(other)) > 0.6 * widthOf(boundsOf(prose))) return true;
  return other.length >= 3 && hasOwnLeading();
}

/** In a table of sentences both sides start afresh, level with each other, row after row. */
function startsRowByRow([left = [], right = []]: Box[][], flowing: Set<Box>): boolean {
  const onRight = new Set(right);
  const bands = splitAtGaps([...left, ...right], "y", 4);
  const rows = count(bands, (band) => {
    const one = band.find((box) => !onRight.has(box));
    const other = band.find((box) => onRight.has(box));
    return (
      one && other && !flowing.has(one) && !flowing.has(other) && Math.abs(one.top - other.top) < 2
    );
  });
  return rows >= 3 && rows >= bands.length * 0.6;
}

function partsColumns(sides: Box[][], flowing: Set<Box>): boolean {
  const [left = [], right = []] = sides;
  const [onLeft = 0, onRight = 0] = sides.map((side) => count(side, (box) => flowing.has(box)));
  if (left.length === 0 || right.length === 0) return false;
  if (onLeft >= Math.max(2, left.length / 8) && onRight >= Math.max(2, right.length / 8))
    return true;
  const [prose, other] = onLeft > onRight ? [left, right] : [right, left];
  const isProse = Math.max(onLeft, onRight) >= Math.max(4, prose.length * 0.35);
  return isProse && standsAlone(other, prose as Line[]);
}

/** Ends a gutter where both columns stop together, so that what follows is read after both. */
function endWithColumns(gutter: Gutter, sides: Box[][]): Gutter {
  const shorterEnd = boundsOf(sides[1] ?? []).bottom;
  const bands = splitAtGaps(flatten(sides), "y", 14).map(boundsOf);
  const last = bands.find((band) => band.bottom >= shorterEnd);
  const endsTogether = last && last.bottom - shorterEnd < 30;
  return endsTogether ? { ...gutter, bottom: last.bottom } : gutter;
}

/** The tallest gutter between columns of running text. Tables and level rules may block one. */
export function findGutter(rows: Row[], tables: Box[], rules: Box[]): Gutter | undefined {
  const lefts = rows.map((row) => row.lines.at(-1)?.left ?? 0);
  const firstEnd = Math.min(...rows.map((row) => row.lines[0]?.right ?? 0));
  if (tables.length === 0 && !lefts.some((left) => left > firstEnd)) return undefined;
  const flowing = flowingLines(rows);
  if (flowing.size < FEWEST_FLOWING_LINES) return undefined;
  const lines = gather(rows, (row) => row.lines);
  const content = [...lines, ...tables];
  const obstacles = [...content, ...rules];
  const prose = [...flowing];
  const positions = candidatePositions(prose).filter(
    (x) =>
      count(prose, ({ left, right }) => left >= x || right <= x) >= FEWEST_FLOWING_LINES &&
      content.some(({ left }) => left >= x) &&
      content.some(({ right }) => right <= x),
  );
  const isBeside = (box: Box, { top, bottom }: Gutter): boolean =>
    centreY(box) > top && centreY(box) < bottom;
  const gutters = gather(positions, (x) => clearStretches(x, obstacles)).filter(
    (gutter) => count(prose, (line) => isBeside(line, gutter)) >= FEWEST_FLOWING_LINES,
  );
  const found = gather(gutters, (gutter) => {
    const beside = content.filter((box) => isBeside(box, gutter));
    const sides = [
      beside.filter((box) => centreX(box) < gutter.x),
      beside.filter((box) => centreX(box) >= gutter.x),
    ];
    if (!partsColumns(sides, flowing) || startsRowByRow(sides, flowing)) return [];
    // A table's rules cut its gutter into a piece for each row.
    const whole =
      clearStretches(gutter.x, content).find(({ bottom }) => bottom >= gutter.bottom) ?? gutter;
    const [left = [], right = []] = [true, false].map((isLeft) =>
      lines.filter((line) => isBeside(line, whole) && centreX(line) < gutter.x === isLeft),
    );
    const flowsIn = (side: Line[]): number => count(side, (line) => flowing.has(line));
    if (flowsIn(left) > flowsIn(right) ? labelsCells(right, left) : labelsCells(left, right))
      return [];
    const { top, bottom } = boundsOf(beside);
    return [{ gutter: endWithColumns(gutter, sides), height: bottom - top }];
  });
  return best(found, ({ height }) => height)?.gutter;
}
