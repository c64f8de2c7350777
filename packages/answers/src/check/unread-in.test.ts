import { expect, test } from "vitest";
import { pagedDocument } from "../../../../testing/documents/paged-document.ts";
import { unreadIn } from "./unread-in.ts";

const PICTURE = "A picture, which may hold text, was not read.";

test("a whole file has nothing unread, though it has a blank page, a logo or a warning", () => {
  const warnings = [{ code: "tracked_changes", message: "Changes were read as accepted." }];
  expect(
    unreadIn({ ...pagedDocument("Text", "", "<!-- picture: Acme logo -->"), warnings }, false),
  ).toEqual([]);
});

test("pages, passages, pictures, members and other losses are named", () => {
  const scan = (page) => `[The image of page ${page} was not read: OCR ran out of time.]`;
  const document = pagedDocument(
    scan(1),
    scan(2),
    "Pay [illegible] or [illegible].\n\n<!-- picture: Terms -->",
  );
  document.sections.push({
    kind: "body",
    file: "a.pdf",
    markdown: "[Not read (encrypted): a.pdf]",
    tokens: 9,
  });
  document.warnings = [
    { code: "attachment_not_read", message: "It is encrypted." },
    { code: "pdf_cut_short", message: "The file's end is missing." },
  ];
  expect(unreadIn(document, false)).toEqual([
    { location: { page: 1, end_page: 2 }, reason: "The page was not read: OCR ran out of time." },
    { location: { page: 3 }, reason: "OCR could not read a passage." },
    { location: { page: 3 }, reason: PICTURE },
    { location: { file: "a.pdf" }, reason: "The file was not read: it is encrypted." },
    { location: {}, reason: "The file's end is missing." },
  ]);
});

test("a picture is read only if it was attached and shown", () => {
  const document = pagedDocument("<!-- picture -->", "<!-- picture -->");
  document.sections[0].blocks = [{ kind: "picture", start: 0, end: 16, tokens: 3, picture: "a" }];
  expect(unreadIn(document, true)).toEqual([{ location: { page: 2 }, reason: PICTURE }]);
  expect(unreadIn(document, false)).toEqual([
    { location: { page: 1, end_page: 2 }, reason: PICTURE },
  ]);
});
