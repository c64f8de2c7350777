import { expect, test } from "vitest";
import { createAnswerCheck } from "../question/reply-format.ts";
import { readClaim } from "./read-claim.ts";

const JSON_REPLY = '{"quote": "It is 30 days.", "answer": "30 days"}';
const claimOf = (text, { ending = "complete", schema } = {}) =>
  readClaim({ text, ending, usage: {} }, createAnswerCheck(schema));

test.each([
  `\`\`\`json\n${JSON_REPLY}\n\`\`\``,
  `<think>Perhaps {"quote": null, "answer": "none"}</think>\n${JSON_REPLY}`,
  `Here it is: ${JSON_REPLY} I hope that {this} helps.`,
])("the claim is found in %j", (text) => {
  expect(claimOf(text)).toEqual({ quote: "It is 30 days.", answer: "30 days" });
});

test("prose and a wrong type can be repaired, and a refusal cannot", () => {
  expect(claimOf("It is 30 days.")).toHaveProperty("repair", expect.any(String));
  expect(claimOf(JSON_REPLY, { schema: { type: "number" } })).toHaveProperty(
    "repair",
    expect.any(String),
  );
  const refused = claimOf("No.", { ending: "refused" });
  expect([Boolean(refused.error), refused.repair]).toEqual([true, undefined]);
});
