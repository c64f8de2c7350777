import { count, flatten, gather, groupBy, runsOf, without } from "../../sequences.ts";
import { type TableArea, tableArea } from "../areas.ts";
import { type Box, boundsOf, centreX, centreY, overlapX } from "../box.ts";
import type { Line, Row } from "../text/lines.ts";
import { isCaption, isListMarker, startsInLowerCase } from "../text/text-kinds.ts";
import { isRefused } from "../trace.ts";
import { gridOfRows } from "./find-aligned-tables.ts";
import { findColumnEdges } from "./find-column-edges.ts";
import { isAddressBlock, isAmongDrawings } from "./is-false-table.ts";
import { TOUCHING } from "./join-rules.ts";
import { spansColumns } from "./to-strips.ts";

// A barred table has level rules of one length, and too few or too narrow columns to show it otherwise.

/** More lines between two rules are a passage of text, unless they are the whole body. */
const MOST_LINES_IN_ROW = 3;
/** In font sizes: rules that are further from their text belong to the page. */
const FARTHEST_RULE = 2;
/** With one column, fewer rows are a title and some boxed text. */
const FEWEST_LISTED = 5;
/** More rules than this are a drawing's. */
const MOST_RULES = 300;

/** The rows between two rules. */
type Band = Row[];

/** A band is empty unless its rules hold it closely. */
function bandsBetween(stack: Box[], rows: Row[]): Band[] {
  return stack.slice(1).map((floor, at) => {
    const ceiling = stack[at] as Box;
    const band = rows.filter(
      (row) => centreY(row) > ceiling.top && centreY(row) < floor.top && overlapX(row, floor) > 0,
    );
    const { left, top, right, bottom } = boundsOf(band);
    const reach = FARTHEST_RULE * (band[0]?.size ?? 0);
    const isHeld =
      left > floor.left - TOUCHING &&
      right < floor.right + TOUCHING &&
      top - ceiling.top < reach &&
      floor.top - bottom < reach;
    return isHeld && !isCaption(band[0]?.lines[0]?.text ?? "") ? band : [];
  });
}

const isBold = ({ lines }: Row): boolean => lines.every(({ style }) => style.bold);

/** With no rule under it, a header shows itself by its weight and its columns. */
function withHeaderApart(bands: Band[]): Band[] {
  const [[header, ...body] = [], second] = bands;
  if (!header || second || header.lines.length < 2 || body.length < 2) return bands;
  return isBold(header) && !body.some(isBold) ? [[header], body] : bands;
}

function standInLine(lines: Line[]): boolean {
  return [(line: Line) => line.left, centreX].some((edgeOf) => {
    const edges = lines.map(edgeOf);
    return Math.max(...edges) - Math.min(...edges) < TOUCHING;
  });
}

function tableOf(bands: Band[], rules: Box[], drawings: Box[]): TableArea | undefined {
  const [header = [], ...body] = bands;
  const rows = flatten(bands);
  const bounds = boundsOf(rows);
  const columned = rows.filter(({ lines }) => lines.length > 1);
  const edges = findColumnEdges(columned.map(({ lines }) => lines));
  const lines = gather(flatten(body), (row) => row.lines);
  const stubs = flatten(body).map(({ lines: [stub] }) => stub as Line);
  const isList = edges.length === 0;
  const hasBoldHeader = header.every(isBold) && !rows.every(isBold);
  // Most rules of one length are a page's ornament, so only what has a table's outline is a candidate.
  if (header.length > MOST_LINES_IN_ROW) return undefined;
  if (isList && (bands.length < FEWEST_LISTED || !hasBoldHeader)) return undefined;
  const isFalse = isRefused("barred table", bounds, {
    "it lies among drawings": () => isAmongDrawings(bounds, drawings),
    "its rows are passages of text": () =>
      (isList || body.length > 1) && body.some((band) => band.length > MOST_LINES_IN_ROW),
    "its text runs across its columns": () => lines.some((line) => spansColumns(line, edges)),
    "its first column is out of line": () =>
      !standInLine(stubs) || stubs.some(({ text }) => isListMarker(text)),
    "its columns have no header": () =>
      !isList &&
      header.every((row) => row.lines.length === 1) &&
      columned.length < Math.max(3, stubs.length),
    "it is two texts side by side": () =>
      body.length === 1 && count(lines, ({ text }) => startsInLowerCase(text)) > lines.length / 5,
    "it is an address beside another text": () => body.length === 1 && isAddressBlock(rows, edges),
    "it has one row, of words": () => stubs.length === 1 && !lines.some(({ isValue }) => isValue),
  });
  return isFalse ? undefined : tableArea("barred table", gridOfRows(rows, edges, rules), bounds);
}

/** The tables that only their level rules show, and the rows that are in none. */
export function findBarredTables(
  rows: Row[],
  rules: Box[],
  drawings: Box[],
): { tables: TableArea[]; rest: Row[] } {
  if (rules.length < 2 || rules.length > MOST_RULES) return { tables: [], rest: rows };
  const tables: TableArea[] = [];
  let rest = rows;
  const alike = groupBy(
    rules,
    ({ left, right }) => `${Math.round(left / TOUCHING)} ${Math.round(right / TOUCHING)}`,
  );
  for (const stack of [...alike.values()].filter(({ length }) => length >= 2)) {
    for (const run of runsOf(
      bandsBetween(stack, rest),
      (upper, lower) => upper.length > 0 && lower.length > 0,
    )) {
      const bands = withHeaderApart(run);
      const table = bands.length > 1 && tableOf(bands, rules, drawings);
      if (!table) continue;
      tables.push(table);
      rest = without(rest, flatten(bands));
    }
  }
  return { tables, rest };
}
