import { expect, test } from "vitest";
import { answerCellOf, sheetRowsOf } from "./sheet-rows.ts";

const body = ["a", "b", "c", "d", "e \\| f<br>g", "h"].map((label, at) => `| ${label} | ${at} |`);
const markdown = ["## Sums", "", "| Item | 2024 |", "| --- | --- |", ...body].join("\n");

function rowsAt(quote, columns) {
  const start = markdown.indexOf(quote);
  const row_runs = [
    [0, 3],
    [5, 40],
  ];
  const tables = [{ start: 9, end: markdown.length, cells: { columns, row_runs } }];
  const spans = [{ section: 0, start, end: start + quote.length }];
  return sheetRowsOf({ sections: [{ markdown, tables }] }, { spans });
}

test("a quoted row stands among its neighbours, with the sheet's own numbers", () => {
  expect(rowsAt("g | 4", ["Z", "AA"])).toEqual({
    letters: ["Z", "AA"],
    header: { number: 3, cells: ["Item", "2024"], isQuoted: false },
    rows: [
      { number: 6, cells: ["c", "2"], isQuoted: false },
      { number: 7, cells: ["d", "3"], isQuoted: false },
      { number: 40, cells: ["e | f\ng", "4"], isQuoted: true },
      { number: 41, cells: ["h", "5"], isQuoted: false },
    ],
  });
  expect(rowsAt("a | 0", ["A", "D"]).letters).toBeUndefined();
  expect(rowsAt("Sums", ["A", "B"])).toBeUndefined();
});

test("the answer's cell is found by its heading, or else by its text", () => {
  const row = { header: ["Item", "Q2", "Q3"], cells: ["North", "€1,200", "€1,200"] };
  expect(answerCellOf(row, { column: "Q3", value: 1200 })).toBe(2);
  expect(answerCellOf(row, { column: undefined, value: "north" })).toBe(0);
  expect(answerCellOf(row, { column: undefined, value: 7 })).toBe(-1);
});
