import { expect, test } from "vitest";
import { draftOf, questionsOf, repeatsIn, withQuestions } from "./question-draft.ts";

test("a question of any type goes back as it came", () => {
  const questions = [
    { question: "Which law?" },
    { name: "Capex", question: "Capex?", type: "number", unit: "USD millions" },
    { question: "Kind?", type: "choice", choices: ["Lease, short", "Sale"] },
    { question: "Items?", type: "records", fields: [{ name: "a" }, { name: "b", type: "date" }] },
    { question: "Parties?", schema: { type: "array" } },
  ];
  expect(questionsOf(questions.map(draftOf))).toEqual(questions);
});

test("what was typed for another type is left out", () => {
  const draft = draftOf({ question: "Capex?", type: "number", unit: "USD" });
  expect(questionsOf([{ ...draft, type: "date" }, draftOf()])).toEqual([
    { question: "Capex?", type: "date" },
  ]);
});

test("a question counts once, unless its type differs", () => {
  const drafts = [
    { question: "Which law?" },
    { name: "Law", question: " which  law? ", type: "text" },
    { question: "Which law?", type: "list" },
  ].map(draftOf);
  expect(repeatsIn([...drafts, draftOf(), draftOf()])).toEqual([
    undefined,
    0,
    undefined,
    undefined,
    undefined,
  ]);
  const added = withQuestions(
    [drafts[0], draftOf()],
    [{ question: "Which law?" }, { question: "Fee?" }],
  );
  expect(added.map(({ question }) => question)).toEqual(["Which law?", "Fee?"]);
});
