import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { Prose } from "../../../testing/documents/prose.ts";
import { estimateTokens } from "./estimate-tokens.ts";

const prose = new Prose(7);
const repeat = (times: number, make: (index: number) => string) =>
  Array.from({ length: times }, (_, index) => make(index)).join("");
const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const exact = (text: string) => countTokens(text, { disallowedSpecial: new Set() });

const randomBytes = Buffer.from(Array.from({ length: 45_000 }, () => prose.integer(0, 255)));
const TEXTS = {
  prose: repeat(300, () => `${prose.paragraph()}\n\n`),
  table: repeat(2000, (row) => `| ${row} | ${prose.word()} | | ${prose.random() * 1e5} |\n`),
  code: repeat(1500, (line) => `    const ${prose.word()}Total = rows[${line}]?.value ?? {};\n`),
  chinese: repeat(2000, () => prose.pick(["本季度收入增长。", "合同第三条，", "饕餮魑魅魍魉"])),
  russian: repeat(5000, () => prose.pick(["договор ", "выручка ", "железнодорожный, "])),
  amharic: repeat(3000, () => prose.pick(["ሰላም ", "ኢትዮጵያ ", "መንግሥት። "])),
  emoji: repeat(9000, () => String.fromCodePoint(prose.integer(0x1f600, 0x1f64f))),
  base64: randomBytes.toString("base64"),
  "one letter": "a".repeat(60_000),
  blanks: `${" ".repeat(60_000)}x`,
  rule: "-=".repeat(30_000),
  "special tokens": "<|endoftext|> ".repeat(2000),
};

describe("estimateTokens", () => {
  it.each(Object.entries(TEXTS))("is within five per cent on %s", (_kind, text) => {
    expect(Math.abs(sum(estimateTokens([text])) / exact(text) - 1)).toBeLessThan(0.05);
  });

  it("is within 5% on a document whose sections are of different kinds", () => {
    const sections = Object.values(TEXTS).map((text) => text.slice(0, 20_000));
    const ratio = sum(estimateTokens(sections)) / sum(sections.map(exact));
    expect(Math.abs(ratio - 1)).toBeLessThan(0.05);
  });

  it("is within 5% on thousands of tiny sections", () => {
    const sections = Array.from({ length: 3000 }, () => prose.word());
    const ratio = sum(estimateTokens(sections)) / sum(sections.map(exact));
    expect(Math.abs(ratio - 1)).toBeLessThan(0.05);
  });

  it("counts a short document exactly", () => {
    expect(estimateTokens(["Hello, world!", "", "Goodbye"])).toEqual([4, 0, 2]);
  });

  it("gives an empty section no tokens, and the same answer every time", () => {
    const estimates = estimateTokens([TEXTS.prose, "", TEXTS.table]);
    expect(estimates[1]).toBe(0);
    expect(estimateTokens([TEXTS.prose, "", TEXTS.table])).toEqual(estimates);
  });
});
