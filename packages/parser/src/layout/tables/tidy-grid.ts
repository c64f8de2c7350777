import type { CellGrid } from "../areas.ts";

/** Drops the rows and columns that only space a table out. */
export function tidyGrid(grid: CellGrid): CellGrid {
  const rows = grid.filter((row) => row.some((cell) => cell.length > 0));
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const used = Array.from({ length: width }, (_, column) => column).filter((column) =>
    rows.some((row) => row[column]?.length),
  );
  return rows.map((row) => used.map((column) => row[column] ?? []));
}
