import { describe, expect, test } from "vitest";
import {
  drawPdf,
  drawTable,
  generatePdf,
  mapGlyphs,
  pdfOf,
} from "../../../../../testing/documents/pdf.ts";
import { scannedPdfOf, scanOf } from "../../../../../testing/documents/scan.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import {
  markdownOfPage,
  PARAGRAPH,
  pipeTable,
  readWrittenPdf,
} from "../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { DEFAULT_LIMITS } from "../../../../protocol/src/core.ts";
import { readFile } from "../../read-file.ts";
import { readPdfRange } from "./read-pdf.ts";

const read = async (bytes, overrides = {}) =>
  readWrittenPdf(readerInput(await bytes, "pdf", overrides));
const texts = ({ sections }) => sections.map(({ markdown }) => markdown);

describe("no text is lost", () => {
  test.each([90, 180, 270])("on a page that is turned by %i degrees", async (angle) => {
    const markdown = await markdownOfPage((pen) =>
      pen.rotate(angle, { origin: [306, 396] }).text(PARAGRAPH, 150, 300, { width: 300 }),
    );
    expect(markdown).toBe(PARAGRAPH);
  });

  test("in a label that runs up the margin", async () => {
    const markdown = await markdownOfPage((pen) => {
      pen.text(PARAGRAPH);
      pen.rotate(-90, { origin: [40, 500] }).text("Internal use only", 40, 500);
    });
    expect(markdown).toBe(`${PARAGRAPH}\n\nInternal use only`);
  });

  test("under a stamp", async () => {
    const markdown = await markdownOfPage((pen) => {
      pen.text(`${PARAGRAPH} ${PARAGRAPH}`, 72, 200);
      pen.fontSize(48).text("CANCELLED", 150, 200);
    });
    expect(markdown).toBe(`${PARAGRAPH} ${PARAGRAPH}\n\nCANCELLED`);
  });

  test("under a slanted watermark", async () => {
    const markdown = await markdownOfPage((pen) => {
      pen.text(`${PARAGRAPH} ${PARAGRAPH}`, 72, 300);
      pen
        .rotate(-45, { origin: [200, 380] })
        .fontSize(60)
        .text("DRAFT", 200, 380);
    });
    expect(markdown).toBe(`${PARAGRAPH} ${PARAGRAPH}\n\nDRAFT`);
  });

  test("in rows that repeat at the edge of every page", async () => {
    const rows = [
      ["Region", "Units"],
      ["North", "120"],
      ["South", "95"],
    ];
    const pages = Array(4).fill((pen) => drawTable(pen, rows, { top: 15 }));
    expect(texts(await read(drawPdf(pages)))).toEqual(Array(4).fill(pipeTable(rows)));
  });

  test.each([
    ["a plain file", {}],
    ["an uncompressed file", { compress: false }],
    ["an encrypted file", { ownerPassword: "owner" }],
  ])("in formula letters, emoji and rare Chinese characters, in %s", async (_name, options) => {
    const markdown = await markdownOfPage((pen) => {
      mapGlyphs(pen, { x: "𝑥", "#": "🚀", "@": "𠮷" });
      pen.text("Let x be the number of # launches that @ ordered.");
    }, options);
    expect(markdown).toBe("Let 𝑥 be the number of 🚀 launches that 𠮷 ordered.");
  });

  test("in very small print", async () => {
    expect(await markdownOfPage((pen) => pen.fontSize(3).text("Terms apply"))).toBe("Terms apply");
  });
});

test("a page's draft is the same whichever range it is read in", async () => {
  const input = readerInput(await generatePdf({ seed: 1, pages: 27 }), "pdf");
  const whole = await readPdfRange(input, { first: 1, last: 27 });
  expect(whole.pages.map(({ draft }) => draft.number)).toEqual(
    Array.from({ length: 27 }, (_, index) => index + 1),
  );
  const part = await readPdfRange(input, { first: 24, last: 26 });
  expect(part.pages).toEqual(whole.pages.slice(23, 26));
});

describe("passwords", () => {
  const locked = (options) => pdfOf(["The secret"], { pdfVersion: "1.7", ...options });

  test("open the file", async () => {
    const reading = await read(locked({ userPassword: "open" }), { password: "open" });
    expect(texts(reading)).toEqual(["The secret"]);
  });

  test.each([undefined, "wrong"])("must be right: %s", async (password) => {
    await expect(read(locked({ userPassword: "open" }), { password })).rejects.toMatchObject({
      code: "encrypted",
    });
  });

  test.each([undefined, "spare"])("are not needed against an owner's: %s", async (password) => {
    const reading = await read(locked({ ownerPassword: "owner" }), { password });
    expect(texts(reading)).toEqual(["The secret"]);
  });
});

describe("scanned pages", () => {
  const mixed = async () => scannedPdfOf(["Typed text", await scanOf("Scanned text"), ""]);

  test.each([
    ["auto", [2]],
    ["force", [1, 2, 3]],
  ])("are left to OCR, with ocr %s", async (ocr, pages) => {
    const scans = pages.map((page) => ({ page }));
    expect(await read(mixed(), { ocr })).toMatchObject({ scans, warnings: [] });
  });

  test.each([
    ["a page of print", PARAGRAPH, [{ page: 1 }]],
    ["a letterhead", "Harbour Board", undefined],
  ])("include %s with values typed over it, or do not", async (_name, print, scans) => {
    const image = await scanOf(print);
    const sign = (pen) =>
      pen
        .image(image, 0, 0, { width: 420, height: 297 })
        .text("Signed by the harbour master", 20, 150);
    const reading = await read(drawPdf([sign], { size: [420, 297] }), { ocr: "auto" });
    expect(reading.scans?.map(({ page }) => ({ page }))).toEqual(scans);
  });

  test("are named in the text and in a warning when OCR is off", async () => {
    const reading = await read(mixed());
    const note = "[Page 2 was not read: the text is a picture, and OCR is off.]";
    expect(texts(reading)).toEqual(["Typed text", note, ""]);
    expect(reading.warnings).toEqual([
      { code: "pdf_scanned_page", message: expect.stringContaining("On page 2 ") },
    ]);
  });
});

test("attached files are read after the pages, and one that cannot be is named", async () => {
  const bytes = await drawPdf([
    (pen) => {
      pen
        .text("See the annex")
        .file(Buffer.from("Late payments bear interest."), { name: "terms.txt" });
      pen.fileAnnotation(9, 9, 9, 9, { src: Buffer.from("%PDF-1.7 cut off"), name: "cut.pdf" });
    },
  ]);
  const reading = await readFile(bytes, parseOptions());
  expect(texts(reading).join("\n")).toMatch(
    /^See the annex\n.*Late payments bear interest\.\n.*\[Not read \(corrupt_file\): cut\.pdf\]/s,
  );
  expect(reading.warnings).toMatchObject([{ code: "attachment_not_read" }]);
});

test.each([
  ["no_text", "blank pages", () => read(pdfOf(["", ""]))],
  ["corrupt_file", "a damaged file", () => read("%PDF-1.7\nnothing more")],
  [
    "too_large",
    "too many pages",
    () => read(pdfOf(["a", "b", "c"]), { limits: { ...DEFAULT_LIMITS, pages: 2 } }),
  ],
])("%s is the answer to %s", (code, _name, attempt) =>
  expect(attempt()).rejects.toMatchObject({ code }),
);

test("a bookmark makes a heading of the line that it names", async () => {
  const bytes = await drawPdf([
    (pen) => {
      pen.text("Late delivery").moveDown().text(PARAGRAPH);
      pen.outline.addItem("Late delivery");
    },
  ]);
  expect(texts(await read(bytes))[0]).toMatch(/^#+ Late delivery\n/);
});
