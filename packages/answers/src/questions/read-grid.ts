import type { Cells } from "@attache/parser/read-cells";

/** The rows of a CSV file, or of a workbook's first sheet. */
export async function readGrid(bytes: Uint8Array, encoding?: string): Promise<Cells> {
  const cells = await import("@attache/parser/read-cells");
  if (cells.isWorkbook(bytes)) return (await cells.readWorkbookSheets(bytes, 1))[0] ?? [];
  return cells.readDelimitedCells(cells.decodeText(Buffer.from(bytes), encoding).text);
}
