import { DEFAULT_LIMITS, type Limits } from "@attache/protocol/core";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import {
  relationshipsXml,
  type ZipFiles,
  zipOf,
} from "../../../../../testing/documents/office-zip.ts";
import {
  generateXlsx,
  SHEET_NAMESPACES,
  type WorkbookParts,
  workbookFiles,
  xlsxOf,
} from "../../../../../testing/documents/xlsx.ts";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readXlsx } from "./read-xlsx.ts";

const read = (bytes: Buffer, limits: Partial<Limits> = {}) =>
  written(readXlsx)(readerInput(bytes, "xlsx", { limits: { ...DEFAULT_LIMITS, ...limits } }));
const text = (value: string, attributes = "") =>
  `<c${attributes} t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (cells: string) => `<sheetData><row>${cells}</row></sheetData>`;
const filesOf = (xml: string, parts: Partial<WorkbookParts> = {}) =>
  workbookFiles({ sheets: [{ name: "S", xml }], ...parts });

function rewritten(files: ZipFiles, change: (xml: string) => string): ZipFiles {
  return Object.fromEntries(
    Object.entries(files).map(([name, xml]) => [name, change(String(xml))]),
  );
}

/** The first sheet without its heading and table rules, and the warnings' codes. */
async function outcome(files: ZipFiles) {
  const { sections, warnings } = await read(zipOf(files));
  const body = sections[0]?.markdown.replace(/^## S\n\n|\n\| --- .*/g, "");
  return [body, ...warnings.map(({ code }) => code)];
}

describe("readXlsx", () => {
  it("gives each sheet a section, empty ones too", async () => {
    const rows = [
      ["Rates"],
      ["Name", "Rate", "Paid"],
      ["a|b", { value: 0.075, format: "0.0%" }, true],
      ["c", null, false],
    ];
    expect(await read(xlsxOf({ Empty: [], "R&D": rows }))).toEqual({
      format: "xlsx",
      warnings: [],
      sections: [
        { kind: "sheet", number: 1, name: "Empty", markdown: "## Empty" },
        {
          kind: "sheet",
          number: 2,
          name: "R&D",
          markdown:
            "## R&D\n\nRates\n\n| Name | Rate | Paid |\n| --- | --- | --- |\n| a\\|b | 7.5% | TRUE |\n| c | | FALSE |",
        },
      ],
    });
  });

  it("labels hidden sheets", async () => {
    const xml = row(text("x"));
    const sheets = [
      { name: "A", xml, state: "hidden" },
      { name: "B", xml, state: "veryHidden" },
    ] as const;
    expect(await read(zipOf(workbookFiles({ sheets: [...sheets] })))).toMatchObject({
      sections: [{ markdown: "## A (hidden)\n\nx" }, { markdown: "## B (hidden)\n\nx" }],
      warnings: [{ code: "hidden_sheet", message: expect.stringMatching(/^Sheets 1, 2:/) }],
    });
  });

  it("reads rich strings and escapes, without phonetic guides", async () => {
    const strings = [
      "<t>a_x000D_b _x005F_x000D_ &#x1F600;</t>",
      '<r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>',
      '<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh>',
    ];
    const cells = `${[0, 1, 2].map((index) => `<c t="s"><v>${index}</v></c>`).join("")}${text("<![CDATA[<i>]]>")}`;
    expect(await outcome(filesOf(row(cells), { strings }))).toEqual([
      "| a<br>b _x000D_ 😀 | 10<sup>3</sup> | 東京 | <i> |",
    ]);
  });

  it("places cells that name no place or come out of order", async () => {
    const xml = `<dimension ref="A1"/><sheetData><row r="2">${text("f", ' r="C2"')}${text("d", ' r="A2"')}${text("e")}</row><row>${text("g")}<c/>${text("i")}</row><row r="1">${text("a")}${text("b")}</row></sheetData>`;
    expect(await outcome(filesOf(xml))).toEqual(["| a | b | |\n| d | e | f |\n| g | | i |"]);
  });

  it.each([false, true])("gives ISO dates, with date1904 %s", async (date1904) => {
    const serial = date1904 ? 43_894 : 45_356;
    const cells = `<c s="1"><v>${serial}</v></c><c s="2"><v>${serial}</v></c><c s="1" t="d"><v>2024-03-05T00:00:00Z</v></c><c t="d"><v>2024-03-05T14:30:00</v></c><c s="3" t="d"><v>14:30:00</v></c>`;
    expect(await outcome(filesOf(row(cells), { formats: [14, 31, 20], date1904 }))).toEqual([
      "| 2024-03-05 | 2024-03-05 | 2024-03-05 | 2024-03-05 14:30:00 | 14:30 |",
    ]);
  });

  it("keeps every stored digit of an id, and errors", async () => {
    const cells = '<c><v>12345678901234567891</v></c><c t="e"><v>#N/A</v></c>';
    expect(await outcome(filesOf(row(cells)))).toEqual(["| 12345678901234567891 | #N/A |"]);
  });

  it("shows results, and the formula where there is none", async () => {
    const saved = '<c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v/></c>';
    expect(await outcome(filesOf(row(saved)))).toEqual(["2"]);
    expect(await outcome(filesOf(row(`${saved}<c><f>A1&gt;2</f><v></v></c>`)))).toEqual([
      "| 2 | | =A1>2 |",
      "formula_without_result",
    ]);
  });

  it("warns of results that are only placeholders", async () => {
    const files = rewritten(filesOf(row("<c><f>1+1</f><v>0</v></c>")), (xml) =>
      xml.replace("</sheets>", '$&<calcPr fullCalcOnLoad="1"/>'),
    );
    expect(await outcome(files)).toEqual(["0", "formula_without_result"]);
  });

  it.each([
    [`<sheetData><row hidden="1">${text("x")}</row></sheetData>`, ["x", "hidden_cells"]],
    [`<cols><col min="1" max="1" hidden="1"/></cols>${row(text("x"))}`, ["x", "hidden_cells"]],
    [`<cols><col min="2" max="16384" hidden="1"/></cols>${row(text("x"))}`, ["x"]],
  ])("warns only of hidden cells that hold text", async (xml, expected) => {
    expect(await outcome(filesOf(xml))).toEqual(expected);
  });

  it("keeps links, headers and footers", async () => {
    const formula = '<c t="str"><f>HYPERLINK("https://example.com/b","two")</f><v>two</v></c>';
    const xml = `${row(text("one") + formula)}<hyperlinks><hyperlink ref="A1:A1048576" r:id="link" location="top"/></hyperlinks><headerFooter><oddHeader>&amp;CDraft</oddHeader><evenHeader>&amp;LDraft</evenHeader><oddFooter>&amp;LInternal&amp;RPage &amp;P</oddFooter></headerFooter>`;
    const sheets = [
      { name: "S", xml, relationships: { link: ["hyperlink", "https://example.com/a"] as const } },
    ];
    expect(await outcome(workbookFiles({ sheets }))).toEqual([
      "Header: Draft\n\n| [one](https://example.com/a#top) | [two](https://example.com/b) |\n\nFooter: Internal",
    ]);
  });

  it("ties notes and threads to their cells, once", async () => {
    const threads =
      'xmlns="http://schemas.microsoft.com/office/spreadsheetml/2018/threadedcomments"';
    const note = (ref: string, body: string) =>
      `<comment ref="${ref}" authorId="0"><text><r><t>${body}</t></r></text></comment>`;
    const reply = (body: string) =>
      `<threadedComment ref="B1" personId="p"><text>${body}</text></threadedComment>`;
    const relationships = {
      n: ["comments", "../notes.xml"],
      t: ["threadedComment", "../threads.xml"],
    } as const;
    const files = workbookFiles({
      sheets: [{ name: "S", xml: row(text("a") + text("b")), relationships }],
      relationships: { p: ["person", "people.xml"] },
      files: {
        "xl/notes.xml": `<comments ${SHEET_NAMESPACES}><authors><author>Ann</author></authors><commentList>${note("A1", "Ann:\nSure?")}${note("B1", "[Threaded comment] Why?")}${note("D9", "Empty")}</commentList></comments>`,
        "xl/threads.xml": `<ThreadedComments ${threads}>${reply("Why?")}${reply("Tax.")}</ThreadedComments>`,
        "xl/people.xml": `<personList ${threads}><person id="p" displayName="Bob"/></personList>`,
      },
    });
    expect(await outcome(files)).toEqual([
      "| a[^1] | b[^2] |\n\n[^1]: Comment by Ann on A1: Sure?\n\n[^2]: Comment by Bob on B1: Why?\n\n    Comment by Bob on B1: Tax.\n\nComment by Ann on D9: Empty",
    ]);
  });

  describe("drawings", () => {
    const base = "http://schemas.openxmlformats.org/drawingml/2006";
    const namespaces = `${SHEET_NAMESPACES} xmlns:d="${base}/spreadsheetDrawing" xmlns:a="${base}/main" xmlns:c="${base}/chart"`;
    const words = (value: string) => `<a:p><a:r><a:t>${value}</a:t></a:r></a:p>`;
    const withDrawing = (shapes: string, formula = "S!A1") =>
      workbookFiles({
        sheets: [
          {
            name: "S",
            xml: row("<c><v>7</v></c>"),
            relationships: { d: ["drawing", "../drawing.xml"] },
          },
        ],
        files: {
          "xl/drawing.xml": `<d:wsDr ${namespaces}><d:twoCellAnchor>${shapes}</d:twoCellAnchor></d:wsDr>`,
          "xl/_rels/drawing.xml.rels": relationshipsXml({ c: ["chart", "chart.xml"] }),
          "xl/chart.xml": `<c:chartSpace ${namespaces}><c:chart><c:title><c:tx><c:rich>${words("Sales")}</c:rich></c:tx></c:title><c:plotArea><c:barChart><c:ser><c:val><c:numRef><c:f>${formula}</c:f><c:numCache><c:pt idx="0"><c:v>7</c:v></c:pt></c:numCache></c:numRef></c:val></c:ser></c:barChart></c:plotArea></c:chart></c:chartSpace>`,
        },
      });
    const chart = '<d:graphicFrame><c:chart r:id="c"/></d:graphicFrame>';

    it("keeps grouped text boxes and alternative text", async () => {
      const shapes = `<d:grpSp><d:sp><d:txBody>${words("Note")}</d:txBody></d:sp><d:pic><d:cNvPr descr="Logo"/></d:pic></d:grpSp>`;
      expect(await outcome(withDrawing(shapes))).toEqual([
        "7\n\nText box: Note\n\n<!-- picture: Logo -->",
      ]);
    });

    it("gives a chart's data only where no cell shows it", async () => {
      expect(await outcome(withDrawing(chart))).toEqual(["7\n\nChart: Sales"]);
      expect((await outcome(withDrawing(chart, "[1]S!A1")))[0]).toMatch(
        /Chart: Sales\n\n(?:.*\n)?\| 7 \|$/,
      );
    });

    it("keeps the cells when a drawing is damaged", async () => {
      expect(await outcome(withDrawing("<d:sp>"))).toEqual(["7", "content_not_read"]);
    });
  });

  it("reads a long sheet alike whether or not its rows can be skimmed", async () => {
    const bytes = generateXlsx({ seed: 3, rows: 1000, columns: 10 });
    const files = Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([name, part]) => [name, Buffer.from(part).toString()]),
    );
    const changes = [
      (xml: string) =>
        xml.replaceAll(
          "schemas.openxmlformats.org/spreadsheetml/2006",
          "purl.oclc.org/ooxml/spreadsheetml",
        ),
      (xml: string) =>
        /<(?:worksheet|sst) /.test(xml)
          ? xml.replace(/<(\/?)(?=\w)/g, "<$1s:").replace("xmlns=", "xmlns:s=")
          : xml,
      (xml: string) =>
        xml.replace('<row r="900">', '<!-- <row r="900"><c><v>1</v></c></row> -->$&'),
      (xml: string) => xml.replace(/<(?:row|c|si)\b/g, "\n  $&"),
    ];
    const expected = await read(bytes);
    expect(expected.sections[0]?.markdown.split("\n")).toHaveLength(1004);
    for (const change of changes)
      expect(await read(zipOf(rewritten(files, change)))).toEqual(expected);
  });

  it("falls back on SheetJS for malformed XML, and says so", async () => {
    expect(await outcome(filesOf(`${row(text("x"))}<open>`))).toEqual([
      "x",
      "damaged_file_recovered",
    ]);
  });

  it("reports a missing sheet", async () => {
    const files = workbookFiles({
      sheets: ["S", "T"].map((name) => ({ name, xml: row(text("x")) })),
    });
    delete files["xl/worksheets/sheet2.xml"];
    expect(await outcome(files)).toEqual(["x", "content_not_read"]);
  });

  it("has no text when only the sheets have names", async () => {
    await expect(read(xlsxOf({ A: [] }))).rejects.toMatchObject({ code: "no_text" });
  });

  it.each([
    [{ pages: 1 }, /ATTACHE_MAX_PAGES/],
    [{ textCharacters: 5000 }, /ATTACHE_MAX_TEXT_CHARS/],
    [{ unzippedBytes: 1000 }, /ATTACHE_MAX_UNZIPPED_BYTES/],
    [{ nestingDepth: 2 }, /ATTACHE_MAX_NESTING_DEPTH/],
  ])("enforces %j", async (limits, message) => {
    const repeated = Array.from({ length: 100 }, () => ["long ".repeat(100)]);
    await expect(read(xlsxOf({ A: repeated, B: [] }), limits)).rejects.toThrow(message);
  });
});
