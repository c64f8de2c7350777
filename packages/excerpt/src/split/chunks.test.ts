import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import {
  heading,
  indexedDocument,
  LABEL,
  paragraph,
  randomDocument,
  table,
} from "../../../../testing/documents/indexed-document.ts";
import { chunkView } from "./chunks.ts";

const count = (texts) => texts.map((text) => countTokens(text));
const chunk = (document, limit, view = {}) => chunkView(document, view, limit, count);
const withoutSpace = (text) => text.replace(/\s+/g, "");

test("chunks cover the text in order, within the size, and break no block that fits", async () => {
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 50, max: 900 }),
    async (seed, limit) => {
      const document = randomDocument(seed);
      const { chunks, warnings } = await chunk(document, limit);
      expect(warnings).toEqual([]);
      const texts = chunks.map(({ text }) => text.replaceAll("&lt;", "<"));
      for (const { text, tokens } of chunks) {
        expect(tokens).toBe(countTokens(text));
        expect(tokens).toBeLessThanOrEqual(limit);
        for (const [, id] of text.matchAll(/\| R(\d+)x/g)) expect(text).toContain(`| H${id}x0 |`);
      }
      const header = /\| H\d+x0 .*\n.*\n(?!\| R\d+x0 )/g;
      const all = document.sections.map(({ markdown }) => markdown).join("");
      expect(withoutSpace(texts.join("\n").replace(header, ""))).toBe(withoutSpace(all));
      for (const { markdown, blocks } of document.sections) {
        const fitting = blocks
          .map(({ start, end }) => markdown.slice(start, end))
          .filter((text) => countTokens(text.replaceAll("</", "&lt;/")) <= limit);
        const broken = fitting.filter((block) => !texts.some((text) => text.includes(block)));
        expect(broken.map((text) => text.match(LABEL)[0])).toEqual([]);
      }
    },
  );
  await fc.assert(property, { seed: 12, numRuns: 80, endOnFailure: true });
});

test("a sheet's pieces repeat its header, and name their own cells", async () => {
  const rows = Array.from({ length: 5 }, (_, at) => [at + 1, "A customer with a rather long name"]);
  const sheet = indexedDocument("sheet", [[heading("Tab 1", 2), table(["Id", "Name"], rows)]]);
  const { chunks } = await chunk(sheet, 46);
  expect(chunks.map(({ location }) => location)).toEqual([
    { sheet: "Tab 1", cells: "A1:B3", headings: ["Tab 1"] },
    { sheet: "Tab 1", cells: "A4:B6", headings: ["Tab 1"] },
  ]);
  expect(chunks[1].text).toBe(table(["Id", "Name"], rows.slice(2)).text);
});

test("a chunk has one page and one set of headings, which hold over a page break", async () => {
  const document = indexedDocument("page", [
    [heading("Terms"), heading("Fees", 2), paragraph("Due in May.")],
    [paragraph("Or in June."), heading("Notice", 2), paragraph("A month.")],
  ]);
  const { chunks } = await chunk(document, 500);
  expect(chunks.map(({ text, location }) => [text, location])).toEqual([
    ["# Terms\n\n## Fees\n\nDue in May.", { page: 1, headings: ["Terms", "Fees"] }],
    ["Or in June.", { page: 2, headings: ["Terms", "Fees"] }],
    ["## Notice\n\nA month.", { page: 2, headings: ["Terms", "Notice"] }],
  ]);
  expect((await chunk(document, 500, { selected: [[1, 1]] })).chunks).toEqual(chunks.slice(1));
});

test("a header that cannot be repeated is reported, and a size below one character refused", async () => {
  const names = Array.from({ length: 20 }, (_, at) => `Column number ${at}`);
  const wide = indexedDocument("body", [[table(names, [names.map((_, at) => at)])]]);
  expect((await chunk(wide, 40)).warnings.map(({ code }) => code)).toEqual(["header_not_repeated"]);
  await expect(chunk(indexedDocument("body", [[paragraph("𓀀")]]), 1)).rejects.toMatchObject({
    code: "over_budget",
    param: "options.chunk_tokens",
  });
});

test("a chunk has the boxes of its own paragraphs and rows, where the index has any", async () => {
  const rows = [1, 2].map((number) => [number, "A customer with a rather long name"]);
  const blocks = [paragraph("Prices hold."), table(["Id", "Name"], rows)];
  const places = [
    { boxes: [[100, 50, 900, 75]] },
    { rowBoxes: [100, 200, 300].map((top) => [100, top, 600, top + 20]) },
  ];
  const boxesIn = async (written) =>
    (await chunk(indexedDocument("page", [written]), 24)).chunks.map(
      ({ location }) => location.boxes,
    );
  expect(await boxesIn(blocks.map((block, at) => ({ ...block, ...places[at] })))).toEqual([
    [{ page: 1, x: 0.1, y: 0.05, width: 0.8, height: 0.025 }],
    [{ page: 1, x: 0.1, y: 0.1, width: 0.5, height: 0.12 }],
    [{ page: 1, x: 0.1, y: 0.3, width: 0.5, height: 0.02 }],
  ]);
  expect(await boxesIn(blocks)).toEqual([undefined, undefined, undefined]);
});
