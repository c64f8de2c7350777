import { expect, it } from "vitest";
import type { Draft } from "../reading.ts";
import { applyScans, hasTransientLoss } from "./apply-scans.ts";
import { type ScanResult, unread } from "./scan.ts";

function indexed(markdown: string) {
  const block = { kind: "paragraph" as const, start: 0, end: markdown.length, tokens: 0 };
  return { markdown, blocks: markdown ? [block] : [] };
}

function draftOf(layers: string[], scannedPages = layers.map((_, index) => index + 1)): Draft {
  const sections = layers.map((markdown, index) => ({
    kind: "page" as const,
    number: index + 1,
    ...indexed(markdown),
  }));
  return {
    format: "pdf",
    sections,
    warnings: [],
    scans: scannedPages.map((page) => ({ page, section: page - 1 })),
  };
}
const read = (markdown: string): ScanResult => ({
  status: "read",
  ...indexed(markdown),
  confidence: 0.9,
});

it("fills the scanned pages, and leaves a blank one blank", () => {
  const draft = draftOf(["Typed", "", ""], [2, 3]);
  expect(applyScans(draft, [read("Scanned"), unread("blank")])).toEqual({
    format: "pdf",
    sections: [
      draft.sections[0],
      { kind: "page", number: 2, ...indexed("Scanned") },
      draft.sections[2],
    ],
    warnings: [],
    ocr: [{ page: 2, confidence: 0.9 }],
  });
});

it("keeps what only the text layer has, and doubles nothing", () => {
  const layer =
    "**Exhibit 12**\n\nSee [the terms](https://example.com/terms)\n\nComment: check this";
  const { sections } = applyScans(draftOf([layer]), [read("Exhibit 12\n\nSee the terms")]);
  expect(sections[0]?.markdown).toBe(
    "Exhibit 12\n\nSee the terms\n\n[the terms](https://example.com/terms)\nComment: check this",
  );
});

it("names unreadable pages in a warning and in the text", () => {
  const pages = [1, 2, 3, 4].map((page) => (page === 3 ? read("Text") : unread("illegible")));
  const document = applyScans(draftOf(["Stamp", "", "", ""]), pages);
  expect(document.sections[0]?.markdown).toBe(
    "Stamp\n\n[The image of page 1 was not read: OCR found no text that it could read with confidence.]",
  );
  expect(document.warnings).toEqual([
    { code: "ocr_illegible", message: expect.stringContaining("pages 1-2, 4.") },
  ]);
  expect(hasTransientLoss(document)).toBe(false);
});

it.each(["timeout", "crashed"] as const)("tells that another try may mend a page: %s", (status) => {
  const document = applyScans(draftOf(["", ""]), [read("Text"), unread(status)]);
  expect(hasTransientLoss(document)).toBe(true);
});

it("is no_text, with the cause, when nothing at all was read", () => {
  expect(() => applyScans(draftOf([""]), [unread("timeout")])).toThrow(
    expect.objectContaining({
      code: "no_text",
      message: expect.stringContaining("ATTACHE_OCR_PAGE_TIMEOUT"),
    }),
  );
});
