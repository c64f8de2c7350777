import { type Box, overlapX, widthOf } from "../box.ts";
import type { Rule } from "../page-content.ts";

export interface Rules {
  /** From the top down. */
  level: Rule[];
  /** From left to right. */
  upright: Rule[];
}

/** Lines this close, in points, look like one line or like lines that meet. */
export const TOUCHING = 3;
/** A rule over this share of a table's width parts rows; a shorter one underlines a sum or a header. */
const ROW_RULE = 0.6;
/** In points: anything shorter is a corner, a tick or a dot. */
const SHORTEST_RULE = 6;
/** The share of a table's width that a rule across it has; the rest is its cells' padding. */
const FULL_WIDTH = 0.9;

export const crossesTable = (rule: Box, table: Box): boolean =>
  overlapX(rule, table) > FULL_WIDTH * widthOf(table);

/** A piece of a line, whichever way it runs. */
interface Segment {
  start: number;
  end: number;
  /** Its least and greatest position across its direction. */
  low: number;
  high: number;
  /** How much of it is drawn, and not only the edge of a shade. */
  drawn: number;
}

function joinSegments(pieces: Segment[]): Segment[] {
  pieces.sort((one, other) => one.low - other.low);
  const joined: Segment[] = [];
  for (let first = 0, next = 0; first < pieces.length; first = next) {
    const limit = (pieces[first] as Segment).low + TOUCHING;
    do next++;
    while ((pieces[next]?.low ?? Infinity) <= limit);
    let line: Segment | undefined;
    for (const piece of pieces.slice(first, next).sort((one, other) => one.start - other.start)) {
      if (line && piece.start - line.end <= TOUCHING) {
        line.end = Math.max(line.end, piece.end);
        line.low = Math.min(line.low, piece.low);
        line.high = Math.max(line.high, piece.high);
        line.drawn += piece.drawn;
      } else {
        line = piece;
        joined.push(line);
      }
    }
  }
  return joined.filter(({ start, end }) => end - start >= SHORTEST_RULE);
}

function toRule({ start, end, low, high, drawn }: Segment, isLevel: boolean): Rule {
  const middle = (low + high) / 2;
  const isShade = drawn < (end - start) / 2;
  return isLevel
    ? { left: start, top: middle, right: end, bottom: middle, isShade }
    : { left: middle, top: start, right: middle, bottom: end, isShade };
}

/** Makes whole lines of the dashes, doubled strokes and cell borders that they are drawn with. */
export function joinRules(pieces: Rule[]): Rules {
  const level: Segment[] = [];
  const upright: Segment[] = [];
  for (const { left, top, right, bottom, isShade } of pieces) {
    const width = right - left;
    const height = bottom - top;
    const drawn = isShade ? 0 : Math.max(width, height);
    if (width > height) level.push({ start: left, end: right, low: top, high: bottom, drawn });
    if (height > width) upright.push({ start: top, end: bottom, low: left, high: right, drawn });
  }
  return {
    level: joinSegments(level)
      .map((segment) => toRule(segment, true))
      .sort((one, other) => one.top - other.top),
    upright: joinSegments(upright).map((segment) => toRule(segment, false)),
  };
}

export function rowRulesOf(table: Box, levelRules: Box[]): Box[] {
  return levelRules.filter((rule) => overlapX(rule, table) > ROW_RULE * widthOf(table));
}
