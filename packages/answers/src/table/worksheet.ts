import { MOST_NOTES, type Note } from "./workbook-notes.ts";
import { HEADER_STYLE, styleOf } from "./workbook-styles.ts";
import { escapeXml, HEAD, MAIN, RELATION, textXml } from "./xml.ts";

export interface Cell {
  value: string | number | Date;
  /** The status whose look it has. */
  look?: string;
  /** The row counts from 1. */
  link?: { sheet: string; row: number };
  note?: string;
}

export interface Sheet {
  name: string;
  columns: { title: string; width: number; note?: string }[];
  rows: AsyncIterable<(Cell | undefined)[]> | Iterable<Cell[]>;
}

export const EXCEL_LIMITS = { rows: 1_048_576, columns: 16_384, characters: 32_767, links: 65_000 };

const LONGEST_NOTE = 1000;
const LINE_POINTS = 15;
/** A taller row is hard to scroll past. */
const MOST_LINES = 12;
const ELSEWHERE = "answers.jsonl has all of it";
const CUT_NOTE = ` [cut: ${ELSEWHERE}]`;
const MS_A_DAY = 86_400_000;
/** Excel's number for 1 January 1970. */
const UNIX_EPOCH = 25_569;

const figure = (count: number): string => count.toLocaleString("en-US");

function cut(text: string, most: number): string {
  return text.length > most ? text.slice(0, most - CUT_NOTE.length) + CUT_NOTE : text;
}

function linesOf(text: string, width: number): number {
  return text
    .split("\n", MOST_LINES + 1)
    .reduce((sum, line) => sum + Math.ceil((line.length || 1) / width), 0);
}

function columnName(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26));
  return index >= 26 ? columnName(Math.floor(index / 26) - 1) + letter : letter;
}

function cellXml(place: string, value: Cell["value"], style: number): string {
  if (typeof value === "string")
    return `<c r="${place}" s="${style}" t="inlineStr"><is>${textXml(value)}</is></c>`;
  const number = value instanceof Date ? value.getTime() / MS_A_DAY + UNIX_EPOCH : value;
  return `<c r="${place}" s="${style}"><v>${number}</v></c>`;
}

/** A sheet's XML. Its notes are added to `notes`, and what does not fit is told to `onLoss`. */
export async function* worksheetXml(
  { name, columns: all, rows }: Sheet,
  notes: Note[],
  onLoss: (message: string) => void,
  limits = EXCEL_LIMITS,
): AsyncGenerator<string> {
  const columns = all.slice(0, limits.columns);
  const links: string[] = [];
  const lost = { rows: 0, cells: 0, notes: 0 };
  let count = 0;
  function rowXml(cells: (Cell | undefined)[], style?: number): string {
    count++;
    let [xml, lines] = ["", 1];
    for (const [column, cell] of cells.entries()) {
      if (!cell || cell.value === "" || column >= columns.length) continue;
      const { look, link, note } = cell;
      const place = columnName(column) + count;
      const value =
        typeof cell.value === "string" ? cut(cell.value, limits.characters) : cell.value;
      if (value !== cell.value) lost.cells++;
      xml += cellXml(place, value, style ?? styleOf(look, value instanceof Date));
      const own = typeof value === "string" ? linesOf(value, columns[column]?.width ?? 1) : 1;
      lines = Math.max(lines, own);
      // LibreOffice shows a cell that has a link on one line.
      const isLinked = link && !String(value).includes("\n") && link.row < limits.rows;
      const target = isLinked && `'${escapeXml(link.sheet)}'!A${link.row}`;
      if (target && links.length < limits.links)
        links.push(`<hyperlink ref="${place}" location="${target}"/>`);
      if (note && notes.length < MOST_NOTES)
        notes.push({ place, row: count - 1, column, text: cut(note, LONGEST_NOTE) });
      else if (note) lost.notes++;
    }
    const height = `ht="${LINE_POINTS * Math.min(lines, MOST_LINES)}"${lines > MOST_LINES ? ' customHeight="1"' : ""}`;
    return `<row r="${count}" ${height}>${xml}</row>`;
  }

  const pane =
    '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>';
  const widths = columns.map(
    ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const header = columns.map(({ title, note }, at): Cell => {
    const isLastOfMore = at === limits.columns - 1 && all.length > limits.columns;
    return isLastOfMore
      ? { value: `${title} [more columns are left out: ${ELSEWHERE}]` }
      : { value: title, note };
  });
  yield `${HEAD}<worksheet ${MAIN} xmlns:r="${RELATION}"><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
  yield `<cols>${widths.join("")}</cols><sheetData>${rowXml(header, HEADER_STYLE)}`;
  // The last row is kept back, for the notice if more follow.
  let last: (Cell | undefined)[] | undefined;
  for await (const row of rows) {
    if (count < limits.rows - 1) yield rowXml(row);
    else [last, lost.rows] = [row, lost.rows + 1];
  }
  if (lost.rows > 1)
    yield rowXml([{ value: `[${figure(lost.rows)} more rows are left out: ${ELSEWHERE}]` }]);
  else if (last) yield rowXml(last);
  yield `</sheetData><autoFilter ref="A1:${columnName(columns.length - 1)}${count}"/>`;
  if (links.length > 0) yield* ["<hyperlinks>", ...links, "</hyperlinks>"];
  yield `${notes.length > 0 ? '<legacyDrawing r:id="rId1"/>' : ""}</worksheet>`;

  const losses = [
    lost.rows > 1 &&
      `lacks its last ${figure(lost.rows)} rows, as Excel allows ${figure(limits.rows)}`,
    all.length > limits.columns &&
      `lacks its last ${figure(all.length - limits.columns)} columns, as Excel allows ${figure(limits.columns)}`,
    lost.cells > 0 &&
      `has cells (${figure(lost.cells)}) that are cut at Excel's ${figure(limits.characters)} characters`,
    lost.notes > 0 && `has no notes on its last cells (${figure(lost.notes)})`,
  ];
  for (const loss of losses) if (loss) onLoss(`The sheet "${name}" ${loss}. ${ELSEWHERE}.`);
}
