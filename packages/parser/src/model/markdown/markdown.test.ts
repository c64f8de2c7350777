import { describe, expect, it } from "vitest";
import { comment, heading, labelled, listItem, note, paragraph } from "./blocks.ts";
import { equation, link, superscript } from "./inline.ts";
import { packedTableRow, tableRow } from "./table.ts";

describe("text stays text", () => {
  it.each(["# one", "> said", "| a |", "```", "---", "===", "[^1]: note"])(
    "escapes %j at the start of any line",
    (line) => {
      expect(paragraph(`${line}\n${line}`)).toBe(`\\${line}\n\\${line}`);
    },
  );

  it.each(["#1 seller", "a_b * c <d> [e] \\ $5", "-5 degrees", "1. typed"])(
    "leaves %j alone",
    (text) => {
      expect(paragraph(text)).toBe(text);
    },
  );
});

it.each([
  [heading(9, "Two\nlines"), "###### Two lines"],
  [heading(1, " "), ""],
  [listItem(1, "a\nb", "(i)"), "  (i) a\n    b"],
  [listItem(0, "a", "#"), "\\# a"],
  [note("1", "a\n\nb"), "[^1]: a\n\n    b"],
  [comment({ text: "Why?", author: "The\nauthor", on: "B2" }), "Comment by The author on B2: Why?"],
  [labelled("Header", "- a"), "Header:\n\n- a"],
  [labelled("Header", ""), ""],
  [link(" a] ", "https://example.com/(x y"), " [a\\]](https://example.com/%28x%20y) "],
  [link("a@example.com", "mailto:a@example.com"), "a@example.com"],
  [link("logo", "data:image/png;base64,AAAA"), "logo"],
  [superscript("2 "), "<sup>2</sup> "],
  [equation("a\nb", "display"), "$$a b$$"],
])("writes %j", (written, expected) => {
  expect(written).toBe(expected);
});

describe("tables", () => {
  it.each([[["a", "$& b"]], [["a|b", "c"]], [["a\n", "b"]]])(
    "writes the packed row %j like any other",
    (cells) => {
      expect(packedTableRow(cells.join("\0"), "\0")).toBe(tableRow(cells));
    },
  );
});
