import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { LIBRARY_ENTRY_POINTS } from "./bundle.mjs";
import { readManifest, root, workspaceFolders } from "./workspace.mjs";

/** A package may depend only on those in earlier rows. */
const LAYERS = [
  ["protocol"],
  ["excerpt", "models"],
  ["tokens"],
  ["client", "fetcher", "parser", "storage"],
  ["converter"],
  ["answers"],
  ["pipeline", "playground"],
  ["monitoring"],
  ["runtime"],
  ["api", "library"],
  ["mcp", "worker"],
  ["cli"],
];

const IMPORT =
  /(?:^(?:import|export|\}).*\bfrom |^import |(?:\b(?:import|require)|(?:meta|meta\.url\))\.resolve)\(\s*)"([^"]+)"/gm;
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

const isInner = (name) => name.startsWith("@attache/");
const layerOf = (name) => LAYERS.findIndex((row) => row.includes(name.replace("@attache/", "")));
const rootManifest = readManifest(".");
const packages = workspaceFolders().map((folder) => ({ folder, ...readManifest(folder) }));

/** A package's source files, without its tests. */
function sourcesOf(folder) {
  const source = join(root, folder, "src");
  return readdirSync(source, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test(-d)?\.ts$|\.d\.ts$/.test(file))
    .map((file) => ({ file: join(source, file), text: readFileSync(join(source, file), "utf8") }));
}

test("the root manifest has the inner runtime dependencies, at the same versions", () => {
  const specify = ({ dependencies }) =>
    Object.entries(dependencies).map((entry) => entry.join(" "));
  const inner = new Set(packages.flatMap(specify).filter((entry) => !isInner(entry)));
  expect(specify(rootManifest).sort()).toEqual([...inner].sort());
});

test("the root manifest exports each library entry point", () => {
  const entries = Object.keys(LIBRARY_ENTRY_POINTS).map((name) => [
    name === "index" ? "." : `./${name}`,
    { types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` },
  ]);
  expect(rootManifest.exports).toEqual({
    ...Object.fromEntries(entries),
    "./package.json": "./package.json",
  });
});

describe.each(packages)("$name", ({ name, folder, dependencies }) => {
  const sources = sourcesOf(folder);
  const imports = sources.flatMap(({ file, text }) =>
    [...text.matchAll(IMPORT)].map((match) => ({ file, name: match[1] })),
  );

  test("imports exactly what its manifest lists", () => {
    const imported = new Set(imports.flatMap((entry) => PACKAGE_NAME.exec(entry.name) ?? []));
    // What is bundled, for the browser or in part, is needed only to build.
    for (const bundled of Object.keys(rootManifest.devDependencies)) imported.delete(bundled);
    // A package of data is used through the path of a file in it.
    for (const dependency of Object.keys(dependencies)) {
      if (sources.some(({ text }) => text.includes(`"${dependency}/`))) imported.add(dependency);
    }
    expect([...imported].sort()).toEqual(Object.keys(dependencies).sort());
  });

  test("reaches other packages only by name", () => {
    const escapes = (entry) =>
      relative(join(root, folder), join(entry.file, "..", entry.name)).startsWith("..");
    expect(imports.filter(escapes)).toEqual([]);
  });

  test("depends only on lower layers", () => {
    expect(layerOf(name)).toBeGreaterThanOrEqual(0);
    const inner = Object.keys(dependencies).filter(isInner);
    expect(inner.filter((other) => layerOf(other) >= layerOf(name))).toEqual([]);
  });
});
