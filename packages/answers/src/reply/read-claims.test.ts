import { expect, test } from "vitest";
import { readClaims } from "./read-claims.ts";

const TEXT = { question: "?" };
const FIELD = '{"quotes": ["It is 30 days."], "formula": null, "answer": "30 days"}';
const CLAIMS = { claims: [{ quotes: ["It is 30 days."], answer: "30 days" }] };

function saidIn(text, questions = [TEXT], ending = "complete") {
  const read = readClaims({ text, ending, usage: {} }, questions.length);
  return questions.map((question, at) => read(question, at));
}

test.each([
  `\`\`\`json\n{"q1": ${FIELD}}\n\`\`\``,
  `<think>Perhaps {"q1": {"answer": "none"}}</think>\n{"q1": ${FIELD}}`,
  `Here it is: {"q1": ${FIELD},} I hope that {this} helps.`,
  `{"q1": ${FIELD}`,
  FIELD,
  '{"quote": "It is 30 days.", "answer": "30 days"}',
])("the claim is found in %j", (text) => expect(saidIn(text)).toEqual([CLAIMS]));

test("a reply that is cut off keeps its whole fields", () => {
  const text = `{"q1": ${FIELD}, "q2": {"quotes": ["a } b, c`;
  expect(saidIn(text, [TEXT, TEXT], "cut_off")).toMatchObject([
    CLAIMS,
    { error: { code: "reply_cut_off" } },
  ]);
});

test.each(['{"q1": 12', `<think>Perhaps {"q1": ${FIELD}} or`, '{"q1": {"items": [{"answer": "A"}'])(
  "nothing is taken from %j, where it was cut off",
  (text) => expect(saidIn(text, [TEXT], "cut_off")[0].error.code).toBe("reply_cut_off"),
);

test.each(['{"q1": {"items": [', '{"items": ['])(
  "a list that breaks off after %j is no shorter list, whatever its ending is called",
  (opening) => {
    const text = `${opening}{"quotes": ["A builds."], "answer": "A"}, {"quotes": ["B`;
    expect(saidIn(text, [{ type: "list" }])).toMatchObject([{ error: {}, overflowed: true }]);
  },
);

test("silence is no claim, a bare value has no quote, and one bad field fails alone", () => {
  const number = { question: "?", type: "number" };
  const text = '{"q1": {"quotes": [], "answer": null}, "q2": "7", "q3": {"answer": "many"}}';
  expect(saidIn(text, [TEXT, number, number, TEXT])).toMatchObject([
    { claims: [] },
    { claims: [{ quotes: [], answer: 7 }] },
    { error: { code: "reply_invalid" }, repair: expect.stringContaining('"many" is no number') },
    { error: { code: "reply_invalid" } },
  ]);
});

test("a list is read from items, or from a plain list beside its quotes", () => {
  const list = { question: "?", type: "list" };
  const claims = [
    { quotes: ["A Ltd builds."], answer: "A Ltd" },
    { quotes: ["B Ltd paints."], answer: "B Ltd" },
  ];
  const plain = { quotes: ["A Ltd builds.", "B Ltd paints."], answer: ["A Ltd", "B Ltd"] };
  const text = JSON.stringify({ q1: { items: claims }, q2: plain });
  expect(saidIn(text, [list, list])).toEqual([{ claims }, { claims }]);
});

test("a field that does not have its type is a gap with a doubt, and its record stays", () => {
  const fields = [{ name: "item" }, { name: "amount", type: "number" }];
  const items = [{ quotes: ["Hinges | n/a"], answer: { item: "Hinges", amount: "plenty" } }];
  const [{ claims }] = saidIn(JSON.stringify({ q1: { items } }), [{ type: "records", fields }]);
  expect(claims).toMatchObject([
    { answer: { item: "Hinges", amount: null }, doubts: [{ code: "value_not_in_quote" }] },
  ]);
});

const ITEMS = [
  { quotes: ["A builds."], answer: "A" },
  { quotes: ["B paints."], answer: "B" },
];

test("a reply that is a bare list gives all its items", () => {
  const text = `\`\`\`json\n${JSON.stringify(ITEMS)}\n\`\`\``;
  expect(saidIn(text, [{ type: "list" }])).toEqual([{ claims: ITEMS }]);
});

test.each([
  JSON.stringify({ firms: ITEMS }),
  JSON.stringify(ITEMS).slice(0, -8),
  ITEMS.map((q1) => JSON.stringify({ q1 })).join("\n"),
])("one item of %j does not pass for the list", (text) => {
  expect(saidIn(text, [{ type: "list" }])[0].repair).toContain('under "items"');
});

test("an answer under another key is no silence", () => {
  const q1 = { quotes: ["It is 30 days."], value: "30 days" };
  const q2 = { quotes: ["A builds."], answers: ["A"] };
  expect(saidIn(JSON.stringify({ q1, q2 }), [TEXT, { type: "list" }])).toMatchObject([
    { error: { code: "reply_invalid" } },
    { error: { code: "reply_invalid" } },
  ]);
});

test("a record's fields may stand beside its quotes, and none is lost under another name", () => {
  const fields = [{ name: "item" }, { name: "unit price", type: "number" }];
  const items = [
    { quotes: ["Hinges | 9"], Item: "Hinges", unit_price: 9 },
    { quotes: ["Bolts | 2"], answer: { item: "Bolts", cost: 2 } },
  ];
  const [{ claims }] = saidIn(JSON.stringify({ q1: { items } }), [{ type: "records", fields }]);
  expect(claims).toMatchObject([
    { answer: { item: "Hinges", "unit price": 9 }, doubts: [] },
    { answer: { item: "Bolts", "unit price": null }, doubts: [{ code: "value_not_in_quote" }] },
  ]);
});

test("an answer is held to its schema, and a refusal cannot be repaired", () => {
  const [misfit] = saidIn(`{"q1": ${FIELD}}`, [{ schema: { type: "number" } }]);
  expect(misfit.repair).toContain("expected number");
  expect(saidIn("No.", [TEXT], "refused")).toEqual([
    { error: expect.objectContaining({ code: "reply_refused" }) },
  ]);
});
