import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { ANSWERS, QUESTIONS } from "../../../../testing/sample-answers.ts";
import { readGrid } from "../questions/read-grid.ts";
import { writeXlsx } from "../table/xlsx.ts";
import { scoreAnswers } from "./score-answers.ts";

const scoreOf = async (csv, answers = ANSWERS) =>
  scoreAnswers(() => answers, await readGrid(Buffer.from(csv)));

test("a run's own workbook differs from it only where a person corrected it", async () => {
  const grid = await readGrid(await buffer(writeXlsx(QUESTIONS, () => ANSWERS)));
  expect(await scoreAnswers(() => ANSWERS, grid)).toEqual({
    models: ["small-1"],
    compared: 9,
    agreed: 8,
    by_question: [
      { question: "Law", compared: 1, agreed: 1 },
      { question: "Fee", compared: 2, agreed: 2 },
      { question: "Signed", compared: 2, agreed: 1 },
      { question: "Does it renew?", compared: 1, agreed: 1 },
      { question: "Parties", compared: 2, agreed: 2 },
      { question: "Items: A/B", compared: 1, agreed: 1 },
    ],
    by_status: [
      { status: "verified", compared: 6, agreed: 5 },
      { status: "unverified", compared: 2, agreed: 2 },
      { status: "not_found", compared: 1, agreed: 1 },
    ],
    differences: [
      {
        file: "deals/zeta.pdf",
        question: "Signed",
        status: "verified",
        answer: "2023-01-05",
        known: "2023-02-06",
      },
    ],
    skipped: [],
  });
});

test.each([
  'file,Fee,Signed\ndeals/müller.pdf,"1,250.50",2024-03-31\ndeals/zeta.pdf,30,2023-01-05',
  "Known answers;;\n\nDatei;fee;When was it signed\nzeta;30,00 €;05.01.2023\n;;\nMÜLLER.PDF;1.250,50;31.03.2024\n",
  "file,Fee,Signed\nmüller.pdf,1250.5,45382\nzeta.pdf,30,44931",
  "Signed\tFee\tpath\n3/31/2024\t1250.5\tC:\\work\\deals\\müller.pdf\n1/5/2023\tthirty\t./deals/zeta.pdf",
  "file,Fee,Signed\nmüller.pdf,1250.5,31/03/24\nzeta.pdf,30 [unverified],05/01/23",
])("%j is read as the same four answers", async (csv) => {
  expect(await scoreOf(csv)).toMatchObject({ compared: 4, agreed: 4, skipped: [] });
});

test.each([
  [undefined, "Nevada", "the State of Nevada", true],
  [undefined, "West Virginia", "Virginia", false],
  [undefined, "exclusive", "non-exclusive", false],
  [undefined, "liable", "not liable", false],
  [undefined, "A pays B", "B pays A", false],
  [undefined, "thirty (30) days", "30 days", true],
  [undefined, "12 months", "1 year", true],
  [undefined, "30 days", "30 months", false],
  [undefined, "$5", "€5", false],
  [undefined, "March 3, 2025", "2025-03-03", true],
  [undefined, "Nevada", "not found", false],
  ["number", 1577, "1,577 million", true],
  ["number", -1577, "(1,577)", true],
  ["number", 19.6, "20", false],
  ["yes_no", false, "no", true],
  ["yes_no", null, "No", false],
  ["list", ["Acme Ltd", "Zeta AG"], "zeta ag; Acme Ltd.", true],
  ["list", ["Acme Ltd"], "Zeta AG; Acme Ltd", false],
  [undefined, { a: 1, b: [2] }, '{"b":[2],"a":1}', true],
])("%s %j against the known %j: %s", async (type, answer, known, agrees) => {
  const score = await scoreAnswers(
    () => [{ ...ANSWERS[0], type, answer }],
    [
      ["file", "Law"],
      ["müller", known],
    ],
  );
  expect(score.agreed).toBe(Number(agrees));
});

test("the result of a formula agrees with its rounding", async () => {
  const answers = [{ ...ANSWERS[1], answer: 19.1036840107 }];
  expect((await scoreOf("file,Fee\nmüller,19.1", answers)).agreed).toBe(1);
  expect((await scoreOf("file,Fee\nmüller,19.2", answers)).agreed).toBe(0);
});

test("what cannot be compared is named", async () => {
  const { compared, skipped } = await scoreOf(
    "file,Law,Signed,Owner,Items: A/B\nzeta,Ohio,05/01/2023,Kim,3\nomega,Utah,,,",
  );
  expect(compared).toBe(1);
  expect(skipped).toEqual([
    'The column "Owner" is no question of the run, or repeats one.',
    'Row 3: "omega" is no file of the run.',
    'deals/zeta.pdf, Signed: "05/01/2023" is no date, or could be two. Write it as 2024-03-31.',
    "deals/zeta.pdf, Items: A/B: It was not asked.",
  ]);
});

test.each([
  ["file,Owner\nzeta,Kim", 'No column is headed by a question of the run, such as "Law".'],
  ["file,Law\nomega,Ohio", 'No row names a file of the run, such as "deals/müller.pdf".'],
  ["file,Law\nzeta,Ohio\nzeta.pdf,Utah", "Rows 2 and 3 are both about deals/zeta.pdf. Keep one."],
  ["file,Law\nzeta,", "There is no known answer to compare. Every cell is blank."],
])("%j is refused", async (csv, message) => {
  await expect(scoreOf(csv)).rejects.toThrow(message);
});

test("a number of two readings is not compared, unless another cell tells which", async () => {
  const scoreWith = (other) => scoreOf(`file;Fee\nmüller.pdf;1.250\nzeta.pdf;${other}`);
  expect(await scoreWith("30")).toMatchObject({
    compared: 1,
    skipped: [expect.stringContaining("could be two")],
  });
  expect((await scoreWith("30,00")).compared).toBe(2);
});
