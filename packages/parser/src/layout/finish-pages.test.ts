import { describe, expect, test } from "vitest";
import { PARAGRAPH, pipeTable } from "../../../../testing/read-drawn-pdf.ts";
import { markdownOfPages, typed } from "../../../../testing/typed-pages.ts";

const TEXT = [PARAGRAPH.slice(0, 91), PARAGRAPH.slice(92), ""].join("\n");
const headingsOf = (pages, outline?) =>
  markdownOfPages(
    pages.map((page) => typed(page)),
    outline,
  )
    .join("\n")
    .match(/^#.*/gm);

describe("headings", () => {
  test("of one style have one level, whatever else is on their page", () => {
    const pages = [`{20}Handbook\n\n{14}Leave\n${TEXT}`, `{14}Pay\n${TEXT}\n{b}Overtime\n${TEXT}`];
    expect(headingsOf(pages)).toEqual(["# Handbook", "## Leave", "## Pay", "### Overtime"]);
  });

  test("in one type nest by their labels", () => {
    const pages = [
      `{b}PART I\n\n{b}Item 1. Business\n\n{b}Suppliers\n${TEXT}`,
      `{b}PART II\n\n{b}Item 2. What the board has found in the year.\n${TEXT}`,
    ];
    expect(headingsOf(pages)).toEqual([
      "## PART I",
      "### Item 1. Business",
      "#### Suppliers",
      "## PART II",
      "### Item 2. What the board has found in the year.",
    ]);
  });

  test("take their levels from the outline, which also names those in plain type", () => {
    const pages = [`{14}1 Leave\n${TEXT}\nSick days\n\n${TEXT}`, `{14}2 Pay\n${TEXT}`];
    const outline = [
      { title: "Leave", level: 2, page: 1 },
      { title: "Sick Days", level: 3, page: 1 },
      { title: "Not on the page", level: 1, page: 2 },
    ];
    expect(headingsOf(pages, outline)).toEqual(["## 1 Leave", "### Sick days", "## 2 Pay"]);
  });

  test("are not repeated by a running title", () => {
    const page = `{14}Notes to the accounts\n${TEXT}`;
    expect(headingsOf([page, page, page])).toEqual(["# Notes to the accounts"]);
  });

  test("in italics count where the file has them on several pages", () => {
    const pages = ["North", "South", "East"].map((name) => `${TEXT}\n{i}${name}\n\n${TEXT}`);
    expect(headingsOf(pages)).toEqual(["## North", "## South", "## East"]);
    expect(headingsOf(pages.slice(1))).toBeNull();
  });

  test("are not made of ordinary type on a page of small print", () => {
    const small = TEXT.replace(/^(?=.)/gm, "{7}");
    expect(headingsOf([TEXT + TEXT, `See the notes below\n\n${small}`])).toBeNull();
  });
});

test.each([
  ["The coach will re-\nsign, and not resign", "The coach will re-sign, and not resign"],
  ["Both the pre-\nand the post-war years", "Both the pre- and the post-war years"],
  ["The rules on price-\nsetting stay", "The rules on price-setting stay"],
  ["It takes part AB-\n4471 and 10-\n15 days", "It takes part AB-4471 and 10-15 days"],
  ["A long-term agree-\nment is a long-\nterm one", "A long-term agreement is a long-term one"],
  ["A deliv-\nery, an inspec-\ntion, a pho-\nto", "A delivery, an inspection, a photo"],
  ["A soft ware\u00ad\nhouse, a dash—\nlike this", "A soft warehouse, a dash—like this"],
])("a hyphen at a line's end goes only on evidence: %j", (lines, expected) => {
  expect(markdownOfPages([typed(lines)])).toEqual([expected]);
});

test("another page's spelling is evidence for a hyphen", () => {
  const [first] = markdownOfPages([typed("Keys to the ware-\nhouse"), typed("The warehouse")]);
  expect(first).toBe("Keys to the warehouse");
});

describe("a table that goes on over the page", () => {
  const FIRST = `
Date     Details       Paid out    Paid in    Balance
2 May    Rent            700.00                300.00
3 May    Wages                      900.00   1,200.00
4 May    Fuel             50.00              1,150.00`;
  const HEADER = ["Date", "Details", "Paid out", "Paid in", "Balance"];
  const REFUND = "5 May    Refund                      10.00   1,160.00";
  const INTEREST = "6 May    Interest                     1.10   1,161.10";
  const ROWS = [
    ["5 May", "Refund", "", "10.00", "1,160.00"],
    ["6 May", "Interest", "", "1.10", "1,161.10"],
  ];
  const later = (...pages) =>
    markdownOfPages([FIRST, ...pages].map((page) => typed(page))).slice(1);

  test("keeps its header and its empty columns, on every page", () => {
    const page = `${REFUND}\n${INTEREST}`;
    expect(later(page, page)).toEqual([1, 2].map(() => pipeTable([HEADER, ...ROWS])));
  });

  test("does so with one row, and with another margin", () => {
    expect(later(`    ${REFUND}`)).toEqual([pipeTable([HEADER, ROWS[0]])]);
  });

  test("is not one that follows other text", () => {
    expect(later(`${TEXT}${TEXT}\n${REFUND}\n${INTEREST}`)[0]).not.toContain("Paid");
  });
});
