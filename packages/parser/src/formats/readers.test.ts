import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { AttacheError, DEFAULT_LIMITS } from "@attache/protocol/core";
import { encode } from "bmp-ts";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { type BookType, utils, write } from "xlsx";
import { docxOf } from "../../../../testing/documents/docx.ts";
import { envelopeOf, winmailOf } from "../../../../testing/documents/envelopes.ts";
import { flatPackageOf, wordXmlOf } from "../../../../testing/documents/flat-xml.ts";
import { mutateFile } from "../../../../testing/documents/mutate-file.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { outlookOf } from "../../../../testing/documents/outlook.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { pptxOf } from "../../../../testing/documents/pptx.ts";
import { scanOf } from "../../../../testing/documents/scan.ts";
import { CONTRACT } from "../../../../testing/documents/word-features.ts";
import { wordPackage } from "../../../../testing/documents/word-package.ts";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { writeStreams } from "../containers/compound-file.ts";
import type { Detected } from "../detect/format.ts";
import { readFile, readToEnd } from "../read-file.ts";

// What every format promises. A new format does not compile until it has a sample here.

const WORDS = "Delivery in ten days";
const ROWS = [
  [WORDS, "Total"],
  ["Rye", "4"],
];
const [docx, pptx, xlsx] = [docxOf([WORDS]), pptxOf([[WORDS]]), xlsxOf({ Orders: ROWS })];
const png = await scanOf(WORDS);

/** The same package, with another content type for its main part. */
function variant(bytes: Buffer, type: string): Buffer {
  const files = unzipSync(bytes);
  const types = strFromU8(files["[Content_Types].xml"] as Uint8Array);
  const changed = types.replace(
    /application\/[\w.-]+\.main\+xml/,
    `application/vnd.${type}.main+xml`,
  );
  return zipOf({ ...files, "[Content_Types].xml": changed });
}

function workbook(bookType: BookType): Buffer {
  return write(utils.book_new(utils.aoa_to_sheet(ROWS), "Orders"), { type: "buffer", bookType });
}

function openDocument(kind: string, body: string): Buffer {
  const namespaces = ["office", "text"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const drawing = 'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"';
  return zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    "content.xml": `<office:document-content ${namespaces.join(" ")} ${drawing}><office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  });
}

const legacy = (name: string) =>
  gunzipSync(readFileSync(new URL(`legacy/fixtures/${name}.gz`, import.meta.url)));
const OPEN_XML = "openxmlformats-officedocument";
const ODF_PARAGRAPH = `<text:p>${WORDS}</text:p>`;

const email = `From: a@example.com\r\nMIME-Version: 1.0\r\n\r\n${WORDS}`;
const { data, info } = await sharp(png).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
// The encoder takes each pixel's channels backwards.
const pixels = { width: info.width, height: info.height, data: data.swap32() };

/** An encrypted package has a test of its own, since each try of a password takes long. */
type Format = Exclude<Detected, "encrypted-package">;

const SAMPLES: Record<Format, Buffer | string> = {
  pdf: await pdfOf([WORDS]),
  docx,
  docm: variant(docx, "ms-word.document.macroEnabled"),
  dotx: variant(docx, `${OPEN_XML}.wordprocessingml.template`),
  dotm: variant(docx, "ms-word.template.macroEnabledTemplate"),
  doc: legacy("memo.doc"),
  odt: openDocument("text", ODF_PARAGRAPH),
  rtf: `{\\rtf1\\ansi ${WORDS}\\par}`,
  epub: zipOf({
    mimetype: "application/epub+zip",
    "META-INF/container.xml":
      '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
    "book.opf":
      '<package><manifest><item id="one" href="one.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="one"/></spine></package>',
    "one.xhtml": `<html><body><p>${WORDS}</p></body></html>`,
  }),
  pptx,
  pptm: variant(pptx, "ms-powerpoint.presentation.macroEnabled"),
  potx: variant(pptx, `${OPEN_XML}.presentationml.template`),
  potm: variant(pptx, "ms-powerpoint.template.macroEnabled"),
  ppsx: variant(pptx, `${OPEN_XML}.presentationml.slideshow`),
  ppsm: variant(pptx, "ms-powerpoint.slideshow.macroEnabled"),
  ppt: legacy("deck.ppt"),
  odp: openDocument(
    "presentation",
    `<draw:page><draw:frame><draw:text-box>${ODF_PARAGRAPH}</draw:text-box></draw:frame></draw:page>`,
  ),
  xlsx,
  xlsm: variant(xlsx, "ms-excel.sheet.macroEnabled"),
  xltx: variant(xlsx, `${OPEN_XML}.spreadsheetml.template`),
  xltm: variant(xlsx, "ms-excel.template.macroEnabled"),
  xlsb: workbook("xlsb"),
  xls: workbook("biff8"),
  ods: workbook("ods"),
  xml: workbook("xlml"),
  csv: ROWS.join("\n"),
  text: WORDS,
  html: `<html><body><p>${WORDS}</p></body></html>`,
  eml: email,
  mbox: `From - Mon Mar  2 09:00:00 2020\r\n${email}\r\n\r\n`.repeat(2),
  tnef: winmailOf("See this.", { "note.txt": WORDS }),
  "ole-package": writeStreams({ Package: docx }),
  p7m: envelopeOf(docx),
  "flat-package": flatPackageOf(docx),
  wordml: wordXmlOf(`<w:body><w:p><w:r><w:t>${WORDS}</w:t></w:r></w:p></w:body>`),
  heic: readFileSync(new URL("wrapped/fixtures/words.heic", import.meta.url)),
  avif: await sharp(png).avif({ effort: 0 }).toBuffer(),
  webp: await sharp(png).webp().toBuffer(),
  gif: await sharp(png).gif({ effort: 1 }).toBuffer(),
  bmp: encode({ ...pixels, bitPP: 24 }).data,
  msg: outlookOf({ properties: { "1000001F": WORDS } }),
  zip: zipOf({ "note.txt": WORDS, "orders.xlsx": xlsx }),
  png,
  jpg: await sharp(png).jpeg().toBuffer(),
  tiff: await sharp(png).tiff({ compression: "lzw" }).toBuffer(),
};
const OTHER_WORDS: Record<string, string> = { doc: "Due in ten days", ppt: "Winter rye" };
/** Nothing marks the end of these, so a part of one is a file too. */
const OPEN_ENDED = ["csv", "text", "html", "eml", "mbox", "tnef"];
/** These report the format of the file within. */
const HOLDS_DOCX = ["ole-package", "p7m", "flat-package", "wordml"];
/** Control codes, and halves of a pair. */
const NOT_TEXT = /[^\P{Cc}\t\n\r]|\p{Cs}/u;

const marks = (extension: string) =>
  readFileSync(new URL(`sheets/fixtures/marks.${extension}`, import.meta.url));
const meaning = (extension: string) =>
  readFileSync(new URL(`fixtures/meaning.${extension}`, import.meta.url));
/** Samples with more in them to break. */
const TO_MUTATE: Partial<typeof SAMPLES> = {
  docx: wordPackage(CONTRACT),
  odt: meaning("odt"),
  odp: meaning("odp"),
  rtf: gunzipSync(meaning("rtf.gz")),
  xlsx: marks("xlsx"),
  xls: marks("xls"),
  ods: marks("ods"),
  html: `<!doctype html><style>.a>b{color:#fff;font:9px Symbol}</style><ol start="2"><li class="a"><b>x</b></li></ol><table><tr><td rowspan="2" colspan="2">1<sup>2</sup></td></tr><tr><td><img src="a" width="90"><select><option>A</option></select></td></tr></table>`,
};
/** No library stands between these readers and the file, so any untyped error is their own fault. */
const OWN_READERS = ["docx", "pptx", "xlsx", "ods", "odt", "odp", "rtf", "csv", "text", "html"];
/** The variants of a package share their reader. */
const VARIANT = /^(?:doc|xls|ppt)m$|^(?:dot|xlt|pot|pps)[xm]$/;
/** These are decoded whole, which takes longer, and from then on are a PNG. */
const CONVERTED = /^(?:heic|avif|webp|gif|bmp)$/;
const MUTATIONS = 50;

describe.each(Object.keys(SAMPLES) as Format[])("%s", (format) => {
  const bytes = Buffer.from(SAMPLES[format]);
  const filename = `sample.${format}`;
  const read = (content: Buffer, overrides = {}) =>
    readToEnd(content, parseOptions({ filename, ...overrides }));

  it("gives its text, the same for equal bytes under any name, and leaves its input alone", async () => {
    const copy = Buffer.from(bytes);
    const reading = await read(copy);
    expect(reading.format).toBe(HOLDS_DOCX.includes(format) ? "docx" : format);
    expect(reading.sections.map(({ markdown }) => markdown).join()).toContain(
      OTHER_WORDS[format] ?? WORDS,
    );
    expect(await read(copy, { filename: format === "csv" ? "other.csv" : "other" })).toEqual(
      reading,
    );
    expect(copy.equals(bytes)).toBe(true);
  });

  it("is no_text when empty", async () => {
    await expect(read(Buffer.alloc(0))).rejects.toMatchObject({ code: "no_text" });
  });

  it.each([0.1, 0.5, 0.9])("cut to %d of its length loses nothing silently", async (share) => {
    const outcome = await read(bytes.subarray(0, Math.ceil(bytes.length * share))).catch(
      (error) => error,
    );
    if (outcome instanceof Error) {
      expect(outcome).toBeInstanceOf(AttacheError);
      expect((outcome as AttacheError).code).toMatch(/^(corrupt_file|no_text)$/);
    } else if (!OPEN_ENDED.includes(outcome.format) && outcome.warnings.length === 0) {
      expect(outcome).toEqual(await read(bytes));
    }
  });

  if (!VARIANT.test(format)) {
    it("ends in text without control codes or in a typed error, however it is mutated", {
      timeout: 60_000,
    }, async () => {
      const original = Buffer.from(TO_MUTATE[format] ?? bytes);
      const limits = { ...DEFAULT_LIMITS, textCharacters: 100_000 };
      for (let seed = 0; seed < (CONVERTED.test(format) ? MUTATIONS / 5 : MUTATIONS); seed++) {
        const mutated = mutateFile(original, seed);
        const outcome = await readFile(mutated, parseOptions({ filename, limits })).catch(
          (error) => error,
        );
        if (!(outcome instanceof Error)) {
          expect(JSON.stringify(outcome.sections), `seed ${seed}`).not.toMatch(
            /undefined|\[object /,
          );
          for (const { markdown, name, file, blocks } of outcome.sections) {
            const texts = [markdown, name, file, ...blocks.map(({ title }) => title)];
            expect(texts.join(), `seed ${seed}`).not.toMatch(NOT_TEXT);
          }
          continue;
        }
        expect(outcome, `seed ${seed}`).toBeInstanceOf(AttacheError);
        if (OWN_READERS.includes(format))
          expect(outcome.cause, `seed ${seed}`).not.toBeInstanceOf(TypeError);
      }
    });
  }

  if (CONVERTED.test(format)) return;
  it("keeps to the limit on text", async () => {
    const limits = { ...DEFAULT_LIMITS, textCharacters: 10 };
    await expect(read(bytes, { limits })).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("ATTACHE_MAX_TEXT_CHARS"),
    });
  });
});
