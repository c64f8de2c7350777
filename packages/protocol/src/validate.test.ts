import { expect, test } from "vitest";
import { chatRequestSchema } from "./chat-request.ts";
import { validate } from "./validate.ts";

test.each([
  ["messages", (list) => ({ messages: list }), "role"],
  ["tools", (list) => ({ messages: [{ role: "user", content: "?" }], tools: list }), "type"],
])("a long list of faulty %s is refused without a look at the rest", (_name, requestOf, field) => {
  let looks = 0;
  const faulty = () => Object.defineProperty({}, field, { enumerable: true, get: () => ++looks });
  const request = requestOf(Array.from({ length: 10_000 }, faulty));
  expect(() => validate(chatRequestSchema, request)).toThrow();
  expect(looks).toBeLessThan(20);
});
