import type { CellGrid, TableArea } from "../areas.ts";
import { type Box, boundsOf, centreY } from "../box.ts";
import type { Rule } from "../page-content.ts";
import { count, flatten, gather, groupBy } from "../sequences.ts";
import type { Line } from "../text/lines.ts";
import { slotOf } from "./find-column-edges.ts";
import { rowRulesOf } from "./join-rules.ts";

// A label that names several rows stands at their middle or their foot as often as at their top.

/** In font sizes: how far a label may be from the middle of its rows. */
const SLACK = 0.35;
/** A table that ends below this share of its page may go on. */
const FOOT_OF_PAGE = 0.85;
/** A statement gives a date on the first of its rows alone. */
const DATE = /\d[./-]\d|\b\d\d? \p{L}{3}|\p{L}{3}\.? \d\d?\b/u;

/** For each label, how many rows it names. */
type Grouping = number[] | undefined;

/** Where rules part the groups, each has one label. */
function groupsByRules(labels: Box[], rows: Box[], floors: number[]): Grouping {
  const slots = labels.map((label) => slotOf(centreY(label), floors));
  const bands = groupBy(rows, (row) => slotOf(centreY(row), floors));
  const isOneEach = bands.size === labels.length && new Set(slots).size === labels.length;
  return isOneEach && labels.length > 1 && slots.every((slot) => bands.has(slot))
    ? slots.map((slot) => bands.get(slot)?.length ?? 0)
    : undefined;
}

/** Each label takes rows until it is level with them all, and no row is left over. */
function groupsByLevel(
  labels: Box[],
  rows: Box[],
  levelOf: (box: Box) => number,
  slack: number,
): Grouping {
  let start = 0;
  const sizes: number[] = [];
  for (const label of labels) {
    const top = rows[start]?.top ?? Infinity;
    const isLevel = (row: Box) => Math.abs(levelOf({ ...row, top }) - levelOf(label)) < slack;
    const size = rows.slice(start).findIndex(isLevel) + 1;
    if (size === 0) return undefined;
    sizes.push(size);
    start += size;
  }
  // Labels at the top of their rows pass this by chance only if the first names a single row.
  return start === rows.length && (sizes[0] ?? 0) > 1 ? sizes : undefined;
}

/** Labels at the top of groups that a page's break has cut may pass for either by chance. */
function groupsByPlace(labels: Box[], rows: Box[], slack: number, mayBeCut: boolean): Grouping {
  const centred = groupsByLevel(labels, rows, centreY, slack);
  if (centred) return mayBeCut && new Set(centred).size === 1 ? undefined : centred;
  const atFoot = groupsByLevel(labels, rows, (box) => box.bottom, slack);
  return mayBeCut || atFoot?.includes(1) ? undefined : atFoot;
}

/** Gives a label in the first column to all the rows that it stands beside. */
export function spanGroupLabels(
  table: TableArea,
  levelRules: Rule[],
  pageHeight: number,
): TableArea {
  const drawn = levelRules.filter(({ isShade }) => !isShade);
  const floors = rowRulesOf(table, drawn).map(centreY);
  const start = table.rows.findIndex((row, at) => at > 0 && row[1]?.length);
  const [header, body] = [table.rows.slice(0, start), table.rows.slice(start)];
  const labels = body.map(([label = []]) => label).filter((label) => label.length > 0);
  const rows = body.map((row) => row.slice(1)).filter((row) => row.some((cell) => cell.length > 0));
  const hasOwnLabels =
    count(rows, ([cell]) => cell?.length && !cell.every(({ isValue }) => isValue)) >
    0.8 * rows.length;
  if (
    start < 0 ||
    start > 2 ||
    labels.length === 0 ||
    labels.length >= rows.length ||
    !hasOwnLabels
  )
    return table;
  const [labelBoxes, rowBoxes] = [labels.map(boundsOf), rows.map((row) => boundsOf(flatten(row)))];
  const slack = SLACK * (labels[0]?.[0]?.style.size ?? 0);
  const sizes =
    groupsByRules(labelBoxes, rowBoxes, floors) ??
    (flatten(labels).some(({ text }) => DATE.test(text))
      ? undefined
      : groupsByPlace(labelBoxes, rowBoxes, slack, table.bottom > FOOT_OF_PAGE * pageHeight));
  if (!sizes) return table;
  const firstCells: CellGrid[number] = gather(sizes, (size, at) =>
    Array.from({ length: size }, (_, row) => (row === 0 ? (labels[at] as Line[]) : [])),
  );
  const isAsBefore = firstCells.every((cell, at) => cell.length === body[at]?.[0]?.length);
  if (isAsBefore && rows.length === body.length) return table;
  return {
    ...table,
    rule: `${table.rule}, with labels that span rows`,
    rows: [...header, ...rows.map((row, at) => [firstCells[at] ?? [], ...row])],
    merged: [...header.map(() => []), ...firstCells.map((cell) => (cell.length > 0 ? [] : [0]))],
  };
}
