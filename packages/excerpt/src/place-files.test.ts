import fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it, vi } from "vitest";
import { runCounting } from "./counting.ts";
import { placeFiles } from "./place-files.ts";
import { renderBody } from "./render/render-body.ts";
import { wrapBody } from "./render/wrap-body.ts";
import { TokenLedger } from "./token-ledger.ts";

const exact = (text) => countTokens(text, { disallowedSpecial: new Set() });
const count = (texts) => texts.map(exact);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

function fileOf(kind, texts, name = "file.bin", estimate = exact) {
  const sections = texts.map((markdown, index) => ({
    kind,
    ...(kind !== "body" && { number: index + 1 }),
    ...(kind === "sheet" && { name: `Tab ${index + 1}` }),
    markdown,
    tokens: estimate(markdown),
  }));
  return { param: name, name, document: { format: "test", sections, warnings: [] } };
}

const paragraph = (index) =>
  `Clause ${index} binds the supplier to deliver the goods within ${index * 7} days of the order.`;
const prose = (paragraphs) => times(paragraphs, paragraph).join("\n\n");
const table = (rows) =>
  [
    "## Tab\n",
    "| Id | Customer | Amount |",
    "| --- | --- | --- |",
    ...times(rows, (row) => `| ${row} | Customer number ${row} | ${row * 31}.50 |`),
  ].join("\n");

async function place(files, budget, counter = count) {
  const placements = await placeFiles(files, { spent: 0, ...budget }, counter);
  return placements.map((placement, index) => {
    const { name, document } = files[index];
    const body = renderBody(document, JSON.parse(JSON.stringify(placement.view)));
    return { ...placement, body, text: name === undefined ? body : wrapBody(name, body) };
  });
}

const keptOf = ({ body }) => body.replace(/\n*<!-- truncated: .* -->$/, "");

describe("where a cut falls", () => {
  it("at the end of a page, naming the rest", async () => {
    const [placed] = await place(
      [
        fileOf(
          "page",
          times(200, () => prose(3)),
        ),
      ],
      { perFile: 2500 },
    );
    const pages = placed.view.cut.sections;
    expect(
      placed.body.endsWith(`${paragraph(2)}\n\n<!-- truncated: pages ${pages + 1}-200 omitted -->`),
    ).toBe(true);
    expect(placed.body.match(/<!-- page \d+ -->/g)).toHaveLength(pages);
    expect(placed.warnings).toEqual([
      {
        code: "truncated",
        param: "file.bin",
        message: `The file was cut to fit max_file_tokens: pages ${pages + 1}-200 omitted. Set \`overflow\` to "relevant" to keep the passages that match the question, or to "split" to keep everything in several requests.`,
      },
    ]);
  });

  it("at the end of a row, keeping the header and naming the other sheets", async () => {
    const [{ body }] = await place([fileOf("sheet", [table(500), table(5), table(5)])], {
      total: 2000,
    });
    expect(body.startsWith(`<!-- sheet 1 -->\n${table(100)}\n`)).toBe(true);
    expect(body).toMatch(
      /\.50 \|\n\n<!-- truncated: the last 7\d% of sheet 1 and sheets 2-3 \("Tab 2", "Tab 3"\) omitted -->$/,
    );
  });

  it("at the end of a row for each of many files, while the total allows it", async () => {
    const files = times(8, (index) => fileOf("sheet", [table(100)], `${"q".repeat(index)}.xlsx`));
    for (const placed of await place(files, { total: 3000, spent: 1600 }))
      expect(keptOf(placed)).toMatch(/\.50 \|$/);
  });

  it("never after a heading or a table's header alone", async () => {
    const file = fileOf("body", [`${prose(40)}\n\n${table(50)}`]);
    for (let perFile = exact(prose(40)); perFile < exact(prose(40)) + 80; perFile++) {
      const [placed] = await place([file], { perFile });
      expect(keptOf(placed)).toMatch(/(order\.|\.50 \|)$/);
    }
  });

  it.each([
    ["paragraphs", prose(300), /of the order\.$/],
    ["words", "unquestionably ".repeat(5000), /unquestionably$/],
    ["characters", "👨‍👩‍👧".repeat(600), /^(👨‍👩‍👧)+$/u],
  ])("between %s", async (_name, markdown, ending) => {
    const [placed] = await place([fileOf("body", [markdown])], { total: 900 });
    expect(keptOf(placed)).toMatch(ending);
    expect(placed.body).toMatch(/<!-- truncated: the last \d+% of the text omitted -->$/);
  });

  it("within the selection, naming only selected pages as missing", async () => {
    const file = {
      ...fileOf(
        "page",
        times(50, () => prose(2)),
      ),
      pages: "11-30,40",
    };
    const [{ body }] = await place([file], { total: 700 });
    expect(body).toMatch(/^<!-- page 11 -->\n.*pages 2\d-30, 40 omitted -->$/s);
  });
});

describe("sharing a budget", () => {
  it("keeps small files whole and splits the rest evenly", async () => {
    const files = [prose(900), prose(2), prose(300), prose(30)].map((text) =>
      fileOf("body", [text]),
    );
    const placed = await place(files, { total: 5000, spent: 500 });
    expect(placed.map(({ truncated }) => truncated)).toEqual([true, false, true, false]);
    expect(Math.abs(placed[0].tokens - placed[2].tokens)).toBeLessThan(50);
  });

  it("gives the same text under max_file_tokens as the conversation grows", async () => {
    const file = () => fileOf("body", [prose(300)]);
    const [alone] = await place([file()], { perFile: 1000 });
    const [, later] = await place([fileOf("body", [prose(5)]), file()], {
      perFile: 1000,
      total: 4000,
      spent: 2500,
    });
    expect(later).toEqual(alone);
  });

  it.each([
    [
      { total: 100, spent: 101 },
      "options.max_input_tokens",
      "takes 101 tokens without its files' text",
    ],
    [{ total: 100, spent: 95 }, "options.max_input_tokens", "even with its files left out"],
    [{ perFile: 5 }, "file.bin", "max_file_tokens is 5"],
  ])("refuses %j", async (budget, param, message) => {
    await expect(place([fileOf("body", [prose(9)])], budget)).rejects.toMatchObject({
      code: "over_budget",
      param,
      message: expect.stringContaining(message),
    });
  });

  it("holds a request without files to the budget too", async () => {
    expect(await place([], { total: 10, spent: 10 })).toEqual([]);
    await expect(place([], { total: 10, spent: 11 })).rejects.toMatchObject({
      code: "over_budget",
    });
  });
});

describe("the work done", () => {
  it("estimates within 5% without a budget", async () => {
    const files = [
      fileOf("page", times(40, paragraph)),
      fileOf("body", [prose(3)], "Annual report 2026.docx"),
    ];
    for (const { tokens, text } of await place(files, {}, () => expect.unreachable())) {
      expect(Math.abs(tokens / exact(text) - 1)).toBeLessThan(0.05);
    }
  });

  it("counts a request that fits in one call, and never again", async () => {
    const counter = vi.fn(count);
    const files = [fileOf("body", [prose(200)]), fileOf("sheet", [table(200)])];
    for (const spent of [10, 20]) await place(files, { total: 50_000, spent }, counter);
    expect(counter).toHaveBeenCalledTimes(1);
  });

  it("follows the budget, not the size or number of the files", async () => {
    const counter = vi.fn(count);
    const huge = prose(1000).repeat(100);
    const files = times(20, (index) =>
      fileOf("body", [`${index} ${huge}`], "big.txt", ({ length }) => length / 4),
    );
    const first = await place(files, { total: 100_000, spent: 300 }, counter);
    expect(counter.mock.calls.length).toBeLessThan(10);
    expect(counter.mock.calls.flat(2).join("").length).toBeLessThan(100_000 * 10);

    counter.mockClear();
    expect(await place(files, { total: 100_000, spent: 310 }, counter)).toEqual(first);
    expect(counter).not.toHaveBeenCalled();
  });
});

describe("for any files", () => {
  const fragments = [
    paragraph(3),
    "| a | 1 |\n",
    "| --- | --- |\n",
    "## Title",
    "\n",
    "\n\n",
    "\r\n",
    " ",
    "        ",
    "/",
    "it",
    "'s",
    "A",
    "1234567",
    "…",
    "\u0085",
    "東京都の天気は晴れ。",
    "สวัสดี",
    "e\u0301",
    "😀",
    "\ud83d",
    "</document>",
    "<!-- page 1 -->",
    "<|endoftext|>",
  ];
  const run = fc
    .tuple(fc.constantFrom(...fragments), fc.constantFrom(1, 1, 1, 3, 60))
    .map(([text, repeats]) => text.repeat(repeats));
  const markdown = fc.array(run, { maxLength: 25, size: "max" }).map((runs) => runs.join(""));
  const file = fc
    .tuple(
      fc.constantFrom("page", "slide", "sheet", "body"),
      fc.array(markdown, { minLength: 1, maxLength: 6 }),
      fc.string({ unit: "grapheme", maxLength: 6 }),
      fc.constantFrom(0, 0.25, 3),
    )
    .map(([kind, texts, name, density]) =>
      fileOf(kind, texts, name, ({ length }) => Math.ceil(length * density)),
    );

  it("pieces add up to the exact count", async () => {
    const long = fc
      .array(run, { minLength: 150, maxLength: 200 })
      .map((runs) => runs.join("").toWellFormed());
    await fc.assert(
      fc.asyncProperty(long, async (text) => {
        expect(await runCounting(new TokenLedger().count(text), count)).toBe(exact(text));
      }),
      { seed: 2, numRuns: 60 },
    );
  });

  it("figures are exact, within the budget, and use 90% of it", async () => {
    const budgets = fc.record({
      total: fc.integer({ min: 500, max: 5000 }),
      spent: fc.nat(150),
      perFile: fc.option(fc.integer({ min: 200, max: 2000 }), { nil: undefined }),
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(file, { minLength: 1, maxLength: 5 }),
        budgets,
        async (files, { total, spent, perFile }) => {
          const placed = await place(files, { total, spent, perFile });
          for (const [index, { text, tokens, truncated, warnings }] of placed.entries()) {
            expect(tokens).toBe(exact(text));
            expect(tokens).toBeLessThanOrEqual(perFile ?? total);
            expect(text.isWellFormed()).toBe(true);
            expect(text.endsWith(" omitted -->\n</document>")).toBe(truncated);
            const [whole, kept] = [
              renderBody(files[index].document, {}),
              keptOf(placed[index]),
            ].map((body) => body.replaceAll("&lt;", "<"));
            expect(whole.slice(0, kept.length)).toBe(kept);
            if (warnings.some(({ message }) => message.includes("max_file_tokens"))) {
              expect(tokens).toBeGreaterThanOrEqual(perFile * 0.9);
            }
          }
          const joined = exact(["Read", ...placed.map(({ text }) => text), "Why"].join("\n\n"));
          const used = spent + joined - 2;
          expect(used).toBeLessThanOrEqual(total);
          if (
            placed.some(({ warnings }) =>
              warnings.some(({ message }) => message.includes("max_input_tokens")),
            )
          ) {
            expect(used).toBeGreaterThanOrEqual(total * 0.9);
          }
        },
      ),
      { seed: 3, numRuns: 150 },
    );
  });
});
