import type { OfficeContentNode } from "officeparser";

/** An escaped backslash is matched too, so that the text after it is not taken for a word. */
const TABLE_WORD = /\\(?:\\|(trowd|cellx|row|nestrow)(?![a-z])(-?\d*))/g;
/** Edges closer than this, in twips, are the same line. */
const TOLERANCE = 30;

/**
 * Word writes merged cells as one wide cell, which officeparser takes for a single column. This
 * gives the cells of the body's tables their spans, from the right edges in the source.
 */
export function restoreSpans(content: readonly OfficeContentNode[], rtf: string): void {
  const tables = content
    .filter(({ type }) => type === "table")
    .map(({ children = [] }) => children);
  const edgesByRow = rightEdges(rtf);
  // Tables in headers or text boxes would put the two lists out of step.
  if (edgesByRow.length !== tables.flat().length) return;
  for (const rows of tables) spanRows(rows, edgesByRow.splice(0, rows.length));
}

function rightEdges(rtf: string): number[][] {
  const rows: number[][] = [];
  let edges: number[] = [];
  for (const [, word, value] of rtf.matchAll(TABLE_WORD)) {
    if (word === "trowd" || word === "nestrow") edges = [];
    else if (word === "cellx") edges.push(Number(value));
    else if (word === "row") rows.push(edges);
  }
  return rows;
}

function spanRows(rows: readonly OfficeContentNode[], edgesByRow: readonly number[][]): void {
  if (edgesByRow.every(({ length }) => length === edgesByRow[0]?.length)) return;
  const columnByEdge = new Map<number | undefined, number>();
  const sorted = [...new Set(edgesByRow.flat())].sort((first, second) => first - second);
  let columns = 0;
  sorted.forEach((edge, index) => {
    if (edge - (sorted[index - 1] ?? Number.NEGATIVE_INFINITY) > TOLERANCE) columns++;
    columnByEdge.set(edge, columns);
  });
  rows.forEach(({ children = [] }, row) => {
    const columnAt = (cell: number): number => columnByEdge.get(edgesByRow[row]?.[cell]) ?? 0;
    for (const { type, metadata } of children) {
      if (type !== "cell" || !metadata) continue;
      const { col, colSpan = 1 } = metadata;
      metadata.colSpan = Math.max(columnAt(col + colSpan - 1) - columnAt(col - 1), 1);
    }
  });
}
