import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { drawPdf, drawTable, type Pen } from "../../../../testing/documents/pdf.ts";
import { scannedPdfOf, scanOf } from "../../../../testing/documents/scan.ts";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { readFile, readToEnd } from "../read-file.ts";
import type { ParseOptions, Reading } from "../reading.ts";

const ROWS = [
  ["Cargo", "Planned", "Actual"],
  ["Wheat", "120", "95"],
  ["Barley", "64", "48"],
];
const TABLE =
  "| Cargo | Planned | Actual |\n| --- | --- | --- |\n| Wheat | 120 | 95 |\n| Barley | 64 | 48 |";
const MARK = "<!-- picture -->";
const screenshot = await scanOf((pen) => drawTable(pen, ROWS, { top: 50, columnWidth: 90 }), 110);
const notice = await scanOf("The harbour stays closed until the bridge is inspected.");

const withPicture = (image: Buffer) => (pen: Pen) =>
  pen.text("See the statement.").image(image, 72, 120, { width: 420 }).text("Signed.", 72, 360);
const statement = await drawPdf([withPicture(screenshot)]);

const read = (bytes: Buffer | string, options: Partial<ParseOptions> = {}) =>
  readToEnd(Buffer.from(bytes), parseOptions(options));
const plan = (bytes: Buffer, options: Partial<ParseOptions>) =>
  readFile(bytes, parseOptions(options));
const textsOf = ({ sections }: Reading) => sections.map(({ markdown }) => markdown);
const codesOf = ({ warnings }: Reading) => warnings.map(({ code }) => code);

/** A PNG that declares 40,000 by 40,000 pixels, and holds few. */
function declaringMore(png: Buffer): Buffer {
  const forged = Buffer.from(png);
  for (const offset of [16, 20]) forged.writeUInt32BE(40_000, offset);
  return forged;
}

describe("note", () => {
  it("marks a picture's place and warns once, naming the other choices", async () => {
    const reading = await read(await drawPdf([withPicture(screenshot), withPicture(notice)]));
    expect(textsOf(reading)).toEqual(Array(2).fill(`See the statement.\n\n${MARK}\n\nSigned.`));
    expect(reading.warnings).toEqual([
      { code: "images_not_read", message: expect.stringMatching(/\(2\).*"ocr".*"attach"/) },
    ]);
  });

  it("passes over a logo on every page, wherever it stands and however it is stored", async () => {
    const page = (pen: Pen) => pen.text("Minutes").image(notice, 400, 300, { width: 120 });
    const reading = await read(await drawPdf([page, page, page]));
    expect([textsOf(reading), codesOf(reading)]).toEqual([Array(3).fill("Minutes"), []]);
  });

  it("leaves no mark on a scanned page that was read", async () => {
    const reading = await read(await scannedPdfOf([notice]));
    expect(textsOf(reading)).toEqual(["The harbour stays closed until the bridge is inspected."]);
    expect(reading.warnings).toEqual([]);
  });
});

describe("ocr", () => {
  const options = { pictures: "ocr" } as const;

  it("makes a table of a screenshot, between the real text", async () => {
    const reading = await read(statement, options);
    expect(textsOf(reading)).toEqual([`See the statement.\n\n${TABLE}\n\nSigned.`]);
    expect(reading).toMatchObject({ warnings: [], ocr: [{ page: 1, picture: true }] });
  });

  it("does not read real text that stands over a picture", async () => {
    const pdf = await drawPdf([(pen) => withPicture(notice)(pen).text("Exhibit Il1-O0", 100, 280)]);
    const [text = ""] = textsOf(await read(pdf, options));
    expect(text).toContain("The harbour stays closed");
    expect(text.match(/Exhibit.*/g)).toEqual(["Exhibit Il1-O0"]);
  });

  it("reads an image once for all of its places", async () => {
    const { scans } = await plan(await drawPdf(Array(3).fill(withPicture(screenshot))), options);
    expect(scans?.map((scan) => scan.picture?.marks.map(({ section }) => section))).toEqual([
      [0, 1, 2],
    ]);
  });

  it("keeps the mark of a chart that is drawn, and spends no OCR on it", async () => {
    const chart = (pen: Pen) => {
      pen.text("Tonnes by port");
      for (const [row, width] of [200, 90, 140].entries())
        pen.rect(72, 120 + 30 * row, width, 20).fill("navy");
    };
    const reading = await plan(await drawPdf([chart]), options);
    expect([textsOf(reading), codesOf(reading)]).toEqual([
      [`Tonnes by port\n\n${MARK}`],
      ["images_not_read"],
    ]);
    expect(reading.scans).toBeUndefined();
  });

  it("reads a scanned page though `ocr` is off", async () => {
    const { scans } = await plan(await scannedPdfOf([notice]), { ...options, ocr: "off" });
    expect(scans).toEqual([{ page: 1, section: 0 }]);
  });

  it("reads a web page's picture, and keeps its alternative text", async () => {
    const html = `<!doctype html><p>Before</p><img alt="Freight" src="data:image/png;base64,${screenshot.toString("base64")}">`;
    expect(textsOf(await read(html, options))).toEqual([
      `Before\n\n<!-- picture: Freight -->\n\n${TABLE}`,
    ]);
  });
});

describe("attach", () => {
  const options = { pictures: "attach" } as const;
  const drawnPages = ({ sections }: Reading) =>
    sections.flatMap(({ number, blocks }) => (blocks?.at(-1)?.picture ? [number] : []));
  const withTable = (pen: Pen) => drawTable(pen, ROWS);

  it("draws the pages with a picture or a table, after their text", async () => {
    const pdf = await drawPdf([(pen) => pen.text("Prose"), withPicture(screenshot), withTable]);
    const reading = await read(pdf, options);
    expect(drawnPages(reading)).toEqual([2, 3]);
    expect(textsOf(reading)[1]).toBe(`See the statement.\n\nSigned.\n\n${MARK}`);
    const [first] = Object.values(reading.pictures ?? {});
    const { format, width, height } = await sharp(
      Buffer.from(first?.base64 ?? "", "base64"),
    ).metadata();
    expect({ mediaType: `image/${format}`, width, height }).toEqual({
      ...first,
      base64: undefined,
    });
  });

  it("leaves tables to their text where there are very many", async () => {
    const pdf = await drawPdf([withPicture(screenshot), ...Array(50).fill(withTable)]);
    expect(drawnPages(await read(pdf, options))).toEqual([1]);
  });
});

describe("a picture that declares too many pixels", async () => {
  const huge = declaringMore(await sharp(notice).flatten().png().toBuffer());

  it.each(["ocr", "attach"] as const)(
    "keeps its mark and is not decoded for %s",
    async (pictures) => {
      const pdf = await drawPdf([
        (pen) => pen.text("See the statement.").image(huge, 72, 120, { width: 300 }),
        (pen) => pen.image(huge, 0, 0, { width: 612, height: 792 }),
      ]);
      const reading = await plan(pdf, { pictures });
      expect(textsOf(reading)).toEqual([`See the statement.\n\n${MARK}`, MARK]);
      expect(codesOf(reading)).toEqual(["picture_too_large"]);
      expect([reading.scans, reading.pictures]).toEqual([undefined, undefined]);
    },
  );
});

describe("scans", () => {
  it("are planned and warned of only for the selected pages", async () => {
    const pdf = await scannedPdfOf([notice, screenshot, notice]);
    expect((await plan(pdf, { pages: "2" })).scans).toEqual([{ page: 2, section: 1 }]);
    const { warnings } = await plan(
      await scannedPdfOf([notice, "Typed words, and enough of them"]),
      { pages: "2", ocr: "off" },
    );
    expect(warnings).toEqual([]);
  });

  it("within another file are left for jobs of their own, and are in the report", async () => {
    const zip = zipOf({
      "notes.txt": "Read this first.",
      "scans/notice.pdf": await scannedPdfOf([notice]),
    });
    expect((await plan(zip, {})).scans).toMatchObject([{ source: 0, page: 1 }]);
    expect((await read(zip)).ocr).toMatchObject([{ file: "scans/notice.pdf", page: 1 }]);
  });
});
