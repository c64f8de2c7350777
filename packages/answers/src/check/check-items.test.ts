import { expect, test } from "vitest";
import { pagedDocument } from "../../../../testing/documents/paged-document.ts";
import { checkItems } from "./check-items.ts";

const HEADER = "| Item | Quantity | Amount |\n| --- | --- | --- |\n";
const BILL = pagedDocument(
  `${HEADER}| Coffee | 1 | 3.50 |\n| Hinges | 9 | 56.70 |\n| Coffee | 1 | 3.50 |`,
  `${HEADER}| Coffee | 1 | 3.50 |`,
);
const RECORDS = {
  question: "List the items.",
  type: "records",
  fields: [
    { name: "item" },
    { name: "quantity", type: "number" },
    { name: "amount", type: "number" },
  ],
};
const codesOf = (items) => items.map(({ doubts }) => doubts.map(({ code }) => code).join());
const placesOf = (items) =>
  items.map(({ evidence: [{ spans }] }) => `${spans[0].section}:${spans[0].start}`);

test.each(["Coffee | 1 | 3.50", "Coffee 3.50"])(
  "equal rows, quoted as %j, get successive places",
  (quote) => {
    const coffee = { quotes: [quote], answer: { item: "Coffee", amount: 3.5 } };
    const items = checkItems(BILL, RECORDS, Array(4).fill(coffee));
    expect(placesOf(items).slice(0, 3)).toEqual(["0:51", "0:96", "1:51"]);
    expect(codesOf(items)).toEqual(["", "", "", "quote_not_found"]);
    const shown = {
      passages: [
        [0, 90, 115],
        [1, 0, 70],
      ],
    };
    expect(placesOf(checkItems(BILL, RECORDS, [coffee, coffee], shown))).toEqual(["0:96", "1:51"]);
  },
);

test.each([
  [{ item: "Hinges", quantity: 9, amount: 56.7 }, ""],
  [{ item: "door hinges", quantity: null, amount: 56.7 }, ""],
  [{ item: "screws", quantity: 9, amount: 56.7 }, "value_not_in_quote"],
  [{ item: "Hinges", quantity: 9, amount: 57.6 }, "value_not_in_quote"],
  [{ item: "Hinges", quantity: 56.7, amount: 9 }, "other_column,other_column"],
])("each field of %j is checked", (answer, codes) => {
  expect(codesOf(checkItems(BILL, RECORDS, [{ quotes: ["Hinges | 9 | 56.70"], answer }]))).toEqual([
    codes,
  ]);
});

test("the items of a list may share a sentence, or be quoted by their one word", () => {
  const sentence = "The subcontractors are Acme Ltd, Globex and Initech.";
  const items = [
    { quotes: [sentence], answer: "Acme Ltd" },
    { quotes: ["Globex"], answer: "Globex" },
    { quotes: [sentence], answer: "Umbrella" },
  ];
  const question = { question: "Who are the subcontractors?", type: "list" };
  const checked = checkItems(pagedDocument(`Globex is in Ohio. ${sentence}`), question, items);
  expect(codesOf(checked)).toEqual(["", "", "value_not_in_quote"]);
  expect(checked[1].evidence[0].text).toBe(sentence);
});
