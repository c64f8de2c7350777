import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import {
  heading,
  indexedDocument,
  paragraph,
  table,
} from "../../../../testing/documents/indexed-document.ts";
import { Prose } from "../../../../testing/documents/prose.ts";
import { fitFiles } from "../fit-files.ts";
import { renderBody } from "../render/render-body.ts";

const count = (texts) => texts.map((text) => countTokens(text));
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Forty pages of filler, some of which end with a fact. */
function report(facts: Record<number, string>, filler?: string) {
  const prose = new Prose(7);
  const page = (at) => [
    ...(at % 10 === 0 ? [heading(`Chapter ${"ABCD"[at / 10]}`)] : []),
    ...times(3, () => paragraph(filler?.repeat(8) ?? prose.paragraph())),
    ...(facts[at + 1] ? [paragraph(facts[at + 1])] : []),
  ];
  return indexedDocument("page", times(40, page));
}

async function keep(documents, query, total, fields = {}) {
  const files = documents.map((document, at) => ({
    param: `${at}`,
    name: "f",
    document,
    ...fields,
  }));
  const [placements] = await fitFiles(
    files,
    { total, spent: 0, overflow: "relevant", query },
    { count },
  );
  expect(placements.reduce((sum, { tokens }) => sum + tokens, 0)).toBeLessThanOrEqual(total);
  return placements.map((placement, at) => ({
    ...placement,
    body: renderBody(documents[at], placement.view),
    codes: placement.warnings.map(({ code }) => code),
  }));
}

describe("finds the passage", () => {
  it.each([
    [
      "English",
      "The zeppelins were moored by a lake.",
      "Where is the zeppelin's mooring?",
      undefined,
    ],
    [
      "Chinese",
      "违约金为合同总额的百分之五。",
      "违约金是多少？",
      "双方应当按照约定履行各自的义务。",
    ],
    [
      "Japanese",
      "解約手数料は五千円です。",
      "解約の手数料はいくらですか",
      "当社は毎年報告書を作成します。",
    ],
    [
      "Korean",
      "위약금은 오백만 원입니다.",
      "위약금이 얼마인가요?",
      "회사는 매년 보고서를 작성합니다. ",
    ],
    ["Thai", "ค่าปรับคือห้าพันบาท", "ค่าปรับเท่าไร", "บริษัทจัดทำรายงานทุกปี "],
    [
      "Russian",
      "Неустойка составляет пять процентов.",
      "Каков размер неустойки?",
      "Стороны ведут учёт. ",
    ],
    ["Arabic", "الغرامة خمسة آلاف دينار.", "كم تبلغ غرامة التأخير؟", "تعد الشركة تقريرا كل عام. "],
    ["Hindi", "जुर्माना पाँच हज़ार रुपये है।", "जुर्माना कितना होगा?", "कंपनी हर साल रिपोर्ट बनाती है। "],
    ["a number", "It came to 1,234,567.", "What was 1234567?", undefined],
    ["a page's number", "Nothing else is said.", "What is on page 27?", undefined],
  ])("in %s", async (_name, fact, question, filler) => {
    const [{ body, kept, codes }] = await keep([report({ 27: fact }, filler)], question, 700);
    expect(body).toContain(fact);
    expect(kept).toContainEqual({ page: 27, headings: ["Chapter C"] });
    expect(codes).toEqual(["truncated"]);
  });

  it("in one row of 100,000, under its header", async () => {
    const rows = times(100_000, (at) => [`ORD-${500_000 + at}`, at % 97, "open"]);
    const sheet = indexedDocument("sheet", [[table(["Order", "Units", "State"], rows)]]);
    const [{ body, kept }] = await keep([sheet], "How many units has order ORD-571234?", 300);
    expect(body).toMatch(
      /^<!-- sheet 1 -->\n\| Order \| Units \| State \|\n(\|.*\n)+\| ORD-571234 \| 36 /,
    );
    expect(body).toMatch(/<!-- truncated: rows \d+-\d+.* of the table.* omitted -->$/);
    expect(kept).toContainEqual({ sheet: "Tab 1", cells: "A71235:C71237" });
  });

  it("only among the selected pages", async () => {
    const file = report({ 5: "Zeppelin, zeppelin.", 25: "One zeppelin." });
    const [{ body, kept }] = await keep([file], "zeppelin", 700, { pages: "20-40" });
    expect(body).toContain("One zeppelin.");
    expect(kept.filter(({ page }) => page < 20)).toEqual([]);
  });
});

it("takes the page whose caption the question names, before those that only mention it", async () => {
  const filler = paragraph(new Prose(1).paragraph(3));
  const mention = [paragraph("See Figure 9 and Figure 9 again."), filler];
  const pages = [mention, mention, [filler], [filler, paragraph("Figure 9: Tonnes by port")]];
  const [{ kept }] = await keep([indexedDocument("page", pages)], "What is in Figure 9?", 150);
  expect(kept.map(({ page }) => page)).toContain(4);
});

it.each([
  ["page 3", paragraph("Nothing else is said.")],
  ["Section 3.4", heading("3.4 Berths")],
  ["clause 12.1", paragraph("12.1 The berth is let.")],
  ["Table 2.1", paragraph("Table 2.1: Berths")],
])(
  "takes %s, where it is named, before the best match of the other words",
  async (place, block) => {
    const filler = paragraph(new Prose(1).paragraph(3));
    const match = [
      table(
        ["Zeppelin tonnes", "Port"],
        times(9, () => ["Zeppelin tonnes 3.4", "12.1"]),
      ),
    ];
    const pages = [match, [filler], [block, filler], ...times(20, () => [filler])];
    const question = `How many zeppelin tonnes by port are in ${place}?`;
    const [{ kept }] = await keep([indexedDocument("page", pages)], question, 150);
    expect(kept.map(({ page }) => page)).toContain(3);
  },
);

it("takes the page with a code before those with its letters and its number apart", async () => {
  const filler = paragraph(new Prose(1).paragraph(3));
  const apart = [filler, paragraph("AR and OK have a market each, as NY01 has.")];
  const pages = [
    ...times(4, () => [filler]),
    apart,
    ...times(4, () => [filler]),
    [filler, paragraph("Little Rock AR01")],
  ];
  const [{ kept }] = await keep([indexedDocument("page", pages)], "Which market is AR01?", 130);
  expect(kept.map(({ page }) => page)).toContain(10);
});

it("shows a passage under its marker and headings, and names what is left out", async () => {
  const filler = [paragraph(new Prose(1).paragraph(40))];
  const pages = [[heading("Fleet"), ...filler], filler, [paragraph("Two zeppelins.")], filler];
  const [{ body }] = await keep([indexedDocument("page", pages)], "zeppelin", 62);
  expect(body).toBe(
    "<!-- truncated: pages 1-2 omitted -->\n\n<!-- page 3 -->\n# Fleet\n\nTwo zeppelins.\n\n<!-- truncated: page 4 omitted -->",
  );
});

it.each(["Summarise this.", "", "xylophone", "请总结一下这个文件"])(
  "gives the outline, a spread and a warning for %j",
  async (question) => {
    const [{ body, kept, codes }] = await keep([report({})], question, 2000);
    expect(new Set(body.match(/# Chapter ./g)).size).toBe(4);
    expect(new Set(kept.map(({ page }) => Math.ceil(page / 5))).size).toBe(8);
    expect(codes).toEqual(["truncated", "query_unmatched"]);
  },
);

it("shares the budget by relevance, and keeps a small file whole", async () => {
  const facts = Object.fromEntries(times(8, (at) => [at * 5 + 2, "A zeppelin."]));
  const note = indexedDocument("body", [[paragraph("Answer in German.")]]);
  const [other, fleet, small] = await keep([report({}), report(facts), note], "zeppelin", 3000);
  expect(fleet.body.match(/zeppelin/g)).toHaveLength(8);
  expect(fleet.tokens).toBeGreaterThan(other.tokens * 5);
  expect(other.codes).toEqual(["truncated"]);
  expect(small).toMatchObject({ body: "Answer in German.", truncated: false, codes: [] });
});

it("leaves a file that fits as it is", async () => {
  const [placed] = await keep([report({})], "xylophone", 100_000);
  expect(placed).toMatchObject({ view: {}, truncated: false, codes: [] });
  expect(placed.kept).toBeUndefined();
});
