import { expect, test } from "vitest";
import { drawPdf, drawTable, put } from "../../../../../testing/documents/pdf.ts";
import { PARAGRAPH, pipeTable, readWrittenPdf } from "../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";

const HEADER = ["Item", "Due", "Fee"];
const ROWS = [
  ["Survey", "In May", "120.00"],
  ["Design", "In June", "450.50"],
  ["Permit", "In July", "800.25"],
];
const LAST = ["Handover", "In August", "310.75"];

async function pagesOf(...pages): Promise<string[]> {
  const bytes = await drawPdf(pages, { margin: 20 });
  return (await readWrittenPdf(readerInput(bytes, "pdf"))).sections.map(({ markdown }) => markdown);
}

const at =
  (top, rows, ruled = false) =>
  (pen) =>
    drawTable(pen, rows, { top, ruled });

test.each([
  ["with rules", true, [LAST]],
  ["without rules", false, [LAST]],
  ["under its repeated header", false, [HEADER, LAST]],
])("a last row alone on its page, %s, stays in its table", async (_name, ruled, rest) => {
  const pages = await pagesOf(at(640, [HEADER, ...ROWS], ruled), at(72, rest, ruled));
  expect(pages).toEqual([pipeTable([HEADER, ...ROWS]), pipeTable([HEADER, LAST])]);
});

test.each([true, false])("a header alone on its page heads the next page's rows", async (ruled) => {
  const pages = await pagesOf(at(700, [HEADER], ruled), at(72, ROWS, ruled));
  expect(pages).toEqual([pipeTable([HEADER]), pipeTable([HEADER, ...ROWS])]);
});

test("both rows of a ruled header head the next page's figures", async () => {
  const header = [
    ["Item", "Spent", "Spent"],
    ["Stage", "2025", "2024"],
  ];
  const rows = ROWS.map(([item, , fee]) => [item, fee, "10.00"]);
  const pages = await pagesOf(at(680, header, true), at(72, rows, true));
  expect(pages[1]).toBe(pipeTable([...header, ...rows]));
});

test("a line is no row of a table that ended in the middle of its page", async () => {
  const pages = await pagesOf(at(200, [HEADER, ...ROWS]), at(72, [LAST]));
  expect(pages[1]).toBe(LAST.join(" "));
});

test("a running header that lines up with a table is no row of it", async () => {
  const second = (pen) =>
    put(put(pen, "Annual report", 76, 30), "12", 296, 30).text(PARAGRAPH, 72, 90);
  const pages = await pagesOf(at(640, [HEADER, ...ROWS]), second);
  expect(pages[1]).toBe(`Annual report 12\n\n${PARAGRAPH}`);
});
