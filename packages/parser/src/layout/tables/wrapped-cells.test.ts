import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { describe, expect, test } from "vitest";
import { drawPdf, put } from "../../../../../testing/documents/pdf.ts";
import {
  markdownOfPage,
  pipeTable,
  readWrittenPdf,
} from "../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";

const REMARKS = [
  [
    "Sales rose after the second depot opened",
    "in May, and the old lease came to an end",
    "in the summer.",
  ],
  ["Flat."],
  [
    "Two large customers left in the spring, and",
    "both came back in the autumn, at lower",
    "prices than they had paid before. See the",
    "second note.",
  ],
  [],
  [
    "Heavy rain closed the main road for three",
    "weeks, and the bridge for another two",
    "after that.",
  ],
  ["A new fleet cut the cost of fuel by about", "a tenth over the year."],
];
const REGIONS = ["North", "South", "East", "Isles", "West", "Hills"];
const LEADING = 12;
const SHARE_ABOVE = { top: 0, middle: 0.5, bottom: 1 };

const rowsWith = (second) => [
  [["Region"], ["Sales"], ["Remarks"]],
  ...REGIONS.map((region, index) => [[region], [second(index)], REMARKS[index]]),
];
const FIGURES = rowsWith((index) => `1,20${index}`);
const WORDS = rowsWith((index) => `${REGIONS[5 - index]} team`);

function drawRows(pen, rows, alignment, padding) {
  let top = 120;
  pen.fontSize(10);
  for (const cells of rows) {
    const height = Math.max(...cells.map((lines) => lines.length));
    for (const [column, lines] of cells.entries()) {
      const above = (height - lines.length) * SHARE_ABOVE[alignment];
      for (const [at, line] of lines.entries())
        put(pen, line, 72 + column * 110, top + (above + at) * LEADING);
    }
    top += height * LEADING + padding;
  }
}

const tableOf = (rows) => pipeTable(rows.map((cells) => cells.map((lines) => lines.join(" "))));

async function warningsOf(draw, options) {
  const { warnings } = await readWrittenPdf(readerInput(await drawPdf([draw]), "pdf", options));
  return warnings.map(({ code }) => code);
}

describe.each(Object.keys(SHARE_ABOVE))("without rules, cells at the %s of a row", (alignment) => {
  test.each([0, 4, 12])("keep their lines, with %d points between rows", async (padding) => {
    const draw = (pen) => drawRows(pen, FIGURES, alignment, padding);
    expect(await markdownOfPage(draw)).toBe(tableOf(FIGURES));
    expect(await warningsOf(draw)).toEqual([]);
  });

  test("are no columns of the page, though they hold no figure", async () => {
    expect(await markdownOfPage((pen) => drawRows(pen, WORDS, alignment, 8))).toBe(tableOf(WORDS));
  });
});

test("a header in two lines moves no line of the rows under it", async () => {
  const markdown = await markdownOfPage((pen) => {
    const rows = [
      [[], ["Name of each place at"]],
      [["Kind of paper"], ["which it is traded"]],
      [["Shares"], ["Northern Exchange", "Southern Exchange"]],
      [["Notes"], ["Northern Exchange"]],
      [["Bonds"], ["Eastern Exchange"]],
    ];
    drawRows(pen, rows, "top", 0);
  });
  expect(markdown).toContain("| Shares | Northern Exchange Southern Exchange |");
});

test("a remark that spans rows gets a warning, unless the model sees the page", async () => {
  const remarks = [["Remarks"], ["Flat."], ...REMARKS[0].map((line) => [line]), [], ["Flat."]];
  const rows = FIGURES.map(([region, sales], index) => [region, sales, remarks[index]]);
  const draw = (pen) => drawRows(pen, rows, "top", 2);
  expect(await warningsOf(draw)).toEqual(["pdf_unclear_rows"]);
  expect(await warningsOf(draw, { pictures: "attach" })).toEqual([]);
  const limits = { ...DEFAULT_LIMITS, parseSeconds: 0 };
  expect(await warningsOf(draw, { pictures: "attach", limits })).toEqual([
    "pictures_timeout",
    "pdf_unclear_rows",
  ]);
});

test.each([
  ["figures", ["41%", "27%", "63%", "18%"], ["pdf_chart_labels", "images_not_read"]],
  ["no figures", [], ["images_not_read"]],
])("a chart with %s on it gets these warnings", async (_name, labels, codes) => {
  const draw = (pen) => {
    put(pen, "Shares of the market", 72, 100);
    pen.moveTo(72, 130).lineTo(72, 330).lineTo(400, 330).stroke();
    for (const [at, height] of [120, 80, 170, 50].entries())
      pen.rect(90 + at * 75, 330 - height, 45, height).fill("#3366cc");
    pen.fillColor("black");
    for (const [at, label] of labels.entries()) put(pen, label, 100 + at * 75, 300);
  };
  expect((await warningsOf(draw)).toSorted()).toEqual(codes.toSorted());
});
