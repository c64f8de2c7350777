import { firstIndex, flatten, groupBy, without } from "../../sequences.ts";
import { centreX } from "../box.ts";
import { amountsIn, isFigure } from "../text/figures.ts";
import type { Line } from "../text/lines.ts";

/** A range of positions in which equally many rows have text. */
interface Cover {
  left: number;
  right: number;
  depth: number;
}

/** A gap between columns is bridged by at most this share of the rows on either side of it. */
const MOST_BRIDGING = 0.4;

function coverage(lines: Line[]): Cover[] {
  const starts = new Float64Array(lines.map((line) => line.left)).sort();
  const ends = new Float64Array(lines.map((line) => line.right)).sort();
  const covers: Cover[] = [];
  let [started, ended, left] = [0, 0, starts[0] ?? 0];
  while (ended < ends.length) {
    const start = started < starts.length ? (starts[started] as number) : Infinity;
    const right = Math.min(start, ends[ended] as number);
    const depth = started - ended;
    const last = covers.at(-1);
    if (right > left && last?.depth === depth) last.right = right;
    else if (right > left) covers.push({ left, right, depth });
    left = right;
    if (start < (ends[ended] as number)) started++;
    else ended++;
  }
  return covers;
}

/** The valleys in the depth of text across the rows. Headers that span columns may bridge them. */
function valleysIn(lines: Line[]): number[] {
  const edges: number[] = [];
  let peak = 0;
  let valley: Cover | undefined;
  const isDeep = (low: number, high: number): boolean =>
    low === 0 || (low <= high * MOST_BRIDGING && high - low >= 2);
  for (const cover of coverage(lines)) {
    if (valley && cover.depth > valley.depth && isDeep(valley.depth, Math.min(peak, cover.depth))) {
      edges.push((valley.left + valley.right) / 2);
      valley = undefined;
      peak = 0;
    }
    if (cover.depth >= peak) {
      peak = cover.depth;
      valley = undefined;
    } else if (!valley || cover.depth <= valley.depth) valley = cover;
  }
  return edges;
}

/** Two figures of one row never share a column, however many headers bridge the gap between them. */
function edgesBetweenFigures(rows: Line[][], edges: number[]): number[] {
  const slot = (line: Line): number => slotOf(centreX(line), edges);
  const data = rows.filter((lines) => lines.some((line, at) => at > 0 && isFigure(line)));
  const crowded = new Set<number>();
  for (const lines of data) {
    lines.forEach((line, at) => {
      const before = lines[at - 1];
      if (before && line.isValue && slot(before) === slot(line)) crowded.add(slot(line));
    });
  }
  if (crowded.size === 0) return [];
  const bySlot = groupBy(flatten(data), slot);
  return [...crowded].flatMap((column) => valleysIn(bySlot.get(column) ?? []));
}

/** The numbers of items have their own column, though the labels of the shorter totals bridge it. */
function edgesAfterNumbers(rows: Line[][], edges: number[]): number[] {
  const data = rows.filter((lines) => amountsIn(lines.slice(1)) > 0);
  const numbered = data.filter(([first]) => first?.isFigure && !first.isAmount);
  const totals = without(data, numbered);
  const width = numbered[0]?.length ?? 0;
  if (numbered[0] !== data[0] || totals.some(({ length }) => length >= width - 1)) return [];
  return valleysIn(flatten(numbered).filter((line) => slotOf(centreX(line), edges) === 0));
}

/** Where the columns of these rows part, from left to right. */
export function findColumnEdges(rows: Line[][]): number[] {
  const edges = valleysIn(flatten(rows));
  for (const moreEdges of [edgesBetweenFigures, edgesAfterNumbers]) {
    edges.push(...moreEdges(rows, edges));
    edges.sort((one, other) => one - other);
  }
  return edges;
}

/** The index of the column, or of the row, that holds `position`. */
export function slotOf(position: number, edges: readonly number[]): number {
  return firstIndex(edges, (edge) => edge > position);
}
