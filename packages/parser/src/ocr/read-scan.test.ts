import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BOX_SCALE } from "@attache/protocol/core";
import sharp from "sharp";
import { describe, expect, it, onTestFinished } from "vitest";
import { drawPdf, drawTable, type Pen, put } from "../../../../testing/documents/pdf.ts";
import { Prose } from "../../../../testing/documents/prose.ts";
import { scannedPdfOf, scanOf } from "../../../../testing/documents/scan.ts";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { enclose } from "../formats/image/area.ts";
import { decodeImage } from "../formats/image/decode-image.ts";
import { findMarks } from "../formats/image/find-marks.ts";
import { readToEnd } from "../read-file.ts";
import { checkOcrLanguages, languageFiles } from "./languages.ts";
import { readScan } from "./read-scan.ts";

const TEXT =
  "The harbour board approved the revised budget for the northern bridge after the annual inspection.";
const scan = await scanOf(TEXT);
const { width, height, pixels } = await decodeImage(scan, 1);
const read = (bytes: Buffer, overrides = {}) =>
  readScan(bytes, { page: 1 }, parseOptions(overrides));
const textOf = async (bytes: Buffer) => (await read(bytes)).markdown;
const withPixels = (change: (value: number, index: number) => number) =>
  sharp(pixels.map(change), { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();

describe("a scan", () => {
  it("gives its text with a confidence", async () => {
    const page = await read(scan);
    expect(page).toMatchObject({ status: "read", markdown: TEXT });
    expect(page.confidence).toBeGreaterThan(0.9);
  });

  it.each([90, 180, 270, 6, 266])(
    "is read and placed when turned by %d degrees",
    async (degrees) => {
      const turned = await sharp(scan).rotate(degrees, { background: "white" }).toBuffer();
      const { markdown, blocks } = await read(turned);
      expect(markdown).toBe(TEXT);
      const image = await decodeImage(turned, 1);
      const ink = enclose(findMarks(image, 128));
      const shares = [
        ink.left / image.width,
        ink.top / image.height,
        ink.right / image.width,
        ink.bottom / image.height,
      ];
      for (const [side, share] of shares.entries()) {
        expect(Math.abs((blocks?.[0]?.boxes?.[0]?.[side] ?? 0) / BOX_SCALE - share)).toBeLessThan(
          degrees % 90 === 0 ? 0.015 : 0.1,
        );
      }
    },
  );

  it.each<[string, () => Promise<Buffer>]>([
    ["a shadow", () => withPixels((value, index) => value * (1 - (0.6 * (index % width)) / width))],
    [
      "a hard shadow",
      () => withPixels((value, index) => (index % width > 700 - index / width ? 0.4 : 0.9) * value),
    ],
    ["faint ink", () => withPixels((value) => 180 + value / 4)],
    ["light text on dark", () => withPixels((value) => 255 - value)],
    ["small letters", () => scanOf(TEXT, 80)],
    [
      "a transparent background",
      () =>
        sharp({ create: { width, height, channels: 3, background: "black" } })
          .joinChannel(Buffer.from(pixels.map((value) => 255 - value)), {
            raw: { width, height, channels: 1 },
          })
          .png()
          .toBuffer(),
    ],
  ])("is read with %s", async (_kind, make) => {
    expect(await textOf(await make())).toBe(TEXT);
  });

  it("is read from an encrypted PDF", async () => {
    const pdf = await scannedPdfOf([scan], { userPassword: "key" });
    expect((await read(pdf, { password: "key" })).markdown).toBe(TEXT);
  });

  it("is read from a PDF page far too large to draw in full", async () => {
    const pdf = await drawPdf([(pen) => pen.image(scan, 0, 0, { width: 14_000 })], {
      size: [14_000, 6700],
    });
    expect(await textOf(pdf)).toBe(TEXT);
  });
});

describe("layout", () => {
  it("mends a word that a line's end broke", async () => {
    const lines = "The board approved the budget after the inspec-\ntion of the northern bridge.";
    expect(await textOf(await scanOf(lines))).toBe(lines.replace("-\n", ""));
  });

  it("keeps the cells of a ruled table in their columns", async () => {
    const rows = [
      ["Cargo", "Planned", "Actual"],
      ["Wheat", "120", "95"],
      ["Barley", "", "48"],
    ];
    const image = await scanOf((pen) => {
      drawTable(pen.text("Freight this season", 72, 20), rows, { top: 50, columnWidth: 90 });
      pen.text("Figures are in tonnes");
    });
    expect(await textOf(image)).toBe(
      "Freight this season\n\n| Cargo | Planned | Actual |\n| --- | --- | --- |\n| Wheat | 120 | 95 |\n| Barley | | 48 |\n\nFigures are in tonnes",
    );
  });

  it("keeps short values that stand far from their labels, in their rows", async () => {
    const rows = [
      ["Harbour dues", "4"],
      ["Freight insurance", "17"],
      ["Pilot service", "2"],
      ["Warehouse rent", "35"],
    ];
    const image = await scanOf((pen) =>
      drawTable(pen, rows, { top: 20, ruled: false, columnWidth: 280, rowHeight: 30 }),
    );
    expect((await textOf(image)).split("\n").toSpliced(1, 1)).toEqual(
      rows.map((row) => `| ${row.join(" | ")} |`),
    );
  });
});

describe("marks that are no letters", () => {
  it("keeps one-character cells, signs, dashes and ticks, and white text on a header's fill", async () => {
    const rows = [
      ["", "", ""],
      ["Cable ties", "1", "-5"],
      ["Hinges", "9", "–"],
      ["Padlocks", "", "-7"],
    ];
    const image = await scanOf((pen) => {
      drawTable(pen, rows, { top: 30, columnWidth: 90 });
      pen.moveTo(168, 100).lineTo(171, 104).lineTo(177, 95).stroke();
      pen.rect(72, 30, 270, 20).fill("#234").fill("white");
      for (const [at, title] of ["Item", "Count", "Change"].entries())
        put(pen, title, 76 + 90 * at, 35);
    });
    expect(await textOf(image)).toBe(
      "| Item | Count | Change |\n| --- | --- | --- |\n| Cable ties | 1 | -5 |\n| Hinges | 9 | – |\n| Padlocks | ✓ | -7 |",
    );
  });

  it("gives check boxes and radio buttons as marks", async () => {
    const image = await scanOf((pen) => {
      for (const [at, label] of ["Clean", "Damaged", "Leased", "Owned"].entries()) {
        const top = 30 + 30 * at;
        if (at < 2) pen.rect(30, top, 10, 10).stroke();
        else pen.circle(35, top + 5, 5.5).stroke();
        put(pen, `${label} on the day of return`, 48, top + 1);
      }
      pen.moveTo(31, 65).lineTo(34, 69).lineTo(42, 57).stroke();
      pen.circle(35, 95, 2.5).fill();
    });
    expect((await textOf(image)).match(/\[.\] \w+/g)).toEqual([
      "[ ] Clean",
      "[x] Damaged",
      "[x] Leased",
      "[ ] Owned",
    ]);
  });

  it("reports a signature as ink that was not read", async () => {
    const sign = (pen: Pen) =>
      pen
        .text(TEXT)
        .moveTo(60, 150)
        .bezierCurveTo(200, 40, 0, 60, 140, 160)
        .bezierCurveTo(150, 80, 200, 190, 240, 110)
        .stroke();
    const pdf = await drawPdf([sign], { size: [420, 500], margin: 20 });
    const { sections, warnings } = await readToEnd(pdf, parseOptions({ ocr: "force" }));
    expect(sections[0]?.markdown).toContain(TEXT);
    expect(warnings.map(({ code }) => code)).toContain("ocr_unread_ink");
  });

  it("gives what was typed over a scan exactly, and in its place", async () => {
    const form = await scanOf((pen) => put(pen.text(TEXT), "Signed for the board:", 20, 100));
    const fill = (pen: Pen) =>
      put(pen.image(form, 0, 0, { width: 420 }), "Il1 O0 Zoë Þór", 130, 100);
    const { sections } = await readToEnd(
      await drawPdf([fill], { size: [420, 200] }),
      parseOptions(),
    );
    expect(sections[0]?.markdown).toBe(`${TEXT}\n\nSigned for the board: Il1 O0 Zoë Þór`);
  });
});

describe("currency signs that Tesseract lacks", () => {
  /** Strokes in a square of 8 points, so that no font is needed. */
  const STROKES = {
    "₺": "M1.8 0V7.6C4.2 7.6 5.4 6.4 5.4 4.4M0.3 3.2L4 1.7M0.3 5L4 3.5",
    "₹": "M0.4 0.4H5.4M0.4 2.2H5.4M1.5 0.4C4.6 0.4 4.6 4.2 0.8 4.2L4.2 7.9",
    "₽": "M1.5 8V0.4H3.3C6 0.4 6 4.2 3.3 4.2H0.2M0.2 6H3.6",
  };
  const receipt = (gap: number) =>
    scanOf((pen) => {
      const sign = (name: keyof typeof STROKES, x: number, y: number) =>
        pen.save().translate(x, y).lineWidth(0.85).path(STROKES[name]).stroke().restore();
      pen.text(TEXT);
      for (const [at, label] of ["Tea", "Rice", "Bread", "Milk"].entries())
        put(pen, `${label} for the crew`, 20, 70 + 20 * at);
      put(sign("₺", 150 - gap, 70), "3.77", 150, 70);
      put(sign("₹", 150 - gap, 90), "9,530", 150, 90);
      put(sign("₽", 166, 110), "420", 144, 110);
      put(pen, "$3.25", 144, 130);
    });

  it("are read by their shapes", async () => {
    const { sections, warnings } = await readToEnd(await receipt(6.5), parseOptions());
    const amounts = sections[0]?.markdown.match(/(?<=crew \| )[^|]+(?= \|)/g);
    expect([amounts, warnings]).toEqual([["₺3.77", "₹9,530", "420 ₽", "$3.25"], []]);
  });

  it("are a warning where one has run into its number", async () => {
    const { warnings } = await readToEnd(await receipt(4.4), parseOptions());
    expect(warnings).toContainEqual({
      code: "ocr_unsure_currency",
      message: expect.stringContaining("on page 1 "),
    });
  });
});

describe("the scanned pages of one file", () => {
  it("share their heading levels, and a table keeps its header on the next page", async () => {
    const table = (pen: Pen, top: number, rows: string[][]) =>
      drawTable(pen.font("Helvetica").fontSize(11), rows, { top, columnWidth: 90 });
    const title = (pen: Pen, text: string, size: number, top: number) =>
      put(pen.font("Helvetica-Bold").fontSize(size), text, 72, top);
    const pages = [
      await scanOf((pen) => {
        title(pen, "Harbour report", 24, 20);
        title(pen, "Freight by cargo", 15, 65);
        table(pen, 95, [
          ["Cargo", "Planned", "Actual"],
          ["Wheat", "120", "95"],
          ["Barley", "64", "48"],
        ]);
      }),
      await scanOf((pen) => {
        table(pen, 22, [
          ["Timber", "310", "275"],
          ["Gravel", "86", "72"],
        ]);
        title(pen, "Budget and bridge", 15, 95);
        pen.font("Helvetica").fontSize(11).text(TEXT, 72, 122);
      }, 240),
    ];
    const { sections } = await readToEnd(await scannedPdfOf(pages), parseOptions());
    expect(sections[0]?.markdown).toMatch(/^# Harbour report\n\n## Freight by cargo\n/);
    expect(sections[1]?.markdown).toBe(
      `| Cargo | Planned | Actual |\n| --- | --- | --- |\n| Timber | 310 | 275 |\n| Gravel | 86 | 72 |\n\n## Budget and bridge\n\n${TEXT}`,
    );
  });

  it("warn of a sentence that runs from row to row", async () => {
    const rows = [
      ["Region", "Sales", "Remarks"],
      ["North", "120", "Sales were flat."],
      ["South", "145", "Sales rose after the second depot opened"],
      ["East", "162", "in May, and the old lease came to an end"],
      ["West", "188", "in the summer."],
      ["Hills", "173", "Sales were flat."],
    ];
    const draw = (pen: Pen) =>
      rows.map((cells, row) =>
        cells.map((text, at) => put(pen, text, 30 + 70 * at, 30 + 13 * row)),
      );
    const { warnings } = await readToEnd(await scannedPdfOf([await scanOf(draw)]), parseOptions());
    expect(warnings.map(({ code }) => code)).toEqual(["pdf_unclear_rows"]);
  });
});

describe("a slide", () => {
  it("gives light text on a band, and a chart's values, and says that it shows more", async () => {
    const values = [74, 38, 56];
    const slide = await scanOf((pen) => {
      pen.rect(0, 0, 420, 40).fill("#123a6b");
      pen.fontSize(18).fill("white").text("Freight by harbour", 20, 12).fontSize(11);
      values.forEach((value, index) => {
        const [left, top] = [60 + 110 * index, 170 - 1.5 * value];
        pen.rect(left, top, 60, 170 - top).fill("#c2500f");
        pen.fill("white").text(`${value}%`, left + 18, top + 10);
      });
    }, 150);
    const { markdown, showsMore } = await read(slide);
    expect(markdown.match(/[\w%]+/g)?.sort()).toEqual([
      "38%",
      "56%",
      "74%",
      "Freight",
      "by",
      "harbour",
    ]);
    expect(showsMore).toBe(true);
  });
});

describe("a page without text", () => {
  const random = new Prose(1);

  it("is blank despite grain and dust", async () => {
    const dusty = await withPixels((_, index) =>
      index % 40_000 < 7 ? 30 : 230 + random.integer(0, 15),
    );
    expect(await read(dusty)).toMatchObject({ status: "blank", markdown: "" });
  });

  it("is illegible if it is blurred or noise", async () => {
    for (const image of [
      await sharp(scan).blur(7).toBuffer(),
      await withPixels(() => random.integer(0, 255)),
    ]) {
      expect(await read(image)).toMatchObject({ status: "illegible", markdown: "" });
    }
  });

  it("is damaged if it cannot be decoded", async () => {
    expect((await read(Buffer.from(scan).fill(7, 200, 2000))).status).toBe("damaged");
  });
});

describe("languages", () => {
  function dataDirectory() {
    const directory = mkdtempSync(join(tmpdir(), "attache-ocr-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    return directory;
  }

  const GERMAN = "Für die Prüfung der Geräte gilt gemäß § 4 eine Gebühr, die im März fällig wird.";

  it.each([
    ["deu", GERMAN],
    ["fra", "Le règlement sera effectué dès réception de la pièce, à la fin du mois d'août."],
    ["swe", "Hyran höjs med 25 % från och med nästa år, om båda parter är överens."],
  ])("are chosen: %s, with the signs that its data lacks", async (language, text) => {
    const { markdown, languages } = await read(await scanOf(text));
    expect([markdown.replace("’", "'"), languages]).toEqual([text, [language]]);
  });

  it("in another script are an error that says how to add them", async () => {
    const greek = await scanOf((pen) =>
      pen
        .font("Symbol")
        .text("O misqwthV upocreoutai na katabalei to poson entoV trianta hmerwn apo shmera"),
    );
    await expect(readToEnd(greek, parseOptions())).rejects.toMatchObject({
      code: "no_text",
      message: expect.stringMatching(/traineddata .* ATTACHE_OCR_DATA_DIR .* `ocr_languages`/),
    });
  });

  it("may be two on one page", async () => {
    const { markdown } = await read(
      await scanOf(`${TEXT} ${TEXT}\n\n\n${GERMAN.replace("gemäß § 4 ", "")}`),
    );
    expect(markdown).toContain(
      "Für die Prüfung der Geräte gilt eine Gebühr, die im März fällig wird.",
    );
  });

  it("that are named are the only ones", async () => {
    expect(await read(await scanOf(GERMAN), { ocrLanguages: ["fr"] })).toMatchObject({
      languages: ["fra"],
    });
  });

  it("come from the operator's folder", async () => {
    const ocrDataDirectory = dataDirectory();
    const [english = ""] = languageFiles({ ocrLanguages: ["eng"] }).values();
    copyFileSync(english, join(ocrDataDirectory, "own.traineddata.gz"));
    expect((await read(scan, { ocrLanguages: ["own"], ocrDataDirectory })).markdown).toBe(TEXT);
  });

  it("are named when they are missing or broken", async () => {
    const options = { ocrLanguages: ["eng", "rus"], ocrDataDirectory: dataDirectory() };
    expect(() => checkOcrLanguages(options)).toThrow(
      /put its rus.traineddata .* ATTACHE_OCR_DATA_DIR/,
    );
    writeFileSync(join(options.ocrDataDirectory, "rus.traineddata"), "not a model");
    await expect(read(scan, options)).rejects.toThrow("cannot load its data for eng, rus");
  });
});
