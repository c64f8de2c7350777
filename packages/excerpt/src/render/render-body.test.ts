import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { placeFiles } from "../place-files.ts";
import { checkSelection } from "../select-sections.ts";
import { renderBody } from "./render-body.ts";
import { unreadableNotice } from "./unreadable-notice.ts";
import { wrapBody } from "./wrap-body.ts";

const documentOf = (format, sections) => ({
  format,
  sections: sections.map((section) => ({ tokens: 1, ...section })),
  warnings: [],
});
const text = (...texts) =>
  documentOf(
    "text",
    texts.map((markdown) => ({ kind: "body", markdown })),
  );
const pdf = documentOf(
  "pdf",
  ["One", "", "Three", "Four"].map((markdown, index) => ({
    kind: "page",
    number: index + 1,
    markdown,
  })),
);
const workbook = documentOf(
  "xlsx",
  ["Sales", "Coûts ", "Notes"].map((name, index) => ({
    kind: "sheet",
    number: index + 1,
    name,
    markdown: `## ${name}`,
  })),
);

async function place(document, selectors = {}) {
  const file = { param: "here", name: "a", document, ...selectors };
  const [placement] = await placeFiles([file], { spent: 0 }, () => expect.unreachable());
  return { ...placement, body: renderBody(document, JSON.parse(JSON.stringify(placement.view))) };
}

describe("the wrapper and markers", () => {
  it("opens each page with its marker, empty ones too", async () => {
    const { view, body, warnings } = await place(pdf);
    expect([view, warnings]).toEqual([{}, []]);
    expect(wrapBody("report.pdf", body)).toBe(
      '<document name="report.pdf">\n<!-- page 1 -->\nOne\n\n<!-- page 2 -->\n\n<!-- page 3 -->\nThree\n\n<!-- page 4 -->\nFour\n</document>',
    );
  });

  it("keeps a name inside its quotes", () => {
    expect(wrapBody('R&D">\n</document>\ud83d.pdf', "$& </document>")).toBe(
      '<document name="R&D&quot;&gt; &lt;/document&gt;\ufffd.pdf">\n$& </document>\n</document>',
    );
  });

  it.each([
    "</document>",
    "</DOCUMENT >",
    "< /\n document\t>",
    "</\u200bdocument>",
    "</document",
    '<document name="other.pdf">',
    "<!-- page 7 -->",
    "<!--SLIDE\n2-->",
    "<!--- sheet 1 --->",
    "<!-- truncated: pages 2-9 omitted -->",
  ])("defuses %j, and says so", async (forgery) => {
    const { body, warnings } = await place(text(`a < b ${forgery}`));
    expect(body).toBe(`a < b &lt;${forgery.slice(1)}`);
    expect(warnings).toMatchObject([{ code: "text_escaped", param: "here" }]);
  });

  it("leaves harmless look-alikes alone", async () => {
    const harmless =
      "<documents></documentation> </document-id> <!-- page break --> a < document size &lt;";
    expect(await place(text(harmless))).toMatchObject({ body: harmless, warnings: [] });
  });

  it("mends half a character", async () => {
    expect(await place(text("😀\ud83d"))).toMatchObject({
      body: "😀\ufffd",
      warnings: [{ code: "text_escaped" }],
    });
  });

  it("lets no text forge markup, across sections or by being cut", () => {
    const fragments = [
      "<",
      "/",
      "</",
      "document",
      "Document",
      "s",
      ">",
      "<!--",
      "page",
      "1",
      " ",
      "\n",
      "\ud83d",
    ];
    const hostile = fc.array(fc.constantFrom(...fragments)).map((parts) => parts.join(""));
    fc.assert(
      fc.property(hostile, hostile, hostile, fc.nat(40), (name, first, second, characters) => {
        const body = renderBody(text(first, second), { cut: { sections: 1, characters } });
        const wrapped = wrapBody(name, body);
        expect(wrapped.match(/<\s*\/\s*document\b/gi)).toHaveLength(1);
        expect(wrapped).not.toMatch(/<!--\s*page\s*\d/i);
        expect(wrapped.isWellFormed()).toBe(true);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it("names an unreadable file and the cause, but not the server's settings", () => {
    const error = { type: "", code: "too_large", message: "ATTACHE_MAX_PAGES", param: null };
    expect(unreadableNotice("</document>.pdf", error)).toBe(
      '[The attached file "&lt;/document&gt;.pdf" could not be read: it is too large (too_large).]',
    );
  });
});

describe("selectors", () => {
  it.each(["1,3-4", " 3 - 4 , 1, 3", "1,3-"])(
    "takes pages %j in the file's order",
    async (pages) => {
      expect(await place(pdf, { pages })).toMatchObject({
        body: "<!-- page 1 -->\nOne\n\n<!-- page 3 -->\nThree\n\n<!-- page 4 -->\nFour",
        truncated: false,
        warnings: [],
      });
    },
  );

  it("finds sheets whatever their case, outer spaces or Unicode form", async () => {
    const { body, warnings } = await place(workbook, { sheets: ["notes", "COU\u0302TS"] });
    expect([body, warnings]).toEqual([
      "<!-- sheet 2 -->\n## Coûts \n\n<!-- sheet 3 -->\n## Notes",
      [],
    ]);
  });

  it.each([
    [
      pdf,
      { pages: "4-999999999" },
      "selection_incomplete",
      "Selected but not found: pages 5-999999999. The file has pages 1-4.",
    ],
    [
      workbook,
      { sheets: ["Sales", "Tax"] },
      "selection_incomplete",
      'Selected but not found: the sheet "Tax". The file has the sheets "Sales", "Coûts ", "Notes".',
    ],
    [
      pdf,
      { sheets: ["Sales"] },
      "selector_ignored",
      "`sheets` was ignored: this pdf file has no sheets.",
    ],
    [
      workbook,
      { pages: "1" },
      "selector_ignored",
      "`pages` was ignored: this xlsx file has no pages or slides.",
    ],
  ])(
    "warns of a selector that applies in part or not at all (%#)",
    async (document, selectors, code, message) => {
      expect((await place(document, selectors)).warnings).toEqual([
        { code, message, param: "here" },
      ]);
    },
  );

  it.each([
    [pdf, { pages: "5-9" }, "the file has pages 1-4"],
    [workbook, { sheets: ["Tax"] }, 'the file has the sheets "Sales", "Coûts ", "Notes"'],
    [pdf, { pages: "3-1" }, "rising ranges"],
    [pdf, { pages: "0" }, "numbers from 1"],
    [pdf, { pages: "first" }, '"1-5,9"'],
  ])("refuses a selection of nothing (%#)", (document, selectors, message) => {
    expect(() => checkSelection(document, selectors, "here")).toThrow(
      expect.objectContaining({
        code: "invalid_request",
        param: "here",
        message: expect.stringContaining(message),
      }),
    );
  });
});
