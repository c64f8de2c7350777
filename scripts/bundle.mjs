import { resolve } from "node:path";
import { build } from "esbuild";
import { writeBillOfMaterials, writeLicences } from "./bundle-contents.mjs";
import { bundleLibraries, redirectLibraries } from "./bundle-libraries.mjs";
import { bundlePlayground } from "./bundle-playground.mjs";
import { parserVersion } from "./parser-version.mjs";
import { readManifest, root, workspaceSources } from "./workspace.mjs";

/** What users import. Each has declarations, and an entry under `exports` in package.json. */
export const LIBRARY_ENTRY_POINTS = {
  index: "packages/attache/src/index.ts",
  converter: "packages/converter/src/index.ts",
  client: "packages/client/src/index.ts",
};

const ENTRY_POINTS = {
  ...LIBRARY_ENTRY_POINTS,
  cli: "packages/cli/src/main.ts",
  "parser-child": "packages/parser/src/pool/parser-child.ts",
  "token-thread": "packages/tokens/src/token-thread.ts",
};

/** The root's runtime dependencies stay external. */
async function bundleForNode(outdir) {
  const libraries = new Set();
  await build({
    absWorkingDir: root,
    entryPoints: ENTRY_POINTS,
    outdir,
    // An install from git runs under npm, which does not link the workspace.
    alias: workspaceSources(),
    define: {
      BUNDLED_PARSER_VERSION: JSON.stringify(parserVersion(root)),
      BUNDLED_VERSION: JSON.stringify(readManifest(".").version),
    },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    plugins: [redirectLibraries(libraries)],
    logLevel: "warning",
  });
  return bundleLibraries(libraries, resolve(root, outdir));
}

/** Bundles the workspace into one flat folder, and the browser's part into `playground` within it. */
export async function bundle(outdir) {
  const at = (path) => resolve(root, outdir, path);
  const [node, page] = await Promise.all([
    bundleForNode(outdir),
    bundlePlayground(at("playground")),
  ]);
  writeLicences(at("library-licences.txt"), node);
  writeLicences(at("playground/licences.txt"), page);
  writeBillOfMaterials(at("bom.cdx.json"), { node, page });
}
