import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bundled } from "../testing/bundled.ts";
import { bundlePlayground } from "./bundle-playground.mjs";
import { readManifest } from "./workspace.mjs";

/** In code that is not minified, esbuild names each source above what it took from it. */
const SOURCE_COMMENT = /^ *\/\/ (\S*node_modules\/(?:@[^/]+\/)?[^/]+)\//gm;

const read = (file: string) => readFileSync(file, "utf8");
const nameOf = ({ name, version }) => `${name} ${version}`;
const { components } = JSON.parse(read(bundled("bom.cdx.json")));

const listedFor = (bundle: string) =>
  new Set(
    components.filter((each) => each.properties.some(({ value }) => value === bundle)).map(nameOf),
  );

function foundIn(folder: string): Set<string> {
  const packages = readdirSync(folder).flatMap((file) => {
    const [, language] = /^(\w+)\.traineddata/.exec(file) ?? [];
    if (language) return `node_modules/@tesseract.js-data/${language}`;
    if (!file.endsWith(".js")) return [];
    return [...read(join(folder, file)).matchAll(SOURCE_COMMENT)].map(([, source]) => source);
  });
  return new Set([...new Set(packages)].map((source) => nameOf(readManifest(source))));
}

test("the list has just the libraries of the Node bundle", () => {
  expect(listedFor("node")).toEqual(foundIn(bundled(".")));
  expect(components).toContainEqual(
    expect.objectContaining({
      purl: `pkg:npm/%40libpdf/core@${readManifest("node_modules/@libpdf/core").version}`,
      licenses: [{ expression: "MIT" }],
    }),
  );
});

test("and of the web page's", async () => {
  const folder = mkdtempSync(join(tmpdir(), "attache-page-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await bundlePlayground(folder, { minify: false });
  expect(listedFor("page")).toEqual(foundIn(folder));
  expect(listedFor("page")).toContain(nameOf(readManifest("node_modules/preact")));
});

test.each([
  ["node", "library-licences.txt"],
  ["page", "playground/licences.txt"],
])("each library of the %s bundle has its licence in %s", (bundle, file) => {
  const headings = [...read(bundled(file)).matchAll(/^== (\S+ \S+) \((?!undefined)/gm)];
  expect(new Set(headings.map(([, name]) => name))).toEqual(listedFor(bundle));
});
