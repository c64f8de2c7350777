import { expect, test } from "vitest";
import { UNTOUCHED } from "../groups/journal.ts";
import { progressOf } from "./read-progress.ts";

test("a question batch of distinct files is counted without the store while it is processing", async () => {
  const asked = { files: 50_000, rows: 50_000, questions: 2 };
  const record = { version: 3, requests: 100_000, attachments: 50_000, asked };
  const sum = { ...UNTOUCHED, ended: 30, parsed: 28, parsedTokens: 7000 };
  const files = { total: 50_000, pending: 49_970, succeeded: 28, failed: 2 };
  expect(await progressOf({}, { record }, sum, "processing")).toEqual({
    status: "processing",
    requests: { total: 100_000, pending: 99_940, succeeded: 56, failed: 4 },
    attachments: files,
    reading: files,
    input_tokens: 14_000,
    truncated_requests: 0,
  });
});
