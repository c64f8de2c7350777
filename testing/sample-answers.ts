import type { Answer, Evidence, Question } from "../packages/protocol/src/index.ts";

export const QUESTIONS: Question[] = [
  { name: "Law", question: "Which law governs it?" },
  { name: "Fee", question: "What is the fee?", type: "number", unit: "EUR" },
  { name: "Signed", question: "When was it signed?", type: "date" },
  { question: "Does it renew?", type: "yes_no" },
  { name: "Parties", question: "Who are the parties?", type: "list" },
  {
    name: "Items: A/B",
    question: "List the items.",
    type: "records",
    fields: [{ name: "item" }, { name: "amount", type: "number" }, { name: "due", type: "date" }],
  },
];

const USAGE = {
  calls: 1,
  input_tokens: 9,
  cached_tokens: 0,
  cache_write_tokens: 0,
  output_tokens: 9,
};

function at(page: number, quote: string, text = quote, more: Partial<Evidence> = {}): Evidence {
  return { quote, text, location: { page }, ...more };
}

function line(
  row: number,
  index: number,
  answer: unknown,
  evidence: Evidence[],
  more: Partial<Answer> = {},
): Answer {
  const { name, question, type } = QUESTIONS[index] as Question;
  return {
    custom_id: `f0000${row}q000${index + 1}`,
    file: row === 1 ? "deals/müller.pdf" : "deals/zeta.pdf",
    question,
    name,
    type,
    model: "small-1",
    status: "verified",
    answer,
    quote: evidence[0]?.quote ?? null,
    location: evidence[0]?.location ?? null,
    evidence,
    usage: USAGE,
    ...more,
  };
}

const error = (code: "not_asked", message: string) => ({
  type: "api_error",
  code,
  message,
  param: null,
});
const side = (answer: unknown, page: number) => ({
  answer,
  quote: `${answer}`,
  location: { page },
});

/** Two files' answers to `QUESTIONS`, with one of each kind. */
export const ANSWERS: Answer[] = [
  line(1, 0, "Nevada", [at(9, "laws of Nevada", "It is governed by the laws of Nevada.")], {
    candidates: [side("Ohio", 2)],
  }),
  line(
    1,
    1,
    1250.5,
    [
      at(3, "| Fee<br>net | 1,000.50 |", "Fee net; 1,000.50", { column: "2024" }),
      at(4, "Postage is 250."),
    ],
    {
      formula: "1000.5 + 250",
    },
  ),
  line(1, 2, "2024-03-31", [at(1, "Signed on 31 March 2024")]),
  line(1, 3, true, [at(2, "It renews each year.")]),
  line(
    1,
    4,
    ["Acme | Ltd", "Zeta AG"],
    [at(1, "Acme Ltd", "Acme Ltd", { item: 0 }), at(1, "Zeta AG", "Zeta AG", { item: 1 })],
  ),
  line(
    1,
    5,
    [
      { item: "Hinges", amount: 56.7, due: "2024-04-01" },
      { item: "=Screws", amount: 3, due: null },
    ],
    [
      at(5, "Hinges | 56.70", "Hinges; 56.70", { item: 0 }),
      at(6, "Screws | 4", "Screws; 4", { item: 1 }),
    ],
    {
      status: "unverified",
      doubts: [{ code: "value_not_in_quote", message: "The quotes do not give 3.", item: 1 }],
    },
  ),
  line(2, 0, ["Ohio", "Utah"], [], {
    status: "conflict",
    candidates: [side("Ohio", 1), side("Utah", 7)],
  }),
  line(2, 1, 30, [at(2, "The fee is 45.")], {
    status: "unverified",
    doubts: [{ code: "value_not_in_quote", message: "The quotes do not give 30 EUR." }],
    suggested: at(8, "The fee is now 30."),
  }),
  line(2, 2, "2023-01-05", [at(1, "Dated 5 January 2023")], {
    review: { answer: "2023-02-06", note: "See the stamp.", confirmed: true },
  }),
  line(2, 3, null, [], {
    status: "not_found_in_excerpt",
    unread: [{ location: { page: 4 }, reason: "It is a scan." }],
  }),
  line(2, 4, null, [], { status: "not_found" }),
  line(2, 5, null, [], {
    status: "failed",
    error: error("not_asked", "Not asked. The run was stopped."),
  }),
];
