import { count, flatten, gather, groupBy, runsOf } from "../../sequences.ts";
import type { TableArea } from "../areas.ts";
import { type Box, boundsOf, centreY } from "../box.ts";
import type { Rule } from "../page-content.ts";
import { amountsIn } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";
import { slotOf } from "./find-column-edges.ts";
import { rowRulesOf } from "./join-rules.ts";

// A label that names several rows stands at their middle or their foot as often as at their top.

/** In font sizes: how far a label may be from the middle of its rows. */
const SLACK = 0.35;
/** In font sizes: lines further apart than this are two labels. */
const TALLEST_LEADING = 0.5;
const MOST_LABEL_LINES = 3;
const MOST_HEADER_ROWS = 2;
/** The rows of a group have names of their own, unlike a total under a labelled row. */
const MOSTLY_NAMED = 0.8;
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
  const atFoot = mayBeCut ? undefined : groupsByLevel(labels, rows, (box) => box.bottom, slack);
  // Where both fit, the grouping without a group of one row is the likelier.
  if (atFoot && !atFoot.includes(1) && (!centred || centred.includes(1))) return atFoot;
  return mayBeCut && new Set(centred).size === 1 ? undefined : centred;
}

/** The lines of a wrapped label may each have gone to the row that they are level with. */
function joinWrapped(labels: Line[][]): Line[][] {
  const wraps = (upper: Line[], [line]: Line[]): boolean =>
    line !== undefined && line.top - boundsOf(upper).bottom < TALLEST_LEADING * line.style.size;
  return runsOf(labels, wraps).map(flatten);
}

/** Gives a label in the first column to all the rows that it stands beside. */
export function spanGroupLabels(
  table: TableArea,
  levelRules: Rule[],
  pageHeight: number,
): TableArea {
  const start = table.rows.findIndex((row, at) => at > 0 && row[1]?.length);
  if (start < 0 || start > MOST_HEADER_ROWS) return table;
  const [header, body] = [table.rows.slice(0, start), table.rows.slice(start)];
  const found = body.map(([label = []]) => label).filter((label) => label.length > 0);
  const rows = body.map((row) => row.slice(1)).filter((row) => row.some((cell) => cell.length > 0));
  // A second row of the header has no label either.
  const opensUnlabelled = body[0]?.[0]?.length === 0 && amountsIn(flatten(body[0])) > 0;
  const named = count(rows, ([cell]) => cell?.some(({ isValue }) => !isValue));
  if (found.length === 0 || found.length >= rows.length) return table;
  if (!opensUnlabelled && named <= MOSTLY_NAMED * rows.length) return table;
  const floors = rowRulesOf(
    table,
    levelRules.filter(({ isShade }) => !isShade),
  ).map(centreY);
  const rowBoxes = rows.map((row) => boundsOf(flatten(row)));
  const slack = SLACK * (found[0]?.[0]?.style.size ?? 0);
  const areDates = flatten(found).some(({ text }) => DATE.test(text));
  const mayBeCut = table.bottom > FOOT_OF_PAGE * pageHeight;
  for (const labels of opensUnlabelled ? [joinWrapped(found), found] : [found]) {
    const boxes = labels.map(boundsOf);
    const sizes =
      groupsByRules(boxes, rowBoxes, floors) ??
      (areDates ? undefined : groupsByPlace(boxes, rowBoxes, slack, mayBeCut));
    if (!sizes || labels.some((label) => label.length > MOST_LABEL_LINES)) continue;
    const firstCells = gather(sizes, (size, at) =>
      Array.from({ length: size }, (_, row) => (row === 0 ? (labels[at] as Line[]) : [])),
    );
    if (body.every(([label], at) => label?.length === firstCells[at]?.length)) break;
    return {
      ...table,
      rule: `${table.rule}, with labels that span rows`,
      rows: [...header, ...rows.map((row, at) => [firstCells[at] ?? [], ...row])],
      merged: [...header.map(() => []), ...firstCells.map((cell) => (cell.length > 0 ? [] : [0]))],
    };
  }
  return table;
}
