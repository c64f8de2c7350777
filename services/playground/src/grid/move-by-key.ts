import type { Cell } from "./answer-table.ts";

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** Where a key leads from a position in the grid. Only a step up reaches the headings. */
export function moveByKey(
  { key, altKey }: KeyboardEvent,
  from: Cell,
  size: { rows: number; columns: number },
): Cell | undefined {
  const [down, right] = MOVES[key] ?? [];
  if (altKey || down === undefined || right === undefined) return undefined;
  return {
    row: clamp(from.row + down, down < -1 ? 0 : -1, size.rows - 1),
    column: clamp(from.column + right, -1, size.columns - 1),
  };
}
