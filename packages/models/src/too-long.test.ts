import { expect, it } from "vitest";
import { readTooLong, smallerBudget } from "./too-long.ts";

const limit = "This model's maximum context length is 8192 tokens. However,";

it.each([
  [
    '{"error":{"type":"exceed_context_size_error","n_prompt_tokens":3000,"n_ctx":2048}}',
    2048,
    3000,
  ],
  [`${limit} your messages resulted in 9100 tokens.`, 8192, 9100],
  [`${limit} you requested 9500 tokens (9000 in the messages, 500 in the completion).`, 8192, 9000],
  [`${limit} your request has 9200 input tokens.`, 8192, 9200],
  [`${limit} your prompt contains at least 8093 input tokens.`, 8192, undefined],
  ["prompt is too long: 210000 tokens > 200000 maximum", 200_000, 210_000],
  ['{"error":{"code":"context_length_exceeded"}}', undefined, undefined],
  ['{"error":"the input length exceeds the context length"}', undefined, undefined],
  [
    "The number of tokens to keep from the initial prompt is greater than the context length",
    undefined,
    undefined,
  ],
  [
    "`inputs` tokens + `max_new_tokens` must be <= 8193. Given: 9000 `inputs` tokens and 512 `max_new_tokens`",
    8193,
    9000,
  ],
  [
    "This model's maximum prompt length is 131072 but the request contains 140000 tokens.",
    131_072,
    140_000,
  ],
  ["the prompt is longer than the context length", undefined, undefined],
])("reads %s", (body, windowTokens, promptTokens) => {
  expect(readTooLong(body)).toEqual({ windowTokens, promptTokens });
});

it("takes no other refusal for one", () => {
  expect(readTooLong('{"error":{"message":"temperature must be at most 2"}}')).toBeUndefined();
});

it("scales the budget by the server's own count, and steps down without one", () => {
  expect(smallerBudget({ windowTokens: 2100, promptTokens: 4000 }, 1000, 100)).toBe(460);
  expect(smallerBudget({ windowTokens: 2100 }, 50_000, 100)).toBe(1200);
  expect(smallerBudget({}, 1000, 100)).toBe(600);
});
