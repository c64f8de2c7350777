import { gzipSync } from "node:zlib";
import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { describe, expect, it } from "vitest";
import { CFB } from "xlsx";
import { docxOf } from "../../../../testing/documents/docx.ts";
import { envelopeOf } from "../../../../testing/documents/envelopes.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { detectFormat } from "./detect-format.ts";
import { nameHint } from "./name-hint.ts";

const detect = (content: Buffer | string, filename = "") =>
  detectFormat(Buffer.from(content), filename, DEFAULT_LIMITS);
const latin1 = (text: string) => Buffer.from(text, "latin1");

function compoundOf(names: string[], streamBytes = 10): Buffer {
  const container = CFB.utils.cfb_new();
  for (const name of names) CFB.utils.cfb_add(container, name, Buffer.alloc(streamBytes, 1));
  return CFB.write(container, { type: "buffer" });
}

const PAGE = "<!DOCTYPE html>\n<html><body><p>Hello</p></body></html>";
const EMAIL = "From: a@example.com\r\nMIME-Version: 1.0\r\nSubject: Hi\r\n\r\nHello";
const NOTE = "From: the board\nSubject: budget\n\nHello";
const TEXT_CASES = [
  ["a,b\n1,2", "data.CSV", "csv"],
  ["a,b\n1,2", "data.txt", "text"],
  ["a\tb\n1\t2", "export.xls", "csv"],
  ["Dear all", "letter.doc", "text"],
  ["Dear all", "letter.pdf", "text"],
  ["Dear all", "letter.html", "text"],
  ['{"a": 1}', "export.xls", "text"],
  [PAGE, "", "html"],
  [PAGE, "letter.doc", "html"],
  [`<!-- saved -->\n${PAGE}`, "export.xls", "html"],
  [PAGE, "index.php", "text"],
  ["<table><tr><td>1</td></tr></table>", "export.xls", "html"],
  ['<p align="center">Logo</p>\n# Title', "README", "text"],
  ["Hello <b>you</b>", "part.htm", "html"],
  [
    '<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
    "",
    "xml",
  ],
  ['<?xml version="1.0"?><rows/>', "export.xls", "text"],
  [EMAIL, "", "eml"],
  [NOTE, "", "text"],
  [NOTE, "note.eml", "eml"],
  ['const header = "%PDF-1.7";', "", "text"],
  ["BM is short for base model", "", "text"],
];

describe("text", () => {
  it.each(TEXT_CASES)("%j named %j is %s", async (content, filename, format) => {
    expect(await detect(content, filename)).toBe(format);
    expect(await detect(Buffer.from(`\uFEFF${content}`, "utf16le"), filename)).toBe(format);
    const hint = nameHint(Buffer.from(content), filename);
    expect(await detect(content, `file.${hint}`)).toBe(format);
  });
});

describe("containers", () => {
  it("go by their content, whatever their name", async () => {
    expect(await detect(docxOf(["Hello"]), "sheet.xlsx")).toBe("docx");
    const types = '<Override ContentType="application/vnd.ms-excel.sheet.macroEnabled.main+xml"/>';
    expect(await detect(zipOf({ "[Content_Types].xml": types }), "a.docx")).toBe("xlsm");
    expect(await detect(zipOf({ "xl/workbook.xml": "<workbook/>" }))).toBe("xlsx");
    expect(await detect(zipOf({ mimetype: "application/epub+zip" }))).toBe("epub");
  });

  it.each([
    [["WordDocument", "ObjectPool/_1/Workbook"], "doc"],
    [["Workbook", "MBD1/WordDocument"], "xls"],
    [["BOOK"], "xls"],
    [["__properties_version1.0"], "msg"],
    [["PowerPoint Document", "Current User"], "ppt"],
    [["EncryptionInfo", "EncryptedPackage"], "encrypted-package"],
  ])("with the streams %j are %s", async (streams, format) => {
    expect(await detect(compoundOf(streams))).toBe(format);
  });

  it("may be too large for the sector table in their header", async () => {
    expect(await detect(compoundOf(["Data", "Pictures", "WordDocument"], 3_000_000))).toBe("doc");
  });
});

it("refuses a ZIP of very many members by its count alone", async () => {
  const names = Array.from({ length: 21 }, (_, index) => [`${index}/`, ""]);
  const limits = { ...DEFAULT_LIMITS, members: 1, pages: 1 };
  await expect(detectFormat(zipOf(Object.fromEntries(names)), "", limits)).rejects.toThrow(
    "ATTACHE_MAX_MEMBERS",
  );
});

it("finds a PDF after leading junk", async () => {
  const pdf = await pdfOf(["Hello"]);
  expect(await detect(Buffer.concat([latin1("Notice: deprecated call\n"), pdf]))).toBe("pdf");
  expect(await detect(Buffer.concat([latin1("\r\n"), pdf.subarray(0, 200)]))).toBe("pdf");
  const source = "%PDF-1.1\n1 0 obj\n<<>>\nendobj\ntrailer\n<< /Root 1 0 R >>\nstartxref\n";
  expect(await detect(latin1(`${"Notice\n".repeat(1000)}${source}`))).toBe("pdf");
  expect(await detect(latin1(`A PDF reads:\n${source}9\n%%EOF\nand no more.`))).toBe("text");
});

describe("refusals", () => {
  it.each([
    ["nothing", Buffer.alloc(0), "no_text", "empty"],
    ["a cut DOCX", docxOf(["Hello"]).subarray(0, 300), "corrupt_file", "incomplete"],
    ["a cut DOC", compoundOf(["WordDocument"]).subarray(0, 600), "corrupt_file", "incomplete"],
    ["a cut ZIP", zipOf({ "notes.txt": "Hello" }).subarray(0, 90), "corrupt_file", "ZIP"],
    ["a gzip", gzipSync("Hello"), "unsupported_format", "Unpack it"],
    ["a PSD", latin1("8BPS\0\x01\0\0\0\0"), "unsupported_format", "Save it as PNG"],
    [
      "Pages",
      zipOf({ "index.xml": "<a/>", "QuickLook/Thumbnail.jpg": "" }),
      "unsupported_format",
      "Pages",
    ],
    ["Keynote", zipOf({ "Talk.key/index.apxl": "<a/>" }), "unsupported_format", "Keynote"],
    ["XPS", zipOf({ "FixedDocSeq.fdseq": "<a/>" }), "unsupported_format", "XPS"],
    [
      "OpenOffice.org 1",
      zipOf({ mimetype: "application/vnd.sun.xml.writer" }),
      "unsupported_format",
      "Save it as ODT",
    ],
    [
      "PowerPoint 95",
      compoundOf(["PowerPoint Document", "Text_Content"]),
      "unsupported_format",
      "PowerPoint 95",
    ],
    ["WordPerfect", latin1("\xFFWPC\x10\0\0\0"), "unsupported_format", "Save it as DOCX"],
    ["PostScript", latin1("%!PS-Adobe-3.0\n"), "unsupported_format", "Save it as PDF"],
    ["a WAV", latin1("RIFF\x24\0\0\0WAVEfmt \x10\0\0\0"), "unsupported_format", "transcript"],
    ["managed rights", compoundOf(["EncryptedPackage"]), "encrypted", "rights management"],
  ])("explains %s", async (_kind, bytes, code, phrase) => {
    await expect(detect(bytes, "report.docx")).rejects.toMatchObject({
      code,
      message: expect.stringContaining(phrase),
    });
  });
});

it("hints at an extension only where it could matter", () => {
  expect(nameHint(latin1("a,b"), "Data.CSV")).toBe("csv");
  expect(nameHint(envelopeOf("a,b"), "data.csv.p7m")).toBe("csv.p7m");
  expect(nameHint(latin1("a,b"), "data.v2")).toBe("");
  expect(nameHint(latin1("%PDF-1.7"), "data.csv")).toBe("");
  expect(nameHint(docxOf([]), "data.xls")).toBe("");
});
