import { decodeReferences } from "../../../containers/xml/decode-references.ts";
import type { CellWriter } from "./cell-writer.ts";
import { decodeEscapes } from "./rich-text.ts";

const ROW = /\s*<row(?: r="(\d+)")?((?: (?!r=|xmlns)[\w:]+="[^"<]*"){0,20}) ?(\/?)>/y;
const ROW_END = /\s*<\/row>/y;
const HIDDEN = / hidden="(?:1|true)"/;
const LEVEL = / outlineLevel="(\d+)"/;
const STYLE = String.raw`(?: s="(\d+)")?`;
const FORMULA = String.raw`(?:<(f)(?: \w+="[^"<]*"){0,9} ?(?:/>|>([^<]*)</f>))?`;
const CONTENT = `(?:<v>([^<]*)</v>|<is><t(?: xml:space="preserve")?>([^<]*)</t></is>|<(v) ?/>)?`;
const CELL = new RegExp(
  String.raw`<c(?: r="(\w+)")?${STYLE}(?: t="(\w+)")?${STYLE} ?(?:/>|>${FORMULA}${CONTENT}</c>)`,
  "y",
);

/** Reads rows as spreadsheet programs write them, until one differs. Returns the length read. */
export function readPlainRows(xml: string, writer: CellWriter): number {
  for (let start = 0; ; ) {
    ROW.lastIndex = start;
    const row = ROW.exec(xml);
    if (!row) return start;
    const [, number, attributes = "", isEmpty] = row;
    const cells: RegExpExecArray[] = [];
    const end = isEmpty ? ROW.lastIndex : matchCells(xml, ROW.lastIndex, cells);
    if (end === undefined) return start;
    writer.startRow(number, HIDDEN.test(attributes), LEVEL.exec(attributes)?.[1]);
    for (const cell of cells) writeCell(cell, writer);
    start = end;
  }
}

/** Returns where the row ends, or undefined if something in it is not a plain cell. */
function matchCells(xml: string, start: number, cells: RegExpExecArray[]): number | undefined {
  CELL.lastIndex = start;
  ROW_END.lastIndex = start;
  for (let cell = CELL.exec(xml); cell; cell = CELL.exec(xml)) {
    cells.push(cell);
    ROW_END.lastIndex = CELL.lastIndex;
  }
  return ROW_END.test(xml) ? ROW_END.lastIndex : undefined;
}

function writeCell(match: RegExpExecArray, writer: CellWriter): void {
  // By index, since destructuring iterates, and this runs for every cell.
  const value = match[7];
  writer.write({
    reference: match[1],
    style: match[2] ?? match[4],
    type: match[3],
    formula: match[5] && decodeReferences(match[6] ?? ""),
    value: value === undefined ? match[9] && "" : decodeReferences(value),
    inline: match[8] && decodeEscapes(decodeReferences(match[8])),
    isRich: false,
    showsPhonetics: false,
  });
}
