import { expect, test, vi } from "vitest";
import { pdfOf } from "../../../../../../testing/documents/pdf.ts";
import { PARAGRAPH, readWrittenPdf } from "../../../../../../testing/read-drawn-pdf.ts";
import { readerInput } from "../../../../../../testing/reader-input.ts";
import { draftPage } from "../../../layout/draft-page.ts";
import { emptyPage } from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { isGarbled, needsOtherText } from "./judge-text.ts";
import { restoreDashes, restoreSpaces } from "./restore-from-codes.ts";
import { toSpan } from "./to-span.ts";
import { toTags } from "./to-tags.ts";

vi.mock("@llamaindex/liteparse", () => {
  throw new Error("The addon does not load on this system.");
});

const codesOf = (text) => [...text].map((character) => character.charCodeAt(0));
const pageOf = (text) => ({ ...emptyPage(1), spans: [{ text }] });

test("pdf.js reads the file where liteparse cannot load, and says so", async () => {
  const reading = await readWrittenPdf(readerInput(await pdfOf([PARAGRAPH, "The end"]), "pdf"));
  expect(reading.sections.map(({ markdown }) => markdown)).toEqual([PARAGRAPH, "The end"]);
  expect(reading.warnings).toEqual([
    { code: "pdf_plain_text", message: expect.stringContaining("pages 1-2") },
  ]);
});

test.each([
  ["boxes far taller than the font", { text: "Total", height: 40 }, true],
  ["right-to-left words", { text: "שלום", height: 11 }, true],
  ["a formula's tall bracket", { text: "(", height: 40 }, false],
  ["ordinary text", { text: "Total", height: 11 }, false],
])("whether pdf.js is asked about %s", (_name, item, expected) => {
  const source = { textItems: [{ ...item, fontHeight: 10 }] };
  expect(needsOtherText(source, pageOf(item.text))).toBe(expected);
});

test("text in a font with no map to characters is garbled", () => {
  const shifted = PARAGRAPH.replace(/[a-z]/g, (letter) =>
    String.fromCharCode(letter.charCodeAt(0) - 29),
  );
  expect(isGarbled(pageOf(`${shifted} ${shifted}`))).toBe(true);
  expect(isGarbled(pageOf("\ue001\ue002\ue003 \ue004"))).toBe(true);
  expect(isGarbled(pageOf(`${PARAGRAPH} ${PARAGRAPH}`.toUpperCase()))).toBe(false);
});

test("spaces and dashes follow the page's character codes", () => {
  expect(restoreSpaces("MARK ING GUIDE", codesOf("MARKING GUIDE"))).toBe("MARKING GUIDE");
  expect(restoreSpaces("netincome", codesOf("net "))).toBe("net income");
  expect(restoreDashes("then-at last, long-term", codesOf("then—at last, long-term"))).toBe(
    "then—at last, long-term",
  );
});

test("ligatures and other variant glyphs become their usual characters", () => {
  expect(cleanText("ﬁnal oﬀer")).toBe("final offer");
  expect(cleanText("\u2f08\u2f3c\ufe12")).toBe("人心。");
});

test("a row that runs onto the next page does not take this page's title", () => {
  const element = (type, markedContentIds, children = []) => {
    return { type, markedContentIds, children, attributes: {} };
  };
  const row = (...ids) => element("TR", [], [element("TD", ids)]);
  const table = element("Table", [], [row(2), row(3), row(4, 0, 1)]);
  const tags = toTags([element("H1", [0]), element("P", [1]), table]);
  expect([0, 1, 4].map((id) => tags.get(id))).toMatchObject([
    { headingLevel: 1 },
    undefined,
    { cell: { row: 2 } },
  ]);
});

test("a sign whose box is only as high as its strokes stays in its line", () => {
  const font = { fontHeight: 12, fontAscent: 17, fontDescent: -5 };
  const spans = [
    { text: "Let x", x: 72, y: 34, width: 28, height: 16 },
    { text: "≠", x: 104, y: 40.5, width: 5.5, height: 3.3 },
    { text: "y hold", x: 113, y: 34, width: 34, height: 16 },
  ].map((item) => toSpan({ ...item, ...font }));
  expect(draftPage({ ...emptyPage(1), width: 600, height: 800, spans }).blocks).toMatchObject([
    { text: "Let x ≠ y hold" },
  ]);
});
