import { describe, expect, it } from "vitest";
import { convert } from "../convert.ts";
import { readRequest } from "./read-request.ts";

const FILE = { type: "file", file: { file_url: "https://example.com/a.pdf" } };
const read = (fields, options = {}, content: unknown = [FILE]) =>
  readRequest({ messages: [{ role: "user", content }], ...fields, options });
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const converted = (conversation, inputTokens) =>
  convert(conversation, {
    files: new Map([["messages[0].content[0]", "Text"]]),
    images: new Map(),
    inputTokens,
  });

describe("context_window", () => {
  it.each([
    [{ model: "qwen3", max_tokens: 200 }, 2048, 1189],
    [{ model: "qwen3" }, 2048, 981],
    [{ model: "gpt-4o", max_tokens: 1000 }, "auto", 123_238],
    [{ model: "gpt-5" }, "auto", 264_015],
    [{ model: "anthropic:claude-haiku-4-5", max_tokens: 1000 }, "auto", 132_624],
    [{ model: "openai:gpt-4", target: "aisuite", max_tokens: 1000 }, "auto", 4752],
  ])("leaves %j in %s a budget of %d", (fields, context_window, budget) => {
    expect(read(fields, { context_window }).options.max_input_tokens).toBe(budget);
  });

  it("keeps a lower max_input_tokens", () => {
    const conversation = read(
      { model: "gpt-4" },
      { context_window: "auto", max_input_tokens: 900 },
    );
    expect([conversation.options.max_input_tokens, conversation.budgetSetBy]).toEqual([
      900,
      undefined,
    ]);
  });

  it.each(["qwen3", "deepseek-r1", "gpt-oss-20b", "ollama:gpt-4", "vllm:gpt-oss-20b"])(
    "guesses no window for %s, which anyone may host",
    (model) => {
      const conversation = read({ model }, { context_window: "auto" });
      expect(conversation.options.max_input_tokens).toBeUndefined();
      expect(codesOf(conversation)).toEqual(["context_window_unknown"]);
    },
  );

  it("refuses an output limit that fills the window", () => {
    expect(() => read({ model: "m", max_tokens: 4096 }, { context_window: 4096 })).toThrow(
      expect.objectContaining({ code: "over_budget", param: "options.context_window" }),
    );
  });

  it("lets a chat without files use its whole window, and warns past it", () => {
    const chat = read({ model: "m" }, { context_window: 1000 }, "Hello");
    expect(codesOf(converted(chat, 990))).toEqual([]);
    expect(codesOf(converted(chat, 1010))).toEqual(["context_window_exceeded"]);
  });

  it("tells Ollama the window", () => {
    const conversation = read({ model: "ollama:qwen3" }, { context_window: 6000 });
    expect(converted(conversation, 100).request.options).toEqual({ num_ctx: 6000 });
  });
});

it.each([
  ["gpt-4", ["context_window_exceeded"]],
  ["gpt-4o", []],
  ["qwen3", []],
])("without the option, 68,000 tokens for %s give %j", (model, codes) => {
  expect(codesOf(converted(read({ model }), 68_000))).toEqual(codes);
});
