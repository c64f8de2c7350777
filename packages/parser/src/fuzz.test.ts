import { AttacheError, DEFAULT_LIMITS } from "@attache/protocol/core";
import { expect, it } from "vitest";
import { mutatePackage } from "../../../testing/documents/mutate-package.ts";
import { CONTRACT } from "../../../testing/documents/word-features.ts";
import { wordPackage } from "../../../testing/documents/word-package.ts";
import { generateXlsx } from "../../../testing/documents/xlsx.ts";
import { written } from "../../../testing/read-written.ts";
import { readerInput } from "../../../testing/reader-input.ts";
import { readDocx } from "./formats/docx/read-docx.ts";
import { readXlsx } from "./formats/sheets/read-xlsx.ts";

const RUNS = 200;
const limits = { ...DEFAULT_LIMITS, textCharacters: 100_000 };

// The readers are called bare, since `readFile` would turn any exception into `corrupt_file`.
it.each([
  ["docx", readDocx, wordPackage(CONTRACT), "word/document.xml"],
  [
    "xlsx",
    written(readXlsx),
    generateXlsx({ seed: 1, rows: 8, columns: 10 }),
    "xl/worksheets/sheet1.xml",
  ],
])(
  "ends every mutated %s in text or a typed error",
  async (format, read, original, part) => {
    const outcomes = new Set<string>();
    for (let seed = 0; seed < RUNS; seed++) {
      const input = readerInput(mutatePackage(original, part, seed), format, { limits });
      const outcome = await read(input).catch((error) => {
        if (error instanceof AttacheError) return error.code;
        throw new Error(`seed ${seed}`, { cause: error });
      });
      if (typeof outcome !== "string")
        expect(outcome.sections[0]?.markdown, `seed ${seed}`).not.toMatch(/undefined|\[object /);
      outcomes.add(typeof outcome === "string" ? outcome : "text");
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(["text", "corrupt_file"]));
  },
  60_000,
);
