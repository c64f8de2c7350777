import { gather } from "../../sequences.ts";
import type { CellGrid } from "../areas.ts";
import { boundsOf, overlapX, widthOf } from "../box.ts";
import { isCurrency, isFigure, isFigureSuffix } from "../text/figures.ts";
import { type Line, mergeLines } from "../text/lines.ts";

/** In font sizes. */
const FARTHEST_HEADER = 2;

const holdsOnly = (cell: Line[] | undefined, isKind: (text: string) => boolean): boolean =>
  cell?.length === 1 && isKind((cell[0] as Line).text);

/** Whether one of two columns only exists for the other's currency or percent signs. */
function isOneColumn(rows: CellGrid, left: number, right: number): boolean {
  let hasAffix = false;
  for (const row of rows) {
    const one = row[left];
    const other = row[right];
    if (!one?.length || !other?.length) continue;
    const isAffixed =
      (holdsOnly(one, isCurrency) && other[0]?.isValue) ||
      (holdsOnly(other, isFigureSuffix) && one[0]?.isValue);
    if (!isAffixed) return false;
    hasAffix = true;
  }
  return hasAffix;
}

/** Whether a column holds nothing, not even a header, but marks such as (1) after a few figures. */
function holdsNoteMarks(rows: CellGrid, left: number, right: number): boolean {
  const marked = rows.filter((row) => row[right]?.length);
  const isMark = (text: string) => /^\([1-9a-h]\)$/.test(text);
  return (
    marked.length < rows.length / 2 &&
    marked.every((row) => holdsOnly(row[right], isMark) && row[left]?.[0]?.isValue)
  );
}

/** Whether a centred header has missed the narrow cells under it, so that each has a column. */
function missesItsCells([header = [], ...body]: CellGrid, left: number, right: number): boolean {
  const [headed, other] = header[left]?.length ? [left, right] : [right, left];
  const [title] = header[headed] ?? [];
  if (!title || header[other]?.length || body.length < 2 || body.some((row) => row[headed]?.length))
    return false;
  const lines = gather(body, (row) => row[other] ?? []);
  // Figures keep to the right of their column, however wide it is.
  if (
    headed > 0 &&
    other === right &&
    !header.some((cell) => isFigure(cell[0])) &&
    lines.every(({ isValue }) => isValue)
  )
    return true;
  const cells = boundsOf(lines);
  return (
    overlapX(title, cells) > -FARTHEST_HEADER * title.style.size && widthOf(cells) < widthOf(title)
  );
}

function joinCells(one: Line[] = [], other: Line[] = []): Line[] {
  if (one.length === 0 || other.length === 0) return one.length === 0 ? other : one;
  return [...one.slice(1), mergeLines([one[0] as Line, other[0] as Line]), ...other.slice(1)];
}

/** Drops the rows and columns that only space a table out, and gives signs back to their figures. */
export function tidyGrid(grid: CellGrid): CellGrid {
  const rows = grid.filter((row) => row.some((cell) => cell.length > 0)).map((row) => row.slice());
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const used: number[] = [];
  for (let column = 0; column < width; column++) {
    if (!rows.some((row) => row[column]?.length)) continue;
    const before = used.at(-1);
    const joins =
      before !== undefined &&
      (isOneColumn(rows, before, column) ||
        holdsNoteMarks(rows, before, column) ||
        missesItsCells(rows, before, column));
    if (!joins) used.push(column);
    else for (const row of rows) row[before] = joinCells(row[before], row[column]);
  }
  return rows.map((row) => used.map((column) => row[column] ?? []));
}
