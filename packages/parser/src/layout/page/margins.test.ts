import { expect, test } from "vitest";
import { markdownOfPages, typed } from "../../../../../testing/typed-pages.ts";

const LINES = [
  "The licensee may install the software at its head",
  "office and at each of its branches, provided that",
  "it keeps a record of every copy. The yearly fee is",
  "payable in advance, and covers its use by up to",
  "250 members of staff. The licensor may raise the",
  "fee once a year by giving written notice, and the",
  "licensee may then end the licence with no penalty.",
  "When the licence ends, the licensor keeps a copy",
  "of the data, without any charge, for a further",
  "90 days, and then deletes it.",
];

test.each([
  ["every fifth line", 5, LINES, "5 10"],
  ["every line", 1, LINES, "1 2 3 4 5 6 7 8 9 10"],
])("numbers in the margin, on %s, follow the text", (_name, step, lines, numbers) => {
  const numberOf = (at: number): string => ((at + 1) % step === 0 ? `${at + 1}` : "");
  const onLeft = lines.map((line, at) => `${numberOf(at).padStart(2)}    ${line}`);
  const onRight = lines.map((line, at) => `${line.padEnd(55)}${numberOf(at)}`);
  for (const page of markdownOfPages([onLeft, onRight].map((rows) => typed(rows.join("\n"))))) {
    expect(page).toBe(`${lines.join(" ")}\n\nLine numbers: ${numbers}`);
  }
});

test("the page's number under them does not hide the lines' numbers", () => {
  const rows = LINES.map(
    (line, at) => `${at % 5 === 4 ? `${at + 1}`.padStart(2) : "  "}    ${line}`,
  );
  expect(markdownOfPages([typed(`${rows.join("\n")}\n\n\n 3`)])[0]).toContain(LINES.join(" "));
});

test.each([1, 5, 10])("items that are numbered in steps of %i keep their numbers", (step) => {
  const items = ["Bolts", "Nuts", "Washers", "Rivets", "Hinges", "Screws"];
  const rows = items.map(
    (item, at) => `${`${step * (at + 1)}`.padStart(2)}    ${item}\n      in boxes`,
  );
  expect(markdownOfPages([typed(rows.join("\n"))])[0]).not.toContain("Line numbers");
});

test("references that begin with a web address keep their numbers", () => {
  const rows = [1, 2, 3, 4, 5, 6].map(
    (number) => `${number}    https://example.org/report-${number} [Read in May].`,
  );
  expect(markdownOfPages([typed(rows.join("\n"))])[0]).not.toContain("Line numbers");
});

const INDEX = [
  ["Accruals, 12", "Assets, 3, 41", "Bonds, 77–79", "Capital, 8", "Debt, 19"],
  ["Equity, 30", "Goodwill, 52", "Leases, 61, 64", "Pensions, 70", "Tax, 25"],
] as const;

test("an index is read column by column", () => {
  const [left, right] = INDEX;
  const page = typed(left.map((entry, at) => entry.padEnd(40) + right[at]).join("\n"));
  expect(markdownOfPages([page])).toEqual([INDEX.map((column) => column.join("\n")).join("\n\n")]);
});

test("an index whose page numbers stand apart is read column by column too", () => {
  const apart = (entry = ""): string => entry.replace(/^(\w+), /, (_, term) => term.padEnd(20));
  const [left, right] = INDEX;
  const page = typed(
    left.map((entry, at) => apart(entry).padEnd(40) + apart(right[at])).join("\n"),
  );
  expect(markdownOfPages([page])[0]?.match(/[A-Z]\w+/g)).toEqual(
    INDEX.flat().map((entry) => entry.split(",")[0]),
  );
});
