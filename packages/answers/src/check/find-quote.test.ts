import { expect, test } from "vitest";
import { findQuote } from "./find-quote.ts";

const pages = [
  "The fee is $1,000,000, due in 130 days.\n\n| Region | Sales |\n| --- | --- |\n| North | 12.5 |",
  "Either party may end it\nwith “written” notice, which",
  "must be signed. Either party may end it.",
];
const sections = pages.map((markdown, at) => ({
  kind: "page",
  number: at + 1,
  markdown,
  tokens: 9,
}));
const locationOf = (quote, view = {}) =>
  findQuote({ format: "pdf", sections, warnings: [] }, view, quote)?.location;

test.each([
  ['"the fee is $1,000,000…"', { page: 1 }],
  ["North 12.5", { page: 1 }],
  ['end it with "written" notice', { page: 2 }],
  ["notice, which must be signed", { page: 2, end_page: 3 }],
  ["30 days", undefined],
  ["The fee is $1,000", undefined],
  ["North 125", undefined],
  ["...", undefined],
])("%s is at %j", (quote, location) => {
  expect(locationOf(quote)).toEqual(location);
});

test("a quote that stands twice is taken from what the model was shown", () => {
  expect(locationOf("Either party may end it", { passages: [[2, 0, 40]] })).toEqual({ page: 3 });
});
