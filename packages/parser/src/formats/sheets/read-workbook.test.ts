import { unzipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import * as XLSX from "xlsx";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { generateXlsx, xlsxOf } from "../../../../../testing/documents/xlsx.ts";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readOds } from "./read-ods.ts";
import { readWorkbook } from "./read-workbook.ts";
import { readXlsx } from "./read-xlsx.ts";

const read = (bytes: Buffer | string, format: string) =>
  written(format === "ods" ? readOds : readWorkbook)(readerInput(bytes, format));
const markdownOf = async (bytes: Buffer | string, format: string) =>
  (await read(bytes, format)).sections[0]?.markdown;

function convert(xlsx: Buffer, bookType: XLSX.BookType): Buffer {
  return XLSX.write(XLSX.read(xlsx, { cellNF: true }), { type: "buffer", bookType });
}

describe.each([
  ["xls", "biff8"],
  ["xlsb", "xlsb"],
  ["xml", "xlml"],
  ["ods", "ods"],
] as const)("readWorkbook on %s", (format, bookType) => {
  it("gives the text that the same workbook gives as XLSX", async () => {
    const xlsx = xlsxOf({
      "R&D": [
        ["Größen 東京"],
        ["Id", "Day", "Rate", "Price", "Paid"],
        [
          4006381333931,
          { value: 45_356, format: "m/d/yy" },
          { value: 0.075, format: "0.0%" },
          null,
          true,
        ],
        ["007", null, 0.1 + 0.2, { value: 1234.5, format: '"$"#,##0.00' }, false],
      ],
      Empty: [],
    });
    const { sections } = await written(readXlsx)(readerInput(xlsx, "xlsx"));
    expect(sections[0]?.markdown).toContain("| 4006381333931 | 2024-03-05 | 7.5% | | TRUE |");
    expect((await read(convert(xlsx, bookType), format)).sections).toEqual(sections);
  });
});

it("finds every value that SheetJS shows, in SheetJS's order", async () => {
  const xlsx = generateXlsx({ seed: 5, rows: 200, columns: 20 });
  const rows: string[][] = XLSX.utils.sheet_to_json(XLSX.read(xlsx).Sheets.Ledger ?? {}, {
    header: 1,
    raw: false,
  });
  const { sections } = await written(readXlsx)(readerInput(xlsx, "xlsx"));
  const words = (text = "") => text.match(/[\p{L}\d$][^\s|]*/gu);
  expect(words(sections[0]?.markdown)).toEqual(words(["Ledger", ...rows.flat()].join(" ")));
});

describe("XLS records", () => {
  const numbers = (...values: number[]) => Buffer.from(new Uint16Array(values).buffer);
  const record = (type: number, ...parts: Buffer[]) => {
    const data = Buffer.concat(parts);
    return Buffer.concat([numbers(type, data.length), data]);
  };
  const wide = (text: string) => Buffer.concat([Buffer.of(1), Buffer.from(text, "utf16le")]);
  const label = (text: string) => record(0x204, numbers(0, 0, 0, text.length), wide(text));

  function xlsOf(records: Buffer[], { globals = [] as Buffer[], version = 0x600 } = {}) {
    const begin = (kind: number) => record(0x809, numbers(version, kind, 0, 0));
    const name = version === 0x600 ? Buffer.from("\x01\x00S") : Buffer.from("\x01S");
    const head = (start: number) =>
      Buffer.concat([begin(5), ...globals, record(0x85, numbers(start, 0, 0), name), record(0x0a)]);
    const container = XLSX.CFB.utils.cfb_new();
    const stream = Buffer.concat([head(head(0).length), begin(0x10), ...records, record(0x0a)]);
    XLSX.CFB.utils.cfb_add(container, "Workbook", stream);
    return Buffer.from(XLSX.CFB.write(container, { type: "buffer" }));
  }

  it("reads text boxes, chart titles and headers", async () => {
    const xls = xlsOf([
      record(0x14, numbers(7), wide("&CDraft")),
      label("cell"),
      record(0x5d, numbers(0x15, 18, 6, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
      record(0x1b6, numbers(0, 0, 0, 0, 0, 8, 0, 0, 0)),
      record(0x3c, wide("Box ")),
      record(0x3c, Buffer.from("\0text")),
      record(0x809, numbers(0x600, 0x20, 0, 0)),
      record(0x100d, numbers(0), Buffer.of(5), wide("Sales")),
      record(0x1027, numbers(1, 0, 0)),
      record(0x0a),
    ]);
    expect(await markdownOf(xls, "xls")).toBe(
      "## S\n\nHeader: Draft\n\ncell\n\nText box: Box text\n\nChart: Sales",
    );
  });

  it("reads the code page of Excel 95", async () => {
    const cell = record(0x204, numbers(0, 0, 0, 6), iconv.encode("Москва", "cp1251"));
    const xls = xlsOf([cell], { version: 0x500, globals: [record(0x42, numbers(1251))] });
    expect(await markdownOf(xls, "xls")).toBe("## S\n\nМосква");
  });

  it("knows a locale's built-in dates, whatever the file before defined", async () => {
    const cell = record(0x203, numbers(0, 0, 0), Buffer.from(new Float64Array([45_356]).buffer));
    const style = record(0xe0, numbers(0, 31, 0, 0, 0, 0, 0, 0, 0, 0));
    const redefined = record(0x41e, numbers(31, 3), wide("0.0"));
    expect(await markdownOf(xlsOf([cell], { globals: [redefined, style] }), "xls")).toBe(
      "## S\n\n45356.0",
    );
    expect(await markdownOf(xlsOf([cell], { globals: [style] }), "xls")).toBe("## S\n\n2024-03-05");
  });

  it("reads a formula's result without its tokens, unless it is a link", async () => {
    const formula = (column: number, tokens: Buffer) =>
      record(
        6,
        numbers(0, column, 0),
        Buffer.from(new Float64Array([7]).buffer),
        numbers(0, 0, 0, tokens.length),
        tokens,
      );
    const link = Buffer.from("\x17\x0b\0https://a.b\x1e\x07\0\x42\x02\x67\x01", "latin1");
    expect(
      await read(xlsOf([formula(0, Buffer.of(0x17, 0xff)), formula(1, link)]), "xls"),
    ).toMatchObject({
      sections: [{ markdown: "## S\n\n| 7 | [7](https://a.b) |\n| --- | --- |" }],
      warnings: [],
    });
  });

  it("keeps the cells when another record is broken, and says so", async () => {
    expect(
      await read(xlsOf([label("cell"), record(0x1b8, Buffer.alloc(40))]), "xls"),
    ).toMatchObject({
      sections: [{ markdown: "## S\n\ncell" }],
      warnings: [{ code: "damaged_file_recovered" }],
    });
  });

  it("asks for the password of an encrypted file, or says that none will do", async () => {
    const encrypted = (version: number) =>
      xlsOf([], { globals: [record(0x2f, numbers(1, version, 1), Buffer.alloc(48))] });
    await expect(read(encrypted(1), "xls")).rejects.toMatchObject({
      code: "encrypted",
      message: expect.stringContaining("`password`"),
    });
    await expect(read(encrypted(9), "xls")).rejects.toMatchObject({
      code: "encrypted",
      message: expect.stringContaining("cannot be opened"),
    });
  });
});

describe("ODS", () => {
  const namespaces = ["office", "table", "text", "style", "draw", "dc"]
    .map((prefix) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${prefix}:1.0"`)
    .join(" ");
  const odsOf = (rows: string) =>
    zipOf({
      mimetype: "application/vnd.oasis.opendocument.spreadsheet",
      "META-INF/manifest.xml": "<manifest/>",
      "styles.xml": `<office:document-styles ${namespaces}><office:master-styles><style:master-page style:name="P"><style:footer><text:p>Internal <text:page-number>1</text:page-number></text:p></style:footer></style:master-page></office:master-styles></office:document-styles>`,
      "content.xml": `<office:document-content ${namespaces}><office:automatic-styles><style:style style:name="t" style:family="table" style:master-page-name="P"><style:table-properties table:display="false"/></style:style></office:automatic-styles><office:body><office:spreadsheet><table:table table:name="S" table:style-name="t">${rows}</table:table></office:spreadsheet></office:body></office:document-content>`,
    });

  it("reads hidden sheets, shapes, comments and footers", async () => {
    const shape = "<draw:custom-shape><text:p>Box</text:p></draw:custom-shape>";
    const comment =
      "<office:annotation><dc:creator>Ann</dc:creator><text:p>Why?</text:p></office:annotation>";
    const row = `<table:table-row><table:table-cell office:value-type="string">${shape}<text:p>cell</text:p></table:table-cell><table:table-cell>${comment}</table:table-cell></table:table-row>`;
    expect(await markdownOf(odsOf(row), "ods")).toBe(
      "## S (hidden)\n\ncell\n\nText box: Box\n\nComment by Ann on B1: Why?\n\nFooter: Internal",
    );
  });

  it("refuses a cell that is repeated a billion times", async () => {
    const row =
      '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="1000"><text:p>x</text:p></table:table-cell></table:table-row>';
    await expect(read(odsOf(row), "ods")).rejects.toMatchObject({ code: "too_large" });
  });
});

it("reads an XLSB's footer", async () => {
  const files = unzipSync(convert(xlsxOf({ S: [["cell"]] }), "xlsb"));
  const strings = Buffer.from("\0\0\0\x05\0Draft", "utf16le");
  const part = "xl/worksheets/sheet1.bin";
  const sheet = Buffer.concat([
    files[part] ?? Buffer.of(),
    Buffer.of(0xdf, 0x03, strings.length),
    strings,
  ]);
  expect(await markdownOf(zipOf({ ...files, [part]: sheet }), "xlsb")).toBe(
    "## S\n\ncell\n\nFooter: Draft",
  );
});

it("ends an XLS comment of one byte a character where its text does", async () => {
  const text = "Paid in May, net";
  const sheet = XLSX.utils.aoa_to_sheet([["Rye"]]);
  sheet.A1.c = [{ a: "Ada", t: text }];
  const bytes = XLSX.write(XLSX.utils.book_new(sheet, "S"), { type: "buffer", bookType: "biff8" });
  expect(await read(bytes, "xls")).toMatchObject({
    sections: [{ markdown: `## S\n\nRye[^1]\n\n[^1]: Comment by Ada on A1: ${text}` }],
    warnings: [],
  });
});

it("reads the looks of an XML Spreadsheet as those of XLSX", async () => {
  const cell = (text: string, more = "") =>
    `<Cell ${more}><Data ss:Type="String">${text}</Data></Cell>`;
  const rows = [
    cell("Item", 'ss:StyleID="head"') + cell("Price", 'ss:StyleID="head"'),
    cell("Tools") + cell("400", 'ss:StyleID="old"'),
    cell("Saws", 'ss:StyleID="in"') + cell("Refund", 'ss:StyleID="white"'),
    `${cell("Floor")}<Cell><ss:Data ss:Type="String" xmlns="http://www.w3.org/TR/REC-html40">125<Sup>2</Sup><Font html:Color="#FFFFFF"> free</Font></ss:Data></Cell>`,
    cell("Late") + cell("9", 'ss:StyleID="white"'),
  ];
  const xml = `<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet"><Styles>
<Style ss:ID="white"><Font ss:Color="#FFFFFF"/></Style>
<Style ss:ID="head" ss:Parent="white"><Interior ss:Color="#000080" ss:Pattern="Solid"/></Style>
<Style ss:ID="old"><Font ss:StrikeThrough="1"/></Style><Style ss:ID="in"><Alignment ss:Indent="1"/></Style>
</Styles><Worksheet ss:Name="S"><Table>${rows.map((row) => `<Row>${row}</Row>`).join("")}</Table>
<ConditionalFormatting><Range>R5C2</Range></ConditionalFormatting></Worksheet></Workbook>`;
  expect(await read(xml, "xml")).toMatchObject({
    sections: [
      {
        markdown:
          "## S\n\n| Item | Price |\n| --- | --- |\n| Tools | ~~400~~ |\n| · Saws | |\n| Floor | 125<sup>2</sup> |\n| Late | 9 |",
      },
    ],
    warnings: [{ code: "hidden_text_dropped" }],
  });
});
