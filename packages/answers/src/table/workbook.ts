// SheetJS writes no colours, and holds a whole workbook in memory. This streams the little that
// the table needs.
import { Zip, ZipDeflate } from "fflate";

export interface Cell {
  value: string | number;
  /** An index into the workbook's `fills`. */
  fill?: number;
  /** Such as `Quotes!A5`. */
  link?: string;
}

export interface Sheet {
  name: string;
  columns: { title: string; width: number }[];
  rows: AsyncIterable<(Cell | undefined)[]> | Iterable<Cell[]>;
}

const HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
// Excel's limits.
const LONGEST_CELL = 32_767;
const MOST_LINKS = 65_000;
const CUT_NOTE = " [cut: answers.jsonl has all of it]";
const PIECE_CHARACTERS = 65_536;
const HEADER_FILL = "E7E6E6";
const FIXED_TIME = new Date(2000, 0, 1);

function escapeXml(given: string): string {
  const text =
    given.length > LONGEST_CELL ? given.slice(0, LONGEST_CELL - CUT_NOTE.length) + CUT_NOTE : given;
  return text
    .toWellFormed()
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(
      /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\ufffe\uffff]/giu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    );
}

function columnName(index: number): string {
  return (
    (index >= 26 ? columnName(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(65 + (index % 26))
  );
}

function cellXml(place: string, value: string | number, style: number): string {
  if (typeof value === "number") return `<c r="${place}" s="${style}"><v>${value}</v></c>`;
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`;
}

async function* sheetXml({ columns, rows }: Sheet): AsyncGenerator<string> {
  const pane =
    '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>';
  const widths = columns.map(
    ({ width }, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  const titles = columns.map(({ title }, at) => cellXml(`${columnName(at)}1`, title, 1));
  yield `${HEAD}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
  yield `<cols>${widths.join("")}</cols><sheetData><row r="1">${titles.join("")}</row>`;
  const links: string[] = [];
  let number = 1;
  for await (const row of rows) {
    let xml = `<row r="${++number}">`;
    for (const [at, cell] of row.entries()) {
      if (!cell || cell.value === "") continue;
      const place = columnName(at) + number;
      xml += cellXml(place, cell.value, 3 + (cell.fill ?? -1));
      if (cell.link && links.length < MOST_LINKS)
        links.push(`<hyperlink ref="${place}" location="${cell.link}"/>`);
    }
    yield `${xml}</row>`;
  }
  yield `</sheetData><autoFilter ref="A1:${columnName(columns.length - 1)}${number}"/>`;
  if (links.length > 0) yield* ["<hyperlinks>", ...links, "</hyperlinks>"];
  yield "</worksheet>";
}

/** The styles are, in order: the default, the header's, a plain cell's, and one for each fill. */
function stylesXml(fills: string[]): string {
  const font = (bold: string) => `<font>${bold}<sz val="11"/><name val="Calibri"/></font>`;
  const solid = (colour: string) =>
    `<fill><patternFill patternType="solid"><fgColor rgb="FF${colour}"/></patternFill></fill>`;
  const style = (fontId: number, fillId: number) =>
    `<xf numFmtId="0" fontId="${fontId}" fillId="${fillId}" borderId="1" xfId="0" applyFont="1" applyFill="1" applyBorder="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>`;
  const sides = ["left", "right", "top", "bottom"].map(
    (side) => `<${side} style="thin"><color rgb="FFD0D0D0"/></${side}>`,
  );
  const usual = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';
  return [
    `${HEAD}<styleSheet ${MAIN}><fonts count="2">${font("")}${font("<b/>")}</fonts>`,
    `<fills count="${fills.length + 3}"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>`,
    ...[HEADER_FILL, ...fills].map(solid),
    `</fills><borders count="2"><border/><border>${sides.join("")}</border></borders>`,
    `<cellStyleXfs count="1">${usual}</cellStyleXfs><cellXfs count="${fills.length + 3}">${usual}`,
    ...[style(1, 2), style(0, 0), ...fills.map((_fill, at) => style(0, at + 3))],
    '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ].join("");
}

function relationsXml(relations: [type: string, target: string][]): string {
  const entries = relations.map(
    ([type, target], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
  );
  return `${HEAD}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join("")}</Relationships>`;
}

function partsOf(
  sheets: Sheet[],
  fills: string[],
): [string, Iterable<string> | AsyncIterable<string>][] {
  const pathOf = (at: number) => `worksheets/sheet${at + 1}.xml`;
  const override = (part: string, type: string) =>
    `<Override PartName="/xl/${part}" ContentType="${TYPE}.${type}+xml"/>`;
  const types = [
    `${HEAD}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    override("workbook.xml", "sheet.main"),
    override("styles.xml", "styles"),
    ...sheets.map((_sheet, at) => override(pathOf(at), "worksheet")),
    "</Types>",
  ];
  const names = sheets.map(
    ({ name }, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const relations = sheets.map((_sheet, at): [string, string] => ["worksheet", pathOf(at)]);
  return [
    ["[Content_Types].xml", types],
    ["_rels/.rels", [relationsXml([["officeDocument", "xl/workbook.xml"]])]],
    [
      "xl/workbook.xml",
      [
        `${HEAD}<workbook ${MAIN} xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>`,
        ...names,
        "</sheets></workbook>",
      ],
    ],
    ["xl/_rels/workbook.xml.rels", [relationsXml([...relations, ["styles", "styles.xml"]])]],
    ["xl/styles.xml", [stylesXml(fills)]],
    ...sheets.map((sheet, at): [string, AsyncIterable<string>] => [
      `xl/${pathOf(at)}`,
      sheetXml(sheet),
    ]),
  ];
}

/** The bytes of an XLSX file. `fills` are colours such as `C6EFCE`. No text is ever a formula. */
export async function* writeWorkbook(sheets: Sheet[], fills: string[]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [name, pieces] of partsOf(sheets, fills)) {
    const part = Object.assign(new ZipDeflate(name, { level: 1 }), { mtime: FIXED_TIME });
    zip.add(part);
    let text = "";
    for await (const piece of pieces) {
      text += piece;
      if (text.length < PIECE_CHARACTERS) continue;
      part.push(Buffer.from(text));
      text = "";
      yield* ready.splice(0);
    }
    part.push(Buffer.from(text), true);
  }
  zip.end();
  yield* ready;
}
