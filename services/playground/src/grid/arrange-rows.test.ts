import { expect, test } from "vitest";
import { countMarks } from "./answer-table.ts";
import { arrangeRows, findCell } from "./arrange-rows.ts";

const table = {
  columns: [{ question: "Fee?", type: "number" }],
  rows: ["a10", "a9", "b", "c", "locked"].map((name, at) => ({ name, files: [at] })),
  file_states: ["read", "read", "read", "read", "failed"].map((status) => ({ status })),
  answers: [
    [{ status: "unverified", answer: 10 }],
    [{ status: "not_found", answer: null }],
    [{ status: "unverified", answer: 1, review: { answer: 200, confirmed: true } }],
    [{ status: "unverified", answer: -9.5, review: { note: "Ask", confirmed: false } }],
    [{ status: "failed", answer: null, error: { code: "encrypted" } }],
  ],
};

test("rows sort by the answer that holds, with empty cells last", () => {
  expect(arrangeRows(table, undefined, { column: 0, direction: "ascending" })).toEqual([
    3, 0, 2, 1, 4,
  ]);
  expect(arrangeRows(table, undefined, { column: 0, direction: "descending" })).toEqual([
    2, 0, 3, 1, 4,
  ]);
  expect(arrangeRows(table, undefined, { column: -1, direction: "ascending" })).toEqual([
    1, 0, 2, 3, 4,
  ]);
});

test("a note leaves a cell open, and an unreadable file is no failed cell", () => {
  expect(countMarks(table)).toEqual({ open: 2, unverified: 2, not_found: 1, corrected: 1 });
  expect(arrangeRows(table, "open")).toEqual([0, 3]);
  expect(arrangeRows(table, "unreadable")).toEqual([4]);
});

test("the search for a cell follows the shown order, and goes round", () => {
  const find = (row, step, filter = "open") =>
    findCell(table, [3, 1, 0], { from: { row, column: 0 }, filter, step })?.row;
  expect([find(3, 1), find(0, 1), find(1, -1), find(3, -1)]).toEqual([0, 3, 3, 0]);
  expect([find(-1, 1), find(-1, -1), find(0, 1, "conflict")]).toEqual([3, 0, undefined]);
});
