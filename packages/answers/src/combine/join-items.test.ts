import { expect, test } from "vitest";
import { joinItems } from "./join-items.ts";

const HEADER = "| Item | Debit | Credit |";
const ROWS = [
  "| Rent | 500 | |",
  "| Bank fee | 12 | |",
  "| Bank fee | | 30 |",
  "| Wages | 900 | |",
];
const FIELDS = [
  { name: "item" },
  { name: "debit", type: "number" },
  { name: "credit", type: "number" },
];

function joined(markdown, question, ...parts) {
  const document = {
    format: "text",
    sections: [{ kind: "body", markdown, tokens: 50 }],
    warnings: [],
  };
  const readings = parts.map((claims) => ({ claims, shown: {} }));
  return joinItems(document, { question: "List them.", ...question }, readings).items.map(
    ({ answer }) => answer,
  );
}

function claimOf(row, changes = {}) {
  const [, item, debit, credit] = row.split("|").map((cell) => cell.trim());
  const answer = { item, debit: Number(debit) || null, credit: Number(credit) || null };
  return { quotes: [HEADER, row], answer: { ...answer, ...changes } };
}

const statement = (...parts) =>
  joined(
    [HEADER, "| --- | --- | --- |", ...ROWS].join("\n"),
    { type: "records", fields: FIELDS },
    ...parts,
  );
const CLAIMS = ROWS.map((row) => claimOf(row));
const RECORDS = CLAIMS.map(({ answer }) => answer);

test("rows that all quote their header stay apart, and one that two parts saw is taken once", () => {
  expect(statement(CLAIMS.slice(0, 2), CLAIMS.slice(2))).toEqual(RECORDS);
  expect(statement(CLAIMS.slice(0, 3), CLAIMS.slice(1))).toEqual(RECORDS);
});

test("a row that two parts name at more or less length is taken once", () => {
  const shorter = claimOf(ROWS[1], { item: "fee" });
  expect(statement(CLAIMS.slice(0, 2), [shorter, ...CLAIMS.slice(2)])).toEqual(RECORDS);
});

test("two names in one sentence both stay, though one holds the other", () => {
  const text = "The work goes to Acme Holdings and to Acme.";
  const [long, short] = ["Acme Holdings", "Acme"].map((answer) => ({ quotes: [text], answer }));
  expect(joined(text, { type: "list" }, [long], [short, long])).toEqual(["Acme Holdings", "Acme"]);
});
