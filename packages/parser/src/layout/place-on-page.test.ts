import { expect, test } from "vitest";
import { drawPdf, drawTable, type Pen, put } from "../../../../testing/documents/pdf.ts";
import { readWrittenPdf } from "../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../testing/reader-input.ts";
import { locate } from "../../../excerpt/src/structure/locate.ts";

const PAGE = { size: [500, 500], margin: 0 };

/** For a text of the file, its boxes in points: page, left, top, right and bottom, to the nearest ten. */
async function finderIn(pages: ((pen: Pen) => unknown)[]) {
  const reading = await readWrittenPdf(readerInput(await drawPdf(pages, PAGE), "pdf"));
  const sections = reading.sections.map((section) => ({ ...section, tokens: 0 }));
  return (text: string, page = 1) => {
    const start = sections[page - 1]?.markdown.indexOf(text) ?? -1;
    expect(start).toBeGreaterThanOrEqual(0);
    const { boxes } = locate({ ...reading, sections }, page - 1, start, start + text.length);
    return boxes?.map(({ page, x, y, width, height }) => [
      page,
      ...[x, y, x + width, y + height].map((share) => Math.round(share * 50) * 10),
    ]);
  };
}

const ROWS = [
  ["Item", "Net", "Gross"],
  ["Bolts", "1.50", "1.80"],
  ["Nuts", "2.50", "3.00"],
  ["Rivets", "5.00", "6.00"],
];

test("a location has the boxes of its paragraphs and of its table rows", async () => {
  const boxesOf = await finderIn([
    (pen) => {
      put(pen, "Prices hold until March.", 100, 50);
      drawTable(pen, ROWS);
    },
  ]);
  expect(boxesOf("until")).toEqual([[1, 100, 50, 210, 60]]);
  expect(boxesOf("2.50")).toEqual([[1, 80, 140, 320, 160]]);
  expect(boxesOf("3.00 |\n| Rivets")).toEqual([[1, 80, 140, 320, 180]]);
  expect(boxesOf("March.\n\n| Item")).toHaveLength(2);
});

test("a header that is repeated from the page before has no box, and moves no row's", async () => {
  const boxesOf = await finderIn(
    [ROWS, ROWS.slice(1)].map((rows) => (pen) => drawTable(pen, rows)),
  );
  expect(boxesOf("Gross", 2)).toBeUndefined();
  expect(boxesOf("Bolts", 2)).toEqual([[2, 80, 100, 320, 120]]);
});

test.each([
  [90, [1, 440, 100, 450, 210]],
  [180, [1, 290, 440, 400, 450]],
  [270, [1, 50, 290, 60, 400]],
])("text that is turned by %i degrees has its box where it is seen", async (angle, box) => {
  const turned = (pen: Pen) =>
    put(pen.rotate(angle, { origin: [250, 250] }), "Prices hold until March.", 100, 50);
  const besideLevelText = (pen: Pen) =>
    turned(put(pen, "Most of this page's text is level, so it is not turned.", 120, 250));
  const boxesOf = await finderIn([turned, besideLevelText]);
  expect(boxesOf("until")).toEqual([box]);
  expect(boxesOf("until", 2)).toEqual([box.with(0, 2)]);
});
