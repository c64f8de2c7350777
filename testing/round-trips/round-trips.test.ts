import sharp from "sharp";
import { expect, test } from "vitest";
import { browserTest } from "../browser.ts";
import { drawPdf, drawTable, put } from "../documents/pdf.ts";
import { compareCells } from "./compare-cells.ts";
import { drawLayout } from "./draw-layout.ts";
import type { KnownDocument } from "./known-document.ts";
import { describeMisses, documentFor, type Printed, printSeeds, readBack } from "./round-trip.ts";

const seedsUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

async function expectRightCells(printed: Printed[]): Promise<void> {
  let [cells, wrong, report] = [0, 0, ""];
  for (const one of printed) {
    const trip = await readBack(one);
    cells += trip.cells;
    wrong += trip.wrongCells + trip.wrongParagraphs;
    if (trip.misses.length > 0) report += `\n${describeMisses(one.document, trip)}`;
  }
  expect(1 - wrong / cells, report).toBeGreaterThanOrEqual(0.995);
}

test("what PDFKit prints is read back cell by cell", async () => {
  await expectRightCells(await printSeeds("pdfkit", seedsUpTo(80)));
});

browserTest("what Chromium prints is read back cell by cell", async () => {
  await expectRightCells(await printSeeds("chromium", seedsUpTo(30)));
});

test.each([
  ["in its place", "| Bolts | 4 | 10 |\n| Nuts | | 25 |", 0],
  ["in the wrong column", "| Bolts | 4 | 10 |\n| Nuts | 25 | |", 2],
  ["in the wrong row", "| Bolts | 4 | 25 |\n| Nuts | | 10 |", 2],
  ["joined to its neighbour", "| Bolts | | 410 |\n| Nuts | | 25 |", 2],
  ["lost", "| Bolts | 4 | 10 |\n| Nuts | | |", 1],
  ["outside the table", "| Bolts | 4 | 10 |\n\nNuts 25", 2],
])("the comparison counts a value that is %s", (_name, markdown, wrongCells) => {
  const rows = [
    ["Bolts", "4", "10"],
    ["Nuts", "", "25"],
  ].map((texts) => ({ cells: texts.map((text) => ({ text })) }));
  const document: KnownDocument = {
    ...documentFor("pdfkit", 1),
    blocks: [{ kind: "table", columns: [], rows }],
  };
  expect(compareCells(document, [markdown])).toMatchObject({ wrongCells });
});

test("a drawn page names the rule behind each of its blocks", async () => {
  const bytes = await drawPdf([
    (pen) => {
      put(pen.fontSize(18), "Prices", 72, 70).fontSize(11);
      drawTable(pen, [
        ["Item", "Net"],
        ["Bolts", "1.50"],
        ["Nuts", "2.50"],
      ]);
      drawTable(
        pen,
        [
          ["Ann Lee", "Bo Park"],
          ["Buyer", "Seller"],
        ],
        { top: 300, ruled: false },
      );
    },
  ]);
  const { png, lines } = await drawLayout(bytes, 1);
  expect(lines).toEqual([
    "1. [heading 1, by its type] Prices",
    "2. [ruled table] Item Net Bolts 1.50 Nuts 2.50",
    "3. [pieces on one baseline] Ann Lee Bo Park",
    "4. [pieces on one baseline] Buyer Seller",
    "5. [no aligned table: it has too few full rows]",
  ]);
  expect(await sharp(png).metadata()).toMatchObject({ format: "png", width: 1224 });
});
