import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import only from those before it. A file belongs to the longest name that it starts with. */
const ORDER = [
  "binding-error.ts",
  "file-errors.ts",
  "parser-version.ts",
  "selected-pages.ts",
  "sequences.ts",
  // The types that readers take and give.
  "model/box.ts",
  "model/blocks.ts",
  "ocr/scan.ts",
  "reading.ts",
  "model/",
  "containers/",
  "detect/",
  "encryption/",
  "ooxml/",
  "layout/",
  "formats/image/",
  "formats/wrapped/",
  "pictures/",
  "formats/pdf/",
  "ocr/",
  "formats/",
  "check-reading.ts",
  "finish-content.ts",
  "read-file.ts",
  "pool/",
  "index.ts",
];

const byLength = ORDER.toSorted((one, other) => other.length - one.length);
const placeOf = (path: string) =>
  ORDER.indexOf(byLength.find((name) => path.startsWith(name)) ?? "");
const sources = readdirSync(import.meta.dirname, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /(?<!\.test)\.ts$/.test(path));
const imports = sources.flatMap((path) => {
  const names = readFileSync(new URL(path, import.meta.url), "utf8").match(
    /(?<=")\.[^"]*\.ts(?=")/g,
  );
  return (names ?? []).map((name) => [path, posix.join(posix.dirname(path), name)] as const);
});

test("every source file has a place in the order", () => {
  expect(sources).toContain("formats/docx/read-docx.ts");
  expect(sources.filter((path) => placeOf(path) < 0)).toEqual([]);
});

test("folders depend on each other in one direction, for their types too", () => {
  expect(imports.filter(([path, imported]) => placeOf(imported) > placeOf(path))).toEqual([]);
});

test("no reader imports another, or the Markdown writer", () => {
  const forbidden = imports.filter(([path, imported]) => {
    const own = /^formats\/[^/]+\//.exec(path)?.[0];
    return own && /^(?:formats|model\/markdown)\//.test(imported) && !imported.startsWith(own);
  });
  expect(forbidden).toEqual([]);
});
