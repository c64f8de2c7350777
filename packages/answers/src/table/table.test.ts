import { buffer } from "node:stream/consumers";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { read, utils } from "xlsx";
import { ANSWERS, QUESTIONS } from "../../../../testing/sample-answers.ts";
import { writeCsv } from "./csv.ts";
import { EXCEL_LIMITS, worksheetXml } from "./worksheet.ts";
import { writeXlsx } from "./xlsx.ts";

async function workbookOf(questions = QUESTIONS, answers = ANSWERS, onLoss = undefined) {
  return read(await buffer(writeXlsx(questions, () => answers, onLoss)), { cellDates: true });
}
const gridOf = (sheet) => utils.sheet_to_json(sheet, { header: 1, defval: "", UTC: true });

describe("the workbook", async () => {
  const { Sheets, SheetNames } = await workbookOf();

  test("has real numbers and dates, and says in words what to check", () => {
    expect(gridOf(Sheets.Answers)).toEqual([
      [
        "file",
        "Law",
        "Fee",
        "Signed",
        "Does it renew?",
        "Parties",
        "Items: A/B",
        "to check",
        "model",
      ],
      [
        "deals/müller.pdf",
        "Nevada",
        1250.5,
        new Date("2024-03-31"),
        "Yes",
        "Acme; Ltd\nZeta AG",
        "2 items",
        "Items: A/B [unverified]: Item 2: The quotes do not give 3.",
        "small-1",
      ],
      [
        "deals/zeta.pdf",
        "Ohio\nUtah\n[conflict]",
        30,
        new Date("2023-02-06"),
        "[not found in excerpt]",
        "[not found]",
        "[not asked]",
        "Law [conflict]: Parts of the file gave different answers.\nFee [unverified]: The quotes do not give 30 EUR.\nUnread: page 4: It is a scan.",
        "small-1",
      ],
    ]);
  });

  test("has each doubt and review in a note on its cell", () => {
    expect(["B2", "C1", "C3", "D3"].map((place) => Sheets.Answers[place].c?.[0].t)).toEqual([
      undefined,
      "What is the fee?\nIn EUR.",
      "Unverified.\nThe quotes do not give 30 EUR.\nSee instead: The fee is now 30. (page 8)",
      "Corrected. The model answered: 2023-01-05\nSee the stamp.",
    ]);
  });

  test("links each cell to its quotes, or to its records", () => {
    expect(Sheets.Answers.G2.l.location).toBe("'Items A B'!A2");
    const [, row] = /^'Quotes'!A(\d+)$/.exec(Sheets.Answers.C3.l.location);
    expect(Sheets.Quotes[`H${row}`].v).toBe("f00002q0002");
  });

  test("has a row for each quote, without Markdown", () => {
    const rows = utils
      .sheet_to_json(Sheets.Quotes)
      .filter(({ name }) => name === "Fee" || name === "Parties");
    expect(
      rows
        .map(({ answer, quote, location, column }) => [answer, quote, location, column])
        .slice(0, 4),
    ).toEqual([
      [1250.5, "Fee net; 1,000.50", "page 3", "2024"],
      [1250.5, "Postage is 250.", "page 4", undefined],
      ["Acme; Ltd", "Acme Ltd", "page 1", undefined],
      ["Zeta AG", "Zeta AG", "page 1", undefined],
    ]);
  });

  test("has a sheet for records, also where only the lines tell their fields", async () => {
    expect(SheetNames).toEqual(["Answers", "Quotes", "Items A B", "Key"]);
    const rows = [
      ["file", "item", "amount", "due", "status", "location", "evidence", "note", "model"],
      [
        "deals/müller.pdf",
        "Hinges",
        56.7,
        new Date("2024-04-01"),
        "verified",
        "page 5",
        "Hinges; 56.70",
        "",
        "small-1",
      ],
      [
        "deals/müller.pdf",
        "=Screws",
        3,
        "",
        "unverified",
        "page 6",
        "Screws; 4",
        "The quotes do not give 3.",
        "small-1",
      ],
    ];
    expect(gridOf(Sheets["Items A B"])).toEqual(rows);
    const bare = await workbookOf(QUESTIONS.map((each) => ({ ...each, fields: undefined })));
    expect(gridOf(bare.Sheets["Items A B"])).toEqual(rows);
  });

  test("gives each sheet a name that Excel allows", async () => {
    const names = ["quotes", "???", `R&D "${"x".repeat(40)}`, `R&D "${"x".repeat(41)}`];
    const book = await workbookOf(
      names.map((name) => ({ ...QUESTIONS[5], name })),
      [],
    );
    expect(book.SheetNames.slice(2, -1)).toEqual([
      "quotes (2)",
      "(2)",
      `R&D "${"x".repeat(26)}`,
      `R&D "${"x".repeat(22)} (2)`,
    ]);
  });

  test("says that a cell was cut", async () => {
    const losses = [];
    const book = await workbookOf(
      QUESTIONS,
      [{ ...ANSWERS[0], answer: "x".repeat(40_000) }],
      (loss) => losses.push(loss),
    );
    expect(book.Sheets.Answers.B2.v).toHaveLength(32_767);
    expect(book.Sheets.Answers.B2.v).toMatch(/\[cut: answers.jsonl has all of it\]$/);
    expect(losses[0]).toBe(
      'The sheet "Answers" has cells (1) that are cut at Excel\'s 32,767 characters. answers.jsonl has all of it.',
    );
  });
});

test.each([
  [3, 2, ["a", "b", "0", "0", "1", "1", "2", "2"], []],
  [
    5,
    3,
    [
      "a",
      "b [more columns are left out: answers.jsonl has all of it]",
      "0",
      "0",
      "1",
      "1",
      "[3 more rows are left out: answers.jsonl has all of it]",
    ],
    ["lacks its last 3 rows", "lacks its last 1 columns"],
  ],
])("%i rows of %i columns, in a sheet that holds 3 of 2", async (height, width, cells, losses) => {
  const columns = [..."abc".slice(0, width)].map((title) => ({ title, width: 9 }));
  const rows = Array.from({ length: height }, (_row, at) =>
    columns.map(() => ({ value: `${at}` })),
  );
  const told = [];
  const xml = await buffer(
    worksheetXml({ name: "S", columns, rows }, [], (loss) => told.push(loss), {
      ...EXCEL_LIMITS,
      rows: 4,
      columns: 2,
    }),
  );
  expect(xml.toString().match(/(?<=preserve">)[^<]*/g)).toEqual(cells);
  expect(told).toEqual(losses.map((loss) => expect.stringContaining(loss)));
});

test("the CSV has a row for each answer or side of a conflict, with the first columns in their places", async () => {
  const text = (await buffer(writeCsv(QUESTIONS, () => ANSWERS))).toString();
  const { data, meta } = Papa.parse(text.trim(), { header: true });
  expect(meta.fields.slice(0, 8).join()).toBe(
    "file,question,status,answer,quote,location,note,custom_id",
  );
  expect(data.map(({ status, answer }) => `${status} ${answer.slice(0, 18)}`)).toEqual([
    "verified Nevada",
    "verified 1250.5",
    "verified 2024-03-31",
    "verified Yes",
    "verified Acme; Ltd; Zeta AG",
    'unverified [{"item":"Hinges",',
    "conflict Ohio",
    "conflict Utah",
    "unverified 30",
    "verified 2023-01-05",
    "not_found_in_excerpt ",
    "not_found ",
    "not_asked ",
  ]);
  expect(data[0]).toMatchObject({ set_aside: "Ohio (page 2)", model: "small-1", name: "Law" });
  expect(data[1]).toMatchObject({
    evidence: "Fee net; 1,000.50 (page 3)\nPostage is 250. (page 4)",
    formula: "1000.5 + 250",
  });
  expect(data[8]).toMatchObject({
    note: "The quotes do not give 30 EUR.",
    doubts: "value_not_in_quote",
    suggested: "The fee is now 30. (page 8)",
  });
  expect(data[9]).toMatchObject({
    review: "corrected",
    review_answer: "2023-02-06",
    review_note: "See the stamp.",
  });
  expect(data[10].unread).toBe("page 4: It is a scan.");
});
