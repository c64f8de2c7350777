// Some libraries install tens of megabytes that Attache never loads: builds for browsers, other
// encodings, a second pdf.js. The root lists those for development only, and the part of each that
// is used goes into the bundle.
import { copyFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { librariesIn } from "./bundle-contents.mjs";
import { readManifest, root } from "./workspace.mjs";

const { dependencies, devDependencies } = readManifest(".");

/** What officeparser loads only for PDFs, OCR and writing, and LibPDF only for signing. */
const NEVER_LOADED = [
  "pdfjs-dist",
  "tesseract.js",
  "puppeteer",
  "pdf-lib",
  "@pdf-lib/fontkit",
  "@google-cloud/*",
];
/** Files that a library reads from beside its own. */
const DATA_FILES = [
  "tesseract.js-core/tesseract-core-simd-lstm.wasm",
  // Each language's package also holds a model that is several times as large.
  ...Object.keys(devDependencies)
    .filter((name) => name.startsWith("@tesseract.js-data/"))
    .map((name) => `${name}/4.0.0_best_int/${basename(name)}.traineddata.gz`),
];
const COMMON_JS_GLOBALS = `import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
const { dirname: __dirname, filename: __filename } = import.meta;`;

const packageOf = (specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)[0];
const fileOf = (specifier) => `library-${specifier.replace(/\W+/g, "-")}`;

/** Points imports of such libraries at files of their own, and lists them in `specifiers`. */
export function redirectLibraries(specifiers) {
  return {
    name: "redirect-libraries",
    setup({ onResolve }) {
      onResolve({ filter: /^[^.]/ }, ({ path }) => {
        if (!Object.hasOwn(devDependencies, packageOf(path))) return undefined;
        specifiers.add(path);
        return { path: `./${fileOf(path)}.js`, external: true };
      });
    },
  };
}

/** Every parser process loads the tokenizer's vocabulary, which as JSON takes less time and memory. */
function vocabularyAsJson(outdir) {
  return {
    name: "vocabulary-as-json",
    setup({ onLoad }) {
      onLoad({ filter: /bpeRanks.o200k_base\.js$/ }, async ({ path }) => {
        const { default: vocabulary } = await import(pathToFileURL(path).href);
        writeFileSync(join(outdir, "o200k.json"), JSON.stringify(vocabulary));
        const read = 'require("node:fs").readFileSync(new URL("o200k.json", import.meta.url))';
        return { contents: `export default JSON.parse(${read});` };
      });
    },
  };
}

/**
 * A build of its own, since its banner would keep the client from running in a browser.
 * Gives the libraries that went in.
 */
export async function bundleLibraries(specifiers, outdir) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: Object.fromEntries([...specifiers].map((name) => [fileOf(name), name])),
    outdir,
    external: [...Object.keys(dependencies), ...NEVER_LOADED],
    plugins: [vocabularyAsJson(outdir)],
    banner: { js: COMMON_JS_GLOBALS },
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    metafile: true,
    logLevel: "error",
  });
  for (const file of DATA_FILES) {
    copyFileSync(join(root, "node_modules", file), join(outdir, basename(file)));
  }
  return librariesIn(
    metafile,
    DATA_FILES.map((file) => `node_modules/${file}`),
  );
}
