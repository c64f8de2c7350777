import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { describe, expect, it } from "vitest";
import { Tally } from "../../../model/tally.ts";
import { writeContent } from "../../../model/write-content.ts";
import { Grid } from "./grid.ts";
import { rowBlocks } from "./row-blocks.ts";

/** Rows are separated by `/` and cells by commas. The rules under headers are left out. */
function layOut(rows: string, add?: (grid: Grid) => void, textCharacters = 1e6) {
  const limits = { ...DEFAULT_LIMITS, textCharacters };
  const grid = new Grid(new Tally(limits));
  for (const [row, line] of rows.split("/").entries()) {
    for (const [column, text] of line.split(",").entries()) grid.set(row, column, text);
  }
  add?.(grid);
  const parts = [{ kind: "body", blocks: rowBlocks(grid.rows()) } as const];
  const { sections } = writeContent({ format: "csv", parts, warnings: [] }, limits);
  return sections[0].markdown.replace(/\n\| --- .*/g, "");
}

describe("rowBlocks", () => {
  it.each([
    ["titles and notes", "Title/Sub/a,b/x,1//Note", "Title\n\nSub\n\n| a | b |\n| x | 1 |\n\nNote"],
    ["an offset table", "//,,a,b/,,x,1", "| a | b |\n| x | 1 |"],
    ["an empty row in a table", "a,b//x,1//y,2", "| a | b |\n| x | 1 |\n| y | 2 |"],
    [
      "a missing value after a gap",
      "a,b/x,1//y,NA/z,2",
      "| a | b |\n| x | 1 |\n| y | NA |\n| z | 2 |",
    ],
    [
      "a label within a table",
      "a,b/x,1//North/y,2",
      "| a | b |\n| x | 1 |\n| North | |\n| y | 2 |",
    ],
    ["two tables", "a,b/x,1//Next/c,d/y,2", "| a | b |\n| x | 1 |\n\nNext\n\n| c | d |\n| y | 2 |"],
    ["a preamble", "By,Ann//a,b,c/1,2,3", "| By | Ann |\n\n| a | b | c |\n| 1 | 2 | 3 |"],
    ["a header over later columns", ",Sales/a,b/x,1", "| | Sales |\n| a | b |\n| x | 1 |"],
    ["an empty column", "a,,b/1,,2", "| a | | b |\n| 1 | | 2 |"],
    ["a wide gap", "a,,,,,,b/1,,,,,,2", "| a | | b |\n| 1 | | 2 |"],
    ["a title that looks like Markdown", "# x/a,b", "\\# x\n\n| a | b |"],
  ])("lays out %s", (_, rows, markdown) => {
    expect(layOut(rows)).toBe(markdown);
  });

  it("pads no other row for a stray far cell", () => {
    const markdown = layOut("a,b/x,1/y,2", (grid) => {
      grid.set(1, 16_000, "right");
      grid.set(1_000_000, 16_383, "corner");
    });
    expect(markdown).toBe("| a | b | | |\n| x | 1 | | right |\n| y | 2 |\n\ncorner");
  });

  it("counts padding against the limit on text", () => {
    const diagonal = (grid: Grid) => {
      for (let row = 0; row < 10_000; row++)
        for (const column of [0, row + 1]) grid.set(row, column, "x");
    };
    expect(() => layOut("", diagonal)).toThrow(/ATTACHE_MAX_TEXT_CHARS/);
  });
});
