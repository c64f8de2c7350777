import { expect, test } from "vitest";
import { put } from "../../../../../testing/documents/pdf.ts";
import { markdownOfPage, PARAGRAPH, pipeTable } from "../../../../../testing/read-drawn-pdf.ts";

const PROSE = `${PARAGRAPH} ${PARAGRAPH.replace("The", "Both")}`;
const SHARES = [
  ["Region", "Now", "Before"],
  ...["North", "South", "East", "West", "Coast", "Hills", "Isles", "Lakes"].map((name, index) => [
    name,
    `${41 + index}%`,
    `${22 + index}%`,
  ]),
];

const drawProse = (pen) => pen.fontSize(11).text(PROSE, 72, 100, { width: 180, lineGap: 2 });

function drawRows(pen, rows, size) {
  pen.fontSize(size);
  for (const [row, cells] of rows.entries())
    for (const [column, cell] of cells.entries()) put(pen, cell, 290 + column * 90, 105 + row * 17);
}

test.each([8, 11])("text that flows around a table in %i points is read whole", async (size) => {
  const markdown = await markdownOfPage((pen) => {
    drawProse(pen);
    drawRows(pen, SHARES, size);
  });
  expect(markdown).toBe(`${PROSE}\n\n${pipeTable(SHARES)}`);
});

test("text that flows around a chart's figures is read whole", async () => {
  const markdown = await markdownOfPage((pen) => {
    drawProse(pen);
    drawRows(
      pen,
      SHARES.slice(1).map((row) => row.slice(1)),
      8,
    );
  });
  expect(markdown).toContain(`${PROSE}\n\n`);
});

test("two figures that touch at different heights are two numbers", async () => {
  const markdown = await markdownOfPage((pen) => {
    put(pen.fontSize(9), "20", 100, 100);
    put(pen, "14", 100 + pen.widthOfString("20"), 102);
  });
  expect(markdown).toBe("20 14");
});

test("bullets that stand far from their text make a list", async () => {
  const items = ["changes in prices;", "changes in law;", "delays at ports;", "loss of staff."];
  const markdown = await markdownOfPage((pen) => {
    for (const [index, item] of items.entries()) {
      put(pen, "•", 72, 100 + index * 15);
      put(pen, item, 150, 100 + index * 15);
    }
  });
  expect(markdown).toBe(items.map((item) => `- ${item}`).join("\n"));
});

test.each([
  ["a word", "report-", "ed by the buyer", "reported by the buyer"],
  ["a sentence", "noted", "by the buyer", "noted by the buyer"],
])("%s that goes on in the next column stays whole", async (_name, end, start, whole) => {
  const line = "the goods are reported as they are loaded";
  const left = ["Each day, goods are seen as they are held", ...Array(4).fill(line)];
  const markdown = await markdownOfPage((pen) => {
    pen.fontSize(11);
    const columns = [
      [...left, `and any fault in one of the crates is ${end}`],
      [`${start} to the seller, while all of`, ...Array(4).fill(line)],
    ];
    for (const [column, lines] of columns.entries())
      for (const [row, text] of lines.entries()) put(pen, text, 72 + column * 240, 100 + row * 13);
  });
  expect(markdown).toContain(`crates is ${whole} to the seller`);
  expect(markdown).not.toContain("\n");
});

test("bullets that stand far from their long items are no column of their own", async () => {
  const markdown = await markdownOfPage((pen) => {
    pen.fontSize(11);
    for (const top of [100, 170, 240]) {
      put(pen, "•", 72, top - 2);
      pen.text(PARAGRAPH, 96, top, { width: 240 });
    }
  });
  expect(markdown).toBe(Array(3).fill(`- ${PARAGRAPH}`).join("\n"));
});
