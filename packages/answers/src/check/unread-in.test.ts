import { expect, test } from "vitest";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pagedDocument } from "../../../../testing/documents/paged-document.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { parseOptions } from "../../../../testing/parse-options.ts";
import { readFile } from "../../../parser/src/read-file.ts";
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

test.each([
  ["By:", [100, 500, 300, 550], 0],
  ["By:", [100, 500, 900, 550], 1],
  ["Total:", [100, 500, 300, 550], 1],
])("after %j, a picture at %j gives %i unread", (label, box, count) => {
  const document = pagedDocument(`${label}\n\n<!-- picture -->`);
  const start = label.length + 2;
  document.sections[0].blocks = [
    { kind: "picture", start, end: start + 16, tokens: 3, boxes: [box] },
  ];
  expect(unreadIn(document, false)).toHaveLength(count);
});

test("the marks are those that the parser writes", async () => {
  const bundle = zipOf({
    "a.pdf": await pdfOf(["The fee is 5."], { userPassword: "secret" }),
    "b.html":
      '<p>The terms follow.</p><img src="https://example.com/terms.png" width="600" height="400">',
  });
  expect(unreadIn(await readFile(bundle, parseOptions()), false)).toEqual([
    { location: { file: "a.pdf" }, reason: "The file was not read: it is encrypted." },
    { location: { file: "b.html" }, reason: PICTURE },
  ]);
});
