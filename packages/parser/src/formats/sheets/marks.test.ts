import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import * as XLSX from "xlsx";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import {
  SHEET_NAMESPACES,
  type WorkbookParts,
  workbookFiles,
} from "../../../../../testing/documents/xlsx.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile } from "../../read-file.ts";

// LibreOffice saved `marks.fods` as each of the other fixtures.
describe.each(["fods", "ods", "xlsx", "xls"])("marks.%s", (extension) => {
  const bytes = readFileSync(new URL(`fixtures/marks.${extension}`, import.meta.url));

  it("keeps what formatting means", async () => {
    const { sections, warnings } = await readFile(bytes, parseOptions());
    expect(sections[0]?.markdown.split("\n")).toEqual([
      "## Marks",
      "",
      "| Kind | One | Two |",
      "| --- | --- | --- |",
      "| Merged | ~~400~~ | is ~~not~~ due |",
      "| Merged | 125<sup>2</sup> | H<sub>2</sub>O |",
      "| Dose | 50 μg | |",
      "| Insured? | [x] Yes | [ ] No |",
      "",
      "<!-- picture -->",
    ]);
    expect(warnings.map(({ code }) => code)).toEqual(["hidden_text_dropped", "images_not_read"]);
    expect(sections[0]?.blocks?.[1]).toMatchObject({
      kind: "table",
      cells: { columns: ["A", "C"], rowRuns: [[0, 1]] },
    });
  });

  it("gives its picture", async () => {
    const { pictures = {} } = await readFile(bytes, parseOptions({ pictures: "attach" }));
    expect(Object.values(pictures)).toMatchObject([{ width: 40, height: 20 }]);
  });
});

async function outcome(bytes: Buffer) {
  const { sections, warnings } = await readFile(bytes, parseOptions());
  return [
    sections[0]?.markdown.replace(/^## S\n\n|\n\| --- .*/g, ""),
    ...warnings.map(({ code }) => code),
  ];
}

describe("XLSX", () => {
  const cell = (text: string, attributes = "") =>
    `<c${attributes} t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = (...cells: string[]) =>
    `<sheetData>${cells.map((each) => `<row>${each}</row>`).join("")}</sheetData>`;
  const read = (xml: string, parts: Partial<WorkbookParts> = {}) =>
    outcome(zipOf(workbookFiles({ sheets: [{ name: "S", xml }], ...parts })));

  it("gives a phonetic guide only where its cell shows it", async () => {
    const strings = ['<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>'];
    const xml = rows('<c t="s" ph="1"><v>0</v></c><c t="s"><v>0</v></c>');
    expect(await read(xml, { strings })).toEqual(["| 東京(トウキョウ) | 東京 |"]);
  });

  it("leaves out a value whose format shows nothing", async () => {
    const xml = rows(`${cell("Seen")}<c s="1"><v>7</v></c>`);
    expect(await read(xml, { formats: [";;;"] })).toEqual(["| Seen | |", "hidden_text_dropped"]);
  });

  it("keeps white text that a conditional format may put on a colour", async () => {
    const styles = `<styleSheet ${SHEET_NAMESPACES}><fonts><font><color theme="0"/></font></fonts><fills><fill/></fills><cellXfs><xf/></cellXfs></styleSheet>`;
    const xml = `${rows(cell("Late") + cell("Never seen"))}<conditionalFormatting sqref="A1"/>`;
    expect(await read(xml, { files: { "xl/styles.xml": styles } })).toEqual([
      "| Late | |",
      "hidden_text_dropped",
    ]);
  });

  it("shows a drop-down's choice, which another sheet holds", async () => {
    const drawing = `<xml><v:shape id="a"><x:ClientData ObjectType="Drop"><x:Anchor>1,0,0,0,2,0,1,0</x:Anchor><x:FmlaRange>'My lists'!$A$1:$A$2</x:FmlaRange><x:Sel>2</x:Sel></x:ClientData></v:shape></xml>`;
    const relationships = { form: ["vmlDrawing", "../form.vml"] } as const;
    const sheets = [
      { name: "S", xml: rows(cell("Plan")), relationships },
      { name: "My lists", xml: rows(cell("Basic"), cell("Gold")) },
    ];
    expect(await read("", { sheets, files: { "xl/form.vml": drawing } })).toEqual([
      "| Plan | Gold |",
    ]);
  });
});

it.each([
  ["struck", 2, 0x08, "~~400~~"],
  ["raised", 6, 1, "<sup>400</sup>"],
])("reads an XLSB's %s font", async (_name, field, value, markdown) => {
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet([[400]]), "S");
  const files = unzipSync(XLSX.write(book, { type: "buffer", bookType: "xlsb" }));
  const styles = Buffer.from(files["xl/styles.bin"] ?? []);
  const font = styles.indexOf(Buffer.from("Calibri", "utf16le")) - 25;
  styles.writeUInt16LE(value, font + field);
  expect(await outcome(zipOf({ ...files, "xl/styles.bin": styles }))).toEqual([markdown]);
});
