import { describe, expect, test } from "vitest";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import { readQuestions } from "./read-questions.ts";

const TYPED = [
  { name: "Law", question: "Which law governs it, and where?" },
  { name: "Gebühr", question: "What is the fee?", type: "number", unit: "EUR" },
  { question: "Is it exclusive?", type: "yes_no" },
  { question: "Who pays?", type: "choice", choices: ["Buyer", "Seller"] },
  {
    question: "List the items.",
    type: "records",
    fields: [{ name: "item" }, { name: "amount", type: "number" }],
  },
];
const GRID = [
  ["Name", "Question", "Type", "Unit", "Choices", "Fields"],
  ["Law", "Which law governs it, and where?", "", "", "", ""],
  ["Gebühr", "What is the fee?", "Number", "EUR", "", ""],
  ["", "Is it exclusive?", "Yes/No", "", "", ""],
  ["", "Who pays?", "", "", "Buyer; Seller", ""],
  ["", "List the items.", "records", "", "", "item, amount: number"],
];
const delimited = (delimiter, rows = GRID) =>
  rows.map((row) => row.map((cell) => `"${cell}"`).join(delimiter)).join("\r\n");

describe("the same questions come from", () => {
  test.each([
    ["a list", TYPED],
    ["JSON", JSON.stringify(TYPED)],
    ["JSON in UTF-16", Buffer.from(`\uFEFF${JSON.stringify(TYPED)}`, "utf16le")],
    ["JSON in a fence", `\`\`\`json\r\n${JSON.stringify(TYPED)}\r\n\`\`\`\r\n`],
    ["CSV", delimited(",")],
    ["semicolons in windows-1252", Buffer.from(delimited(";"), "latin1")],
    ["tabs under a title", `Questions\r\n\r\n${delimited("\t")}\r\n\t\t\t\t\t\r\n`],
    ["a declared separator", `sep=;\n${delimited(";")}`],
  ])("%s", async (_name, input) => expect(await readQuestions(input)).toEqual(TYPED));

  test("a workbook with a title and an empty row", async () => {
    const book = xlsxOf({ Questions: [["Lease review"], [], ...GRID] });
    expect(await readQuestions(book)).toEqual(TYPED);
  });
});

test("a workbook's cover is passed over, and no sheet of questions is", async () => {
  const Cover = [["Questions"], ["For the lease review"]];
  expect(await readQuestions(xlsxOf({ Cover, Leases: GRID }))).toEqual(TYPED);
  await expect(readQuestions(xlsxOf({ Cover, Leases: GRID, Loans: GRID }))).rejects.toThrow(
    "Sheets 2 and 3 may both hold the questions.",
  );
});

test("plain text is a question a line, commas and brackets included", async () => {
  const text =
    "[Lease] Who, if anyone, pays?\r\n\r\n  Name, type or question?  \nFor each item give its name, type, unit";
  expect(await readQuestions(text)).toEqual([
    { question: "[Lease] Who, if anyone, pays?" },
    { question: "Name, type or question?" },
    { question: "For each item give its name, type, unit" },
  ]);
});

test("one column keeps its commas, quoted or not", async () => {
  expect(await readQuestions('question\n"Who, and when?"\nWhy, and how?')).toEqual([
    { question: "Who, and when?" },
    { question: "Why, and how?" },
  ]);
});

test("the default schema goes to the questions that have no type", async () => {
  const schema = { type: "integer" };
  const questions = await readQuestions(["A?", { question: "B?", type: "date" }], { schema });
  expect(questions).toEqual([
    { question: "A?", schema },
    { question: "B?", type: "date" },
  ]);
});

test.each([
  ["", "Write at least one question."],
  ['[{"question": "A?"},]', "It is not valid JSON"],
  ['[{"question": "A?"}, {"name": "B"}]', "Question 2: It has no question."],
  ['[{"question": "A?", "kind": "date"}]', /^Question 1: .*kind/],
  ["question,type\nA?,date\n\nB?,money", 'Row 4: "money" is no type.'],
  ["question,tpye\nA?,date", 'Row 1: "tpye" is no column.'],
  ["Who pays?\nQuestions\nWhen?", "Row 1: A question stands above the header, which is row 2."],
  ["name,type\nA,date", 'Row 1: No column is headed "question".'],
  ["question,type\nWho, and when?,date", "Row 2: A value stands under no heading."],
  ['question,type\n"A?,date\nB?,text', "Row 2: a quotation mark"],
  ["question,type\nA?,choice", "Row 2: It has the type choice, but no choices."],
  ["question,type,unit\nA?,date,USD", "Row 2: It has unit, which needs the type number."],
  ["name,question\nA,B?\nA,C?", 'Row 3: Row 2 has the name "A" already.'],
  ['[{"question": "A?", "schema": {"title": "x"}}]', "Question 1: The schema cannot be used."],
])("%j is refused with its place and fault", async (text, message) => {
  await expect(readQuestions(text)).rejects.toThrow(message);
  await expect(readQuestions(text)).rejects.toMatchObject({ param: "questions" });
});

test("a CSV file of several columns is never taken for lines", async () => {
  const bytes = Buffer.from("Law,Which law?\nFee,What fee?");
  await expect(readQuestions(bytes, { filename: "q.csv" })).rejects.toThrow(
    "Row 1: It has several cells",
  );
});
