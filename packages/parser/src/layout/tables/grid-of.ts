import { count } from "../../sequences.ts";
import type { Rule, Span } from "../page-content.ts";
import { isCurrency, isValue } from "../text/figures.ts";
import type { Frame } from "./find-frames.ts";
import { TOUCHING } from "./join-rules.ts";

/** With this share of figures among its spans, a table shows its columns by their alignment. */
const MOSTLY_FIGURES = 0.4;

/** The rules of a frame that part its cells. Undefined if only alignment can tell the columns. */
export function gridOf(frame: Frame, spans: Span[]): Frame | undefined {
  const drawnWalls = frame.upright.filter(
    ({ isShade, left }) =>
      !isShade && left > frame.left + TOUCHING && left < frame.right - TOUCHING,
  );
  const figures = count(spans, ({ text }) => isValue(text) || isCurrency(text));
  // Stripes behind figures follow the cells of a layout, not the table's columns.
  if (figures >= MOSTLY_FIGURES * spans.length) return drawnWalls.length > 0 ? frame : undefined;
  if (drawnWalls.length === 0) return frame;
  // Behind words, a shade that reaches no drawn wall only highlights them.
  const partsCells = ({ isShade, left, right }: Rule): boolean =>
    !isShade ||
    drawnWalls.some((wall) => wall.left > left - TOUCHING && wall.left < right + TOUCHING);
  return {
    ...frame,
    level: frame.level.filter(partsCells),
    upright: frame.upright.filter(partsCells),
  };
}
