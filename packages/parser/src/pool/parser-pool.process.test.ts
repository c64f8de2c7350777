import { readFileSync } from "node:fs";
import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { bundleScript } from "../../../../testing/bundle-script.ts";
import { bundled } from "../../../../testing/bundled.ts";
import { docxOf } from "../../../../testing/documents/docx.ts";
import { generatePdf, pdfOf } from "../../../../testing/documents/pdf.ts";
import { scannedPdfOf, scanOf } from "../../../../testing/documents/scan.ts";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { PAGES_PER_RANGE } from "../formats/pdf/page-ranges.ts";
import { readFile } from "../read-file.ts";
import { createParserPool } from "./parser-pool.ts";

const poolOf = (size) =>
  createParserPool({ childScript: bundled("parser-child.js"), size, limits: DEFAULT_LIMITS });
const [single, pair] = [poolOf(1), poolOf(2)];
const options = parseOptions();
const docx = { bytes: docxOf(["Hello, world!"]) };
const longPdf = { bytes: await generatePdf({ seed: 1, pages: 2 * PAGES_PER_RANGE + 3 }) };
afterAll(() => Promise.all([single, pair].map((each) => each.close())));

it("gives a Document as its JSON, with or without tokens, while it warms up", async () => {
  single.warm();
  const { json, ...known } = await single.parse(docx, options);
  expect(known).toEqual({ format: "docx", tokens: 4, hasTransientLoss: false });
  expect(JSON.parse(json)).toEqual({
    format: "docx",
    sections: [
      {
        kind: "body",
        markdown: "Hello, world!",
        tokens: 4,
        blocks: [{ kind: "paragraph", start: 0, end: 13, tokens: 4 }],
      },
    ],
    warnings: [],
  });
  expect((await single.parse(docx, { ...options, skipsTokens: true })).tokens).toBe(0);
});

it("gives a long PDF the text of one whole reading, on any number of children", async () => {
  const draft = await pair.parseWhole(longPdf, options);
  expect(await single.parseWhole(longPdf, options)).toEqual(draft);
  const { sections } = await readFile(longPdf.bytes, options);
  expect(draft.sections).toMatchObject(sections.map(({ markdown }) => ({ markdown })));
  const tokens = draft.sections.reduce((sum, section) => sum + section.tokens, 0);
  const exact = draft.sections.reduce((sum, section) => sum + countTokens(section.markdown), 0);
  expect(Math.abs(tokens / exact - 1)).toBeLessThan(0.05);
});

it("lets other files take turns with the ranges of a long PDF", async () => {
  const finished: string[] = [];
  const long = single.parse(longPdf, options).then(() => finished.push("long"));
  // The first follows the PDF's plan, and the second is queued when its ranges have begun.
  await single.parse(docx, options);
  await single.parse(docx, options).then(() => finished.push("short"));
  await long;
  expect(finished).toEqual(["short", "long"]);
});

it("applies the limit on text to all ranges together", async () => {
  const bytes = await pdfOf(Array(2 * PAGES_PER_RANGE).fill("Ten chars."));
  const limits = { ...DEFAULT_LIMITS, textCharacters: 15 * PAGES_PER_RANGE };
  await expect(pair.parse({ bytes }, { ...options, limits })).rejects.toThrow(
    "ATTACHE_MAX_TEXT_CHARS",
  );
});

it("reads only the scanned pages of a PDF by OCR", async () => {
  const bytes = await scannedPdfOf([
    "A typed page",
    ...Array(2).fill(await scanOf("A scanned page")),
  ]);
  expect((await single.parse({ bytes }, options)).scans).toMatchObject([{ page: 2 }, { page: 3 }]);
  const firstPage = await single.parse({ bytes }, { ...options, pages: "1" });
  expect([firstPage.scans, firstPage.isPartial]).toEqual([undefined, true]);
  expect(await single.parseWhole({ bytes }, options)).toMatchObject({
    format: "pdf",
    sections: [
      { kind: "page", number: 1, markdown: "A typed page", tokens: 3 },
      { kind: "page", number: 2, markdown: "A scanned page", tokens: 3 },
      { kind: "page", number: 3, markdown: "A scanned page", tokens: 3 },
    ],
    warnings: [],
    ocr: [{ page: 2, confidence: expect.closeTo(0.95, 1) }, { page: 3 }],
  });
});

it("holds the text that OCR reads to the limit too", async () => {
  const bytes = await scannedPdfOf([await scanOf("A scanned page"), await scanOf("And one more")]);
  const limits = { ...DEFAULT_LIMITS, textCharacters: 24 };
  await expect(pair.parseWhole({ bytes }, { ...options, limits })).rejects.toThrow(
    "ATTACHE_MAX_TEXT_CHARS",
  );
});

it("carries a reader's error across, and tells it from a path that cannot be read", async () => {
  const cut = { bytes: docx.bytes.subarray(0, 200) };
  await expect(single.parse(cut, options)).rejects.toMatchObject({
    code: "corrupt_file",
    retryable: false,
  });
  await expect(single.parse({ path: bundled("missing") }, options)).rejects.toMatchObject({
    code: "unavailable",
    retryable: true,
  });
});

it("tries a file three times when its process is killed", async () => {
  // Each process dies with its task, until as many have died as the filename says.
  const childScript = await bundleScript(`
    import { appendFileSync, statSync } from "node:fs";
    import { serveTasks } from "./packages/parser/src/pool/serve-tasks.ts";
    serveTasks({ warmUps: [], async run({ options: { filename } }) {
      const tally = process.argv[1] + filename;
      appendFileSync(tally, ".");
      if (statSync(tally).size <= Number(filename)) process.kill(process.pid, "SIGKILL");
      return { format: "text", sections: [], warnings: [] };
    } });`);
  const pool = createParserPool({ childScript, size: 1, limits: DEFAULT_LIMITS });
  onTestFinished(() => pool.close());
  const afterKills = (kills) => pool.parse(docx, { ...options, filename: `${kills}` });
  expect(await afterKills(2)).toMatchObject({ format: "text" });
  await expect(afterKills(3)).rejects.toMatchObject({ code: "parse_crashed" });
});

it("is exported without any parser library", async () => {
  const code = readFileSync(await bundleScript('export * from "@attache/parser";'), "utf8");
  const imported = [...code.matchAll(/(?:from |import\()"(?!node:)([^"]+)"/g)].map(
    ([, name]) => name,
  );
  expect(imported).toEqual([]);
});
