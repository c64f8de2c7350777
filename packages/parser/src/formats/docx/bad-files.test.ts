import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { afterAll, describe, expect, it } from "vitest";
import { zipOf } from "../../../../../testing/documents/office-zip.ts";
import { reference } from "../../../../../testing/documents/word-features.ts";
import {
  paragraph,
  run,
  wordFiles,
  wordPackage,
} from "../../../../../testing/documents/word-package.ts";
import { readWord } from "../../../../../testing/read-word.ts";
import { readerInput } from "../../../../../testing/reader-input.ts";
import { readDocx } from "./read-docx.ts";

const MAIN = "word/document.xml";

function withMainPart(body, change) {
  const files = wordFiles({ body });
  return zipOf({ ...files, [MAIN]: change(files[MAIN]) });
}

const refusal = (bytes, limits) =>
  readDocx(readerInput(bytes, "docx", { limits: { ...DEFAULT_LIMITS, ...limits } })).catch(
    (error) => error,
  );

describe("damage", () => {
  it("falls back on officeparser for a body that ours cannot open, and says so", async () => {
    const bytes = withMainPart(paragraph("Still here"), (xml) =>
      xml.replace("wordprocessingml/2006/main", "wordprocessingml/2006/3/main"),
    );
    expect(await readWord(bytes)).toEqual({
      text: "Still here",
      warnings: ["damaged_file_recovered"],
    });
  });

  it("is corrupt_file when neither can", async () => {
    await expect(readWord(withMainPart("", () => "<w:document><w:bo"))).rejects.toMatchObject({
      code: "corrupt_file",
    });
  });

  it("costs only the part that it is in", async () => {
    const body = paragraph(run("Body") + reference("footnote", 2));
    expect(await readWord({ body, footnotes: "<w:footnote>", styles: "<" })).toEqual({
      text: "Body[^1]",
      warnings: ["content_not_read"],
    });
  });
});

describe("references", () => {
  const folder = mkdtempSync(join(tmpdir(), "attache-entity-"));
  const file = pathToFileURL(join(folder, "outside.txt"));
  writeFileSync(file, "OUTSIDE");
  afterAll(() => rmSync(folder, { recursive: true }));

  const DOCTYPE = `<!DOCTYPE w:document [<!ENTITY inner "EXPANDED"><!ENTITY outer SYSTEM "${file}">]>`;
  const body = paragraph("<w:r><w:t>a &inner; &outer; &#x1F600;</w:t></w:r>");
  const declare = (xml) => xml.replace("<w:document", `${DOCTYPE}<w:document`);

  it("leaves entities as they are written", async () => {
    expect(await readWord(withMainPart(body, declare))).toEqual({
      text: "a &inner; &outer; 😀",
      warnings: [],
    });
  });

  it("resolves none in the fallback either", async () => {
    const bytes = withMainPart(body, (xml) => declare(xml).replace("/2006/main", "/2006/3/main"));
    const outcome = await readWord(bytes).catch((error) => error.code);
    expect(outcome).toEqual({ text: "a &inner; &outer; 😀", warnings: ["damaged_file_recovered"] });
  });

  it.each([file.href, `../../../..${file.pathname}`])(
    "imports no chunk from outside the package (%#)",
    async (target) => {
      const parts = {
        body: `${paragraph("Body")}<w:altChunk r:id="out"/>`,
        relationships: { out: ["aFChunk", target] as const },
      };
      expect(await readWord(parts)).toEqual({ text: "Body", warnings: ["content_not_read"] });
    },
  );
});

describe("limits", () => {
  const long = wordPackage({ body: paragraph("word ".repeat(40_000)) });

  it.each([
    [
      "ATTACHE_MAX_NESTING_DEPTH",
      wordPackage({
        body: "<w:tbl><w:tr><w:tc>".repeat(5000) + "</w:tc></w:tr></w:tbl>".repeat(5000),
      }),
      {},
    ],
    ["ATTACHE_MAX_UNZIPPED_BYTES", long, { unzippedBytes: 100_000 }],
    ["ATTACHE_MAX_TEXT_CHARS", long, { textCharacters: 100_000 }],
  ])("names %s, with no second try", async (setting, bytes, limits) => {
    expect(await refusal(bytes, limits)).toMatchObject({
      code: "too_large",
      message: expect.stringContaining(setting),
    });
  });
});
