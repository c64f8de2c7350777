import { DEFAULT_LIMITS } from "@attache/protocol/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { written } from "../../../../../testing/read-written.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readCsv } from "./read-csv.ts";

const read = (text: string) => written(readCsv)(readerInput(text, "csv"));
const markdownOf = async (text: string) => (await read(text)).sections[0]?.markdown;
const TABLE = "| id | price |\n| --- | --- |\n| 007 | 1.50 |\n| 1e5 | NA |";

describe.each([",", ";", "\t", "|"])("readCsv with %j", (delimiter) => {
  const csv = (text: string) => markdownOf(text.replaceAll("~", delimiter));

  it.each([
    ["clean rows", "id~price\n007~1.50\n1e5~NA\n"],
    ["quotes", '"id"~"price"\r\n"007"~"1.50"\r\n"1e5"~"NA"\r\n'],
    ["mixed line ends", "id~price\r\n007~1.50\n1e5~NA\r"],
    ["empty rows", "\n\nid~price\n\n007~1.50\n~\n1e5~NA\n\n"],
    ["a separator line", "\uFEFFsep=~\r\nid~price\r\n007~1.50\r\n1e5~NA"],
    ["trailing separators", "id~price~\n007~1.50~\n1e5~NA~\n"],
  ])("gives the same table for %s", async (_, text) => {
    expect(await csv(text)).toBe(TABLE);
  });

  it.each(["Prices\n", "Prices~\n~\n"])("keeps %j as a title", async (title) => {
    expect(await csv(`${title}id~price\n007~1.50\n1e5~NA\n\nSource: shop`)).toBe(
      `Prices\n\n${TABLE}\n\nSource: shop`,
    );
  });

  it("keeps every value of ragged rows", async () => {
    expect(await csv("a~b\n1\n2~3~4\n~5")).toBe(
      "| a | b | |\n| --- | --- | --- |\n| 1 | | |\n| 2 | 3 | 4 |\n| | 5 | |",
    );
  });
});

describe("readCsv", () => {
  it("is not misled by decimal commas or a comma in the title", async () => {
    expect(await markdownOf("Prices, net\nnet;gross\n1,5;1,8\n2,5;3,0\n")).toBe(
      "Prices, net\n\n| net | gross |\n| --- | --- |\n| 1,5 | 1,8 |\n| 2,5 | 3,0 |",
    );
  });

  it("is not misled by lists within a column", async () => {
    expect(await markdownOf("name,tags\nAnn,a;b;c\nBob,d;e;f\n")).toBe(
      "| name | tags |\n| --- | --- |\n| Ann | a;b;c |\n| Bob | d;e;f |",
    );
  });

  it("keeps separators, quotes and line breaks inside quotes", async () => {
    expect(await markdownOf('a,b\n"x, ""y""","1\n2|3"')).toBe(
      '| a | b |\n| --- | --- |\n| x, "y" | 1<br>2\\|3 |',
    );
  });

  it("reads one column", async () => {
    expect(await markdownOf("name\nAnn Lee\nBob")).toBe("| name |\n| --- |\n| Ann Lee |\n| Bob |");
  });

  it("does not let a stray quote swallow rows", async () => {
    expect(await read('a,b\n1,"open\n2,x\n')).toMatchObject({
      sections: [{ markdown: '| a | b |\n| --- | --- |\n| 1 | "open |\n| 2 | x |' }],
      warnings: [{ code: "csv_stray_quote", message: expect.stringContaining("row 2") }],
    });
  });

  it("stops at the limit on text", async () => {
    const limits = { ...DEFAULT_LIMITS, textCharacters: 100 };
    await expect(
      written(readCsv)(readerInput("a,b\n".repeat(100), "csv", { limits })),
    ).rejects.toMatchObject({ code: "too_large" });
  });

  it("loses and repeats no word, however the file is broken", async () => {
    const piece = fc.constantFrom(",", ";", "\t", "|", '"', "\n", "\r\n", " ", "word", "word");
    const property = fc.asyncProperty(
      fc.array(piece, { maxLength: 40, size: "max" }),
      async (pieces) => {
        const text = pieces.map((each, index) => (each === "word" ? `w${index}` : each)).join("");
        const reading = await written(readCsv)(readerInput(text, "csv", { encoding: "utf-8" }));
        expect(reading.sections[0]?.markdown.match(/w\d+/g)).toEqual(text.match(/w\d+/g));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
