import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { describe, expect, it } from "vitest";
import { type Block, type Content, type Inline, MERGED_FROM_ABOVE } from "./blocks.ts";
import { placeSpans } from "./place-spans.ts";
import { writeContent } from "./write-content.ts";

const body = (...blocks: Block[]): Content => ({
  format: "docx",
  parts: [{ kind: "body", blocks }],
  warnings: [],
});
const write = (...blocks: Block[]) => writeContent(body(...blocks), DEFAULT_LIMITS);
const markdownOf = (...blocks: Block[]) => write(...blocks).sections[0].markdown;

describe("runs", () => {
  it.each<[Inline, string]>([
    [[{ text: "4", struck: true }, { text: "00", struck: true }, { text: "550" }], "~~400~~550"],
    [[{ text: "125" }, { text: "2", raised: true }], "125<sup>2</sup>"],
    [[{ text: "1" }, { text: "st", raised: true }], "1st"],
    [[{ text: "50 " }, { text: "m", font: "Symbol" }, { text: "g" }], "50 μg"],
    [[{ text: "倉庫", ruby: "そうこ" }], "倉庫(そうこ)"],
    [
      [{ text: "Insured?" }, { kind: "checkbox", checked: true }, { text: "Yes" }],
      "Insured? [x] Yes",
    ],
    [[{ text: "Due" }, { kind: "note", label: "1", raised: true }], "Due[^1]"],
    [
      [
        { text: "H", link: "#a" },
        { text: "2", lowered: true, link: "#a" },
      ],
      "[H<sub>2</sub>](#a)",
    ],
    [[{ kind: "picture", alternativeText: "A --> map" }], "<!-- picture: A -> map -->"],
  ])("writes %j", (text, expected) => {
    expect(markdownOf({ kind: "paragraph", text })).toBe(expected);
  });

  it("leaves hidden text out, and says so", () => {
    const text = [{ text: "Pay 5." }, { text: " Or 3.", hidden: true }];
    expect(write({ kind: "paragraph", text })).toMatchObject({
      sections: [{ markdown: "Pay 5." }],
      warnings: [{ code: "hidden_text_dropped" }],
    });
  });
});

describe("tables", () => {
  it("repeats a value in every row that it is merged over", () => {
    const rows = ["Area\0Sum", "North\x0021", [MERGED_FROM_ABOVE, "23"]];
    expect(markdownOf({ kind: "table", rows })).toBe(
      "| Area | Sum |\n| --- | --- |\n| North | 21 |\n| North | 23 |",
    );
  });

  it("places cells beside the spans of earlier rows", () => {
    const spanned = [
      [{ content: "a", rowSpan: 2, columnSpan: 2 }, { content: "b" }],
      [{ content: "c" }],
    ];
    expect(markdownOf({ kind: "table", rows: placeSpans(spanned, DEFAULT_LIMITS) })).toBe(
      "| a | | b |\n| --- | --- | --- |\n| a | | c |",
    );
  });

  it("knows the sheet's row of each line, past rows without text", () => {
    const cells = { firstColumn: "B", lastColumn: "B", rows: [2, 3, 4, 9, 10] };
    const rows = [["a"], ["b"], [""], ["c"], ["d"]];
    expect(write({ kind: "table", rows, cells }).sections[0].blocks?.[0].cells).toEqual({
      columns: ["B", "B"],
      rowRuns: [
        [0, 2],
        [2, 9],
      ],
    });
  });
});

it("indexes each block that has text", () => {
  const [{ markdown, blocks = [] }] = write(
    { kind: "heading", level: 2, text: "Fees", page: 3 },
    { kind: "paragraph", text: " " },
    { kind: "item", depth: 0, text: "Rye" },
    { kind: "item", depth: 4, marker: "(a)", text: "Winter" },
  ).sections;
  expect(markdown).toBe("## Fees\n\n- Rye\n  (a) Winter");
  expect(blocks).toEqual([
    { kind: "heading", level: 2, title: "Fees", page: 3, start: 0, end: 7, tokens: 0 },
    { kind: "item", level: 1, start: 9, end: 14, tokens: 0 },
    { kind: "item", level: 2, start: 15, end: 27, tokens: 0 },
  ]);
});

it("gives the sections of nested files their whole path", () => {
  const nest = (path: string, content: Content): Content => ({
    ...body(),
    parts: [{ kind: "file", path, content }],
  });
  const content = nest("mail.eml", nest("a.txt", body({ kind: "paragraph", text: "Rye" })));
  expect(writeContent(content, DEFAULT_LIMITS).sections).toMatchObject([
    { file: "mail.eml/a.txt", markdown: "Rye" },
  ]);
});
