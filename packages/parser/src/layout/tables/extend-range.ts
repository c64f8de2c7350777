import { type Box, boundsOf, overlapX, widthOf } from "../box.ts";
import { leavesRoom } from "../text/group-paragraphs.ts";
import { type Line, type Row, startTogether } from "../text/lines.ts";
import { isCaption, isStatementTitle, startsInLowerCase } from "../text/text-kinds.ts";
import { ruleBetween } from "./group-header.ts";
import { crossesTable } from "./join-rules.ts";
import { hasColumns, hasFigures, opening, tallestGap } from "./row-kinds.ts";
import { spansColumns } from "./to-strips.ts";
import { wrapsDate } from "./wrap-evidence.ts";

/** Blank heights, in font sizes: the most in a header, in a cell, and in a label that may have ended. */
const TALLEST_GAP = { inHeader: 1.2, inCell: 0.6, inStub: 0.3 };
/** In font sizes: a narrower label did not wrap. */
const NARROWEST_WRAPPED = 6;

/**
 * Takes in the header lines above the first full row, and the wrapped cells of that row and the last.
 * Rows before `floor` are another table's.
 */
export function extendRange(
  rows: Row[],
  run: number[],
  { edges, rules, floor }: { edges: number[]; rules: Box[]; floor: number },
): [start: number, end: number] {
  const [start, end] = [run[0] as number, (run.at(-1) as number) + 1];
  const own = rows.slice(start, end);
  const table = boundsOf(own);
  const stubEnd = edges[0] ?? 0;
  const stubsRight = boundsOf(
    own.map(({ lines }) => lines[0] as Line).filter(({ right }) => right < stubEnd),
  ).right;
  const isNear = (upper: Row, lower: Row, gap: number): boolean =>
    lower.top - upper.bottom < gap * lower.size &&
    !ruleBetween(upper, lower, rules).some((rule) => crossesTable(rule, table));
  /** Whether the label on one of the two rows before this one is carried on by its own. */
  const wrapsStub = (index: number): boolean => {
    const [line] = (rows[index] as Row).lines as [Line];
    const [stub] =
      rows
        .slice(Math.max(floor, index - 2), index)
        .findLast((row) => startTogether(row, line, row.size))?.lines ?? [];
    if (!stub || stub.right >= stubEnd) return false;
    const { size } = line.style;
    const isFull = widthOf(stub) > NARROWEST_WRAPPED * size && !leavesRoom(stub, line, stubsRight);
    return wrapsDate(stub, line) || (isFull && line.top - stub.bottom < TALLEST_GAP.inStub * size);
  };
  const isOverValues = (row: Row): boolean =>
    row.left > stubEnd - row.size && row.right < table.right + 2 * row.size;
  /** A header of several columns is underlined, and may be padded like the rows under it. */
  const headsColumns = (row: Row): boolean =>
    isOverValues(row) &&
    /[\p{L}\d]{4}/u.test(opening(row)) &&
    ruleBetween(row, rows[start] as Row, rules).some(
      (rule) =>
        overlapX(rule, row) > 0 &&
        edges.some((x) => x > Math.max(rule.left, stubEnd) && x < rule.right),
    );
  const headerGap = Math.max(
    TALLEST_GAP.inHeader,
    own[1] ? tallestGap(own, 0, 1) + TALLEST_GAP.inStub : 0,
  );
  let first = start;
  for (; first > floor; first--) {
    const [before, row, next] = [rows[first - 2], rows[first - 1] as Row, rows[first] as Row];
    // At the top of a page a table goes on without a header, and its first label may have wrapped.
    const opensLabel =
      own.slice(0, 2).some(hasFigures) &&
      row.right < stubEnd &&
      wrapsStub(first) &&
      !row.lines[0]?.style.bold;
    // The first column's header may stand at the middle of two rows of headers.
    const isBesideHeaders = first - 1 > floor && !hasFigures(next) && row.right < stubEnd;
    const isHeader =
      isOverValues(row) ||
      (before && isBesideHeaders && headsColumns(before) && isNear(before, next, headerGap));
    const text = opening(row);
    if (!(isHeader || opensLabel) || isCaption(text) || isStatementTitle(text)) break;
    const followsCaption =
      before && isCaption(opening(before)) && isNear(before, row, TALLEST_GAP.inCell);
    if (followsCaption && startsInLowerCase(text)) break;
    if (!isNear(row, next, headsColumns(row) ? headerGap : TALLEST_GAP.inHeader)) break;
  }
  let last = end;
  for (; last < rows.length; last++) {
    const row = rows[last] as Row;
    const staysInColumn = !row.lines.some((line) => spansColumns(line, edges));
    const wraps = row.left > stubEnd || startsInLowerCase(opening(row)) || wrapsStub(last);
    const isNewRow = hasColumns(row) && !row.lines.every(({ text }) => startsInLowerCase(text));
    if (!staysInColumn || !wraps || isNewRow) break;
    if (!isNear(rows[last - 1] as Row, row, TALLEST_GAP.inCell)) break;
  }
  return [first, last];
}
