import { flatten } from "../sequences.ts";
import { type Box, boundsOf } from "./box.ts";
import type { Line } from "./text/lines.ts";

interface Found extends Box {
  /** The name of the rule that made it. */
  rule: string;
}

/** Lines that are read as one: a paragraph, a list item or a heading. */
export interface TextArea extends Found {
  kind: "text";
  lines: Line[];
  /** Pieces that only happen to share a baseline, or a stamp: never a heading. */
  isLoose?: boolean;
  /** A running header or footer, or a turned label. */
  isAside?: boolean;
  isCode?: boolean;
  /** Where its paragraph goes on, outside its own box. */
  rest?: TextArea[];
}

/** Rows of cells, each with its lines from the top down. */
export type CellGrid = Line[][][];

export interface TableArea extends Found {
  kind: "table";
  rows: CellGrid;
  /** For each row, the columns that a merged cell above it covers. */
  merged?: number[][];
  /** Whether a sentence runs on from one row into the next, so that one of them has it wrongly. */
  cutsSentences?: boolean;
}

export type Area = TextArea | TableArea;

export function textArea(rule: string, lines: Line[], bounds = boundsOf(lines)): TextArea {
  const { left, top, right, bottom } = bounds;
  return { kind: "text", rule, left, top, right, bottom, lines };
}

export function tableArea(rule: string, rows: CellGrid, bounds: Box): TableArea {
  const { left, top, right, bottom } = bounds;
  return { kind: "table", rule, left, top, right, bottom, rows };
}

export function linesOf(area: Area): Line[] {
  return area.kind === "text" ? area.lines : flatten(flatten(area.rows));
}
