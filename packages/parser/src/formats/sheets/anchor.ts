import type { Box } from "../../layout/box.ts";
import type { CellAddress } from "./cell-reference.ts";

/** Where a shape's edges lie, in columns and rows from 0. 1.5 is the middle of the second. */
export type Anchor = Box;

/** Of a cell that nobody has resized, in points. */
export const USUAL_CELL = { width: 48, height: 15 } as const;

/** Controls are placed by hand, and often start just inside the row above their own. */
export function cellUnder({ left, top, bottom }: Anchor): CellAddress | undefined {
  const cell = { row: Math.floor((top + bottom) / 2), column: Math.floor(left) };
  return [cell.row, cell.column].every((at) => Number.isSafeInteger(at) && at >= 0)
    ? cell
    : undefined;
}

/** An estimate, in points. */
export function sizeOf({ left, top, right, bottom }: Anchor): { width: number; height: number } {
  return { width: (right - left) * USUAL_CELL.width, height: (bottom - top) * USUAL_CELL.height };
}
