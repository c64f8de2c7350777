import { expect, test } from "vitest";
import { splitSections } from "./split-sections.ts";

const whole = {
  text: "Notes\n\n<!-- sheet 1 -->\n## Costs\n\nOne two\n\n<!-- sheet 2 -->\n\n<!-- sheet 3 -->\nThree",
  sections: [
    { kind: "body", tokens: 1 },
    { kind: "sheet", number: 1, name: "Costs", tokens: 5 },
    { kind: "sheet", number: 2, tokens: 0 },
    { kind: "sheet", number: 3, tokens: 1 },
  ],
};
const cutNote = "<!-- truncated: the rest omitted -->";

test("a cut is placed within its section, and the later ones are all omitted", () => {
  expect(splitSections(`Notes\n\n<!-- sheet 1 -->\n## Costs\n\nOne\n\n${cutNote}`, whole)).toEqual([
    { title: "Text", marker: "", tokens: 1, sent: "Notes", omitted: "" },
    {
      title: "Sheet 1: Costs",
      marker: "<!-- sheet 1 -->",
      tokens: 5,
      sent: "## Costs\n\nOne",
      omitted: "two",
      cutNote,
    },
    { title: "Sheet 2", marker: "<!-- sheet 2 -->", tokens: 0, sent: "", omitted: "" },
    { title: "Sheet 3", marker: "<!-- sheet 3 -->", tokens: 1, sent: "", omitted: "Three" },
  ]);
});

test("a file that was left out whole still shows the note", () => {
  expect(splitSections(cutNote, whole)[0]).toMatchObject({ sent: "", omitted: "Notes", cutNote });
});

test("without the whole file, what was sent is still shown", () => {
  expect(splitSections("<!-- page 4 -->\nText\n&lt;!-- page 5 -->")).toEqual([
    { title: "Page 4", marker: "<!-- page 4 -->", sent: "Text\n&lt;!-- page 5 -->", omitted: "" },
  ]);
});

test("passages from the middle of a bundle are placed, with the rows that they leave out", () => {
  const [head, first, second] = ["| A |\n| --- |", "| one |", "| two |"];
  const text = `<!-- file a.pdf -->\n\n<!-- page 1 -->\nOne\n\n<!-- file b.pdf -->\n\n<!-- page 1 -->\n${head}\n${first}\n${second}`;
  const sent = `<!-- file b.pdf -->\n\n<!-- page 1 -->\n${head}\n${second}`;
  expect(splitSections(sent, { text, sections: [] })).toMatchObject([
    { title: "a.pdf · Page 1", sent: "", omitted: "One" },
    { title: "b.pdf · Page 1", sent: `${head}\n${second}`, omitted: `${head}\n${first}` },
  ]);
});
