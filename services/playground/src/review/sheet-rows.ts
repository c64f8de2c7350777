import type { BatchFile, Evidence } from "@attache/client";

const NEIGHBOURS = 2;

export interface SheetRow {
  number: number;
  cells: string[];
  isQuoted: boolean;
}

export interface SheetRows {
  /** Absent where empty columns were left out, since those in between are then unknown. */
  letters: string[] | undefined;
  header: SheetRow;
  rows: SheetRow[];
}

function cellsOf(line: string): string[] {
  const cells = line.split(/(?<!\\)\|/).slice(1, -1);
  return cells.map((cell) => cell.trim().replaceAll("\\|", "|").replaceAll("<br>", "\n"));
}

const numberOf = (letters: string) =>
  [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);

const lettersOf = (number: number): string =>
  number > 0
    ? lettersOf(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26))
    : "";

/** A passage's rows of a sheet with their neighbours, under their header. */
export function sheetRowsOf(file: BatchFile, { spans = [] }: Evidence): SheetRows | undefined {
  const [first] = spans;
  if (!first) return undefined;
  const { markdown = "", tables = [] } = file.sections[first.section] ?? {};
  const table = tables.find(({ start, end }) => start < first.end && first.start < end);
  if (!table?.cells) return undefined;
  const { columns, row_runs } = table.cells;
  const own = spans.filter((span) => span.section === first.section);

  let offset = table.start;
  const lines = markdown.slice(table.start, table.end).split("\n");
  const quoted = lines.map(({ length }) => {
    offset += length + 1;
    return own.some(({ start, end }) => start < offset - 1 && end > offset - 1 - length);
  });
  // The rule under the header is no row.
  for (const list of [lines, quoted]) list.splice(1, 1);

  function rowAt(at: number): SheetRow {
    const [from = 0, number = 0] = row_runs.findLast(([start = 0]) => start <= at) ?? [];
    const isQuoted = quoted[at] ?? false;
    return { number: number + at - from, cells: cellsOf(lines[at] ?? ""), isQuoted };
  }

  const header = rowAt(0);
  const [left = 0, right = 0] = columns.map(numberOf);
  const isNear = (at: number) =>
    quoted.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).includes(true);
  return {
    letters:
      right - left + 1 === header.cells.length
        ? header.cells.map((_, at) => lettersOf(left + at))
        : undefined,
    header,
    rows: [...lines.keys()].filter((at) => at > 0 && isNear(at)).map(rowAt),
  };
}

/** The index of the cell that an answer stands in: by its column's heading, or else its text. */
export function answerCellOf(
  { header, cells }: { header: string[]; cells: string[] },
  { column, value }: { column: string | undefined; value: unknown },
): number {
  const plain = (text: unknown) =>
    String(text)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const holds = (cell: string) => plain(value) !== "" && plain(cell) === plain(value);
  const candidates = [...cells.keys()].filter((at) => header[at]?.replaceAll("\n", " ") === column);
  return candidates.find((at) => holds(cells[at] ?? "")) ?? candidates[0] ?? cells.findIndex(holds);
}
