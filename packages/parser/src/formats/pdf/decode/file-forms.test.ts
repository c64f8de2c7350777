import { deflateSync } from "node:zlib";
import { encode } from "iconv-lite";
import { describe, expect, test } from "vitest";
import { pdfOf } from "../../../../../../testing/documents/pdf.ts";
import { readWrittenPdf } from "../../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../../testing/reader-input.ts";

const FONT = "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>";
const shown = (operations) => `BT /F 11 Tf 72 700 Td ${operations} ET`;
const DUE = shown("(Due in 30 days) Tj");
const stream = (data, entries = "") =>
  `<< /Length ${data.length} ${entries} >>\nstream\n${data}\nendstream`;
const deflated = (text) => deflateSync(text).toString("latin1");

/** A one-page PDF as text. Its content is object 4, its font 5, and `more` are 6 onwards. */
function pdfText({ content = stream(DUE), contents = "4 0 R", font = FONT, more = [] }) {
  const resources = "<< /Font << /F 5 0 R >> /XObject << /X 6 0 R >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 612 792] /Resources ${resources} >>`,
    `<< /Type /Page /Parent 2 0 R /Contents ${contents} >>`,
    content,
    font,
    ...more,
  ];
  let text = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, "0")} 00000 n \n`;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>`;
  return `${text}${table}${trailer}\nstartxref\n${text.length}\n%%EOF\n`;
}

async function read(bytes, overrides = {}) {
  const { sections, warnings } = await readWrittenPdf(readerInput(bytes, "pdf", overrides));
  return [sections[0].markdown, ...warnings.map(({ code }) => code)];
}
const readText = (text) => read(Buffer.from(text, "latin1"));

test.each([
  [
    "escapes",
    shown(String.raw`(Due i\156 \063\60 da\
ys) Tj`),
  ],
  ["hexadecimal", shown("<44 75 65 20 69 6E 20 33 30 20 64 61 79 73> Tj")],
  ["gaps for spaces", shown("[(D) 20 (ue) -280 (in) -280 (30) -280 (days)] TJ")],
  ["comments", shown("% (Not this) Tj\n(Due in 30 days) Tj")],
  ["a scaled matrix", "BT /F 1 Tf 11 0 0 11 72 700 Tm (Due in 30 days) Tj ET"],
  ["a shadow", `${DUE} 1 0 0 1 .3 .3 cm ${DUE}`],
  ["an inline image", `q BI /W 8 /H 1 /BPC 8 /CS /G ID (x) Tj (\nEI Q ${DUE}`],
  ["actual text", shown("(Due in ) Tj /Span << /ActualText (30) >> BDC (xx) Tj EMC ( days) Tj")],
])("content with %s", async (_name, content) => {
  expect(await readText(pdfText({ content: stream(content) }))).toEqual(["Due in 30 days"]);
});

test.each([
  ["deflated", { content: stream(deflated(DUE), "/Filter /FlateDecode") }],
  [
    "filtered twice",
    {
      content: stream(
        `${deflateSync(DUE).toString("hex")}>`,
        "/Filter [/ASCIIHexDecode /FlateDecode]",
      ),
    },
  ],
  ["of a wrong length", { content: stream(DUE).replace(/Length \d+/, "Length 7") }],
  [
    "in two streams",
    {
      content: stream("BT /F 11 Tf 72 700 Td"),
      contents: "[4 0 R 6 0 R]",
      more: [stream("(Due in 30 days) Tj ET")],
    },
  ],
  [
    "in a form that also draws itself",
    {
      content: stream("/X Do"),
      more: [stream(`${DUE} /X Do`, "/Type /XObject /Subtype /Form /BBox [0 0 612 792]")],
    },
  ],
  [
    "in a font with its own encoding",
    {
      content: stream(shown("(Due in AB days) Tj")),
      font: FONT.replace("/WinAnsiEncoding", "<< /Differences [65 /three /zero] >>"),
    },
  ],
])("content that is %s", async (_name, parts) => {
  expect(await readText(pdfText(parts))).toEqual(["Due in 30 days"]);
});

test.each([
  ["bytes before its header", (text) => `Content-Type: application/pdf\r\n\r\n${text}`],
  ["a wrong offset of its table", (text) => text.replace(/startxref\n\d+/, "startxref\n17")],
])("a file with %s", async (_name, damage) => {
  expect(await readText(damage(pdfText({})))).toEqual(["Due in 30 days"]);
});

test("a file without its end is read, with a warning", async () => {
  const [cut] = pdfText({}).split("xref");
  expect(await readText(cut)).toEqual(["Due in 30 days", "pdf_cut_short"]);
});

test("an appended update replaces what it changes", async () => {
  const first = pdfText({});
  const object = `4 0 obj\n${stream(shown("(Due in 60 days) Tj"))}\nendobj\n`;
  const table = `xref\n4 1\n${String(first.length).padStart(10, "0")} 00000 n \n`;
  const trailer = `trailer\n<< /Size 6 /Root 1 0 R /Prev ${first.indexOf("xref")} >>`;
  const end = `\nstartxref\n${first.length + object.length}\n%%EOF\n`;
  expect(await readText(first + object + table + trailer + end)).toEqual(["Due in 60 days"]);
});

test.each(["1.3", "1.4", "1.7", "1.7ext3"])("the cipher of version %s", async (pdfVersion) => {
  const bytes = await pdfOf(["Due in 30 days"], { pdfVersion, userPassword: "open" });
  expect(await read(bytes, { password: "open" })).toEqual(["Due in 30 days"]);
});

test("the bullet of Symbol, as macOS encodes it, is no infinity", async () => {
  const font =
    "<< /Type /Font /Subtype /TrueType /BaseFont /SymbolMT /Encoding /MacRomanEncoding >>";
  const content = stream(shown("(30 \\245 60) Tj"));
  expect(await readText(pdfText({ content, font }))).toEqual(["30 • 60"]);
});

test("characters that a font does not name are reported, however few", async () => {
  const font = FONT.replace("/WinAnsiEncoding", "<< /Differences [1 /nameless] >>");
  const content = stream(shown("(Due in \\001 30 days) Tj"));
  expect(await readText(pdfText({ content, font }))).toEqual([
    "Due in \ufffd 30 days",
    "pdf_unknown_characters",
  ]);
});

test("a page of such characters goes to OCR, or is reported as unread", async () => {
  const font = FONT.replace("/WinAnsiEncoding", "<< /Differences [1 /nameless] >>");
  const content = stream(shown(`(${"\\001".repeat(30)}) Tj`));
  const bytes = Buffer.from(pdfText({ content, font }), "latin1");
  const { scans, warnings } = await readWrittenPdf(readerInput(bytes, "pdf", { ocr: "auto" }));
  expect([scans.length, warnings]).toEqual([1, []]);
  await expect(read(bytes, { ocr: "off" })).rejects.toThrow("the fonts do not say");
});

test("an update is read although the pointer to the table before it is wrong", async () => {
  const first = pdfText({});
  const object = `4 0 obj\n${stream(shown("(Due in 60 days) Tj"))}\nendobj\n`;
  const table = `xref\n4 1\n${String(first.length).padStart(10, "0")} 00000 n \n`;
  const end = `trailer\n<< /Size 6 /Root 1 0 R /Prev 3 >>\nstartxref\n${first.length + object.length}\n%%EOF\n`;
  expect(await readText(first + object + table + end)).toEqual(["Due in 60 days"]);
});

test("text that clips what is painted next is visible", async () => {
  const content = stream(`${shown("7 Tr (Due in 30 days) Tj")} 0 0 1 rg 0 600 612 192 re f`);
  expect(await readText(pdfText({ content }))).toEqual(["Due in 30 days"]);
});

test("a slash over a sign negates it", async () => {
  const font = FONT.replace("/WinAnsiEncoding", "<< /Differences [1 /negationslash] >>");
  expect(await readText(pdfText({ content: stream(shown("(x \\001= 0) Tj")), font }))).toEqual([
    "x ≠ 0",
  ]);
});

describe("a font", () => {
  const trueType = (flags, entries = "") =>
    `<< /Type /Font /Subtype /TrueType /BaseFont /Arial /FontDescriptor << /Flags ${flags} ${entries} >> /ToUnicode 6 0 R >>`;
  const mapOf = (entry) => stream(`1 beginbfchar ${entry} endbfchar`);

  test.each([
    ["that is not embedded", trueType(4), "<44> <0394>", "Δue in 30 days"],
    ["whose map agrees", trueType(4, "/FontFile2 4 0 R"), "<44> <0044>", "Due in 30 days"],
  ])("%s keeps its encoding where its map is silent", async (_name, font, entry, text) => {
    expect(await readText(pdfText({ font, more: [mapOf(entry)] }))).toEqual([text]);
  });

  test("that was renumbered has no encoding to fall back on", async () => {
    const parts = { font: trueType(4, "/FontFile2 4 0 R"), more: [mapOf("<44> <0061>")] };
    await expect(readText(pdfText(parts))).rejects.toThrow("the fonts do not say");
  });

  test("of Latin letters that names no encoding has the standard one", async () => {
    const content = stream(shown("(K\\371benhavns F\\361rge) Tj"));
    expect(await readText(pdfText({ content, font: trueType(32) }))).toEqual(["Københavns Færge"]);
  });

  test.each([
    ["90ms-RKSJ-H", "shiftjis", "支払 30 日ｶﾅ"],
    ["EUC-H", "eucjp", "支払 30 日"],
    ["GBK2K-H", "gb18030", "付款 30 天𠮷"],
    ["ETenms-B5-H", "big5", "付款 30 天"],
    ["KSCms-UHC-H", "cp949", "지불 30 일"],
    ["UniJIS-UTF16-H", "utf16be", "支払 30 𠮷"],
    ["UniGB-UTF8-H", "utf8", "付款 30 天"],
  ])("in the encoding %s", async (name, set, text) => {
    const font = `<< /Type /Font /Subtype /Type0 /Encoding /${name} /DescendantFonts [<< >>] >>`;
    const content = stream(shown(`<${encode(text, set).toString("hex")}> Tj`));
    expect(await readText(pdfText({ content, font }))).toEqual([text]);
  });

  test.each([
    ["Japan1", "0cd4 0e8a 07a0", "日本語"],
    ["GB1", "11cf 0ed3", "中文"],
  ])("of Adobe's collection %s", async (collection, glyphs, text) => {
    const descendant = `<< /CIDSystemInfo << /Ordering (${collection}) >> >>`;
    const font = `<< /Type /Font /Subtype /Type0 /Encoding /Identity-H /DescendantFonts [${descendant}] >>`;
    expect(await readText(pdfText({ content: stream(shown(`<${glyphs}> Tj`)), font }))).toEqual([
      text,
    ]);
  });

  test("in compact form is read by its own encoding, with common names and its own", async () => {
    const program = [
      "01000401 0001010102 41",
      // Its charset, encoding and glyphs are at 33, 40 and 45.
      "0001010107 ac0f b310 b811",
      `0001010106 ${Buffer.from("alpha").toString("hex")} 0000`,
      "00 0014 0187 00cf",
      "0003 010203 0004",
    ].join("");
    const font = `<< /Type /Font /Subtype /Type1 /FontDescriptor << /Flags 4 /FontFile3 6 0 R >> >>`;
    const more = [stream(Buffer.from(program.replaceAll(" ", ""), "hex").toString("latin1"))];
    const content = stream(shown("<010203> Tj"));
    expect(await readText(pdfText({ content, font, more }))).toEqual(["3αé"]);
  });
});

test.each([
  ["10,000 levels", { content: stream(`${"q ".repeat(10_001)}${DUE}`) }],
  ["256 levels", { content: stream(`${"[".repeat(50_000)} TJ`) }],
  [
    "256 MB",
    {
      content: stream("/X Do ".repeat(300)),
      more: [stream(`%${"-".repeat(2 ** 20)}`, "/Subtype /Form")],
    },
  ],
])("a page past the limit of %s is refused by that name", async (limit, parts) => {
  await expect(readText(pdfText(parts))).rejects.toMatchObject({
    code: "too_large",
    message: expect.stringContaining(`On page 1 the drawing is past the limit of ${limit}`),
  });
});

test("a page that only the libraries can read gives its plain text, with a warning", async () => {
  const content = stream(shown("/Missing 11 Tf (Due in 30 days) Tj"));
  expect(await readText(pdfText({ content }))).toEqual(["Due in 30 days", "pdf_plain_text"]);
});
