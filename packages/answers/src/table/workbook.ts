// SheetJS writes no colours, and holds a whole workbook in memory. This streams the little that
// the table needs.
import { Zip, ZipDeflate } from "fflate";
import { commentsXml, type Note, noteShapesXml } from "./workbook-notes.ts";
import { stylesXml } from "./workbook-styles.ts";
import { type Sheet, worksheetXml } from "./worksheet.ts";
import { escapeXml, HEAD, MAIN, RELATION, relationsXml, SCHEMAS } from "./xml.ts";

const TYPE = "application/vnd.openxmlformats-officedocument";
const PIECE_CHARACTERS = 65_536;
const FIXED_TIME = new Date(2000, 0, 1);

type Part = [path: string, pieces: Iterable<string> | AsyncIterable<string>];

/** Each part is made when the one before has been written, since a sheet's notes are known only then. */
function* partsOf(sheets: Sheet[], onLoss: (message: string) => void): Generator<Part> {
  const pathOf = (at: number) => `worksheets/sheet${at + 1}.xml`;
  const override = (part: string, type: string) =>
    `<Override PartName="/xl/${part}" ContentType="${TYPE}.spreadsheetml.${type}+xml"/>`;
  const types = [
    `${HEAD}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    `<Default Extension="vml" ContentType="${TYPE}.vmlDrawing"/>`,
    override("workbook.xml", "sheet.main"),
    override("styles.xml", "styles"),
  ];
  const names = sheets.map(
    ({ name }, at) => `<sheet name="${escapeXml(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  const relations = sheets.map((_sheet, at): [string, string] => ["worksheet", pathOf(at)]);
  yield ["_rels/.rels", [relationsXml(["officeDocument", "xl/workbook.xml"])]];
  const opening = `${HEAD}<workbook ${MAIN} xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>`;
  yield ["xl/workbook.xml", [opening, ...names, "</sheets></workbook>"]];
  yield ["xl/_rels/workbook.xml.rels", [relationsXml(...relations, ["styles", "styles.xml"])]];
  yield ["xl/styles.xml", [stylesXml()]];
  for (const [at, sheet] of sheets.entries()) {
    const notes: Note[] = [];
    types.push(override(pathOf(at), "worksheet"));
    yield [`xl/${pathOf(at)}`, worksheetXml(sheet, notes, onLoss)];
    if (notes.length === 0) continue;
    const [comments, shapes] = [`comments${at + 1}.xml`, `drawings/vmlDrawing${at + 1}.vml`];
    types.push(override(comments, "comments"));
    yield [`xl/${comments}`, commentsXml(notes)];
    yield [`xl/${shapes}`, noteShapesXml(notes, at)];
    const own = relationsXml(["vmlDrawing", `../${shapes}`], ["comments", `../${comments}`]);
    yield [`xl/worksheets/_rels/sheet${at + 1}.xml.rels`, [own]];
  }
  yield ["[Content_Types].xml", [...types, "</Types>"]];
}

/** The bytes of an XLSX file. No text is ever a formula. */
export async function* writeWorkbook(sheets: Sheet[], onLoss: (message: string) => void) {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const [name, pieces] of partsOf(sheets, onLoss)) {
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
