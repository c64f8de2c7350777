import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root, workspaceSources } from "./workspace.mjs";

const SOURCE = join(root, "services/playground/src");
const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** The licence of each library in the bundle, since shipping its code calls for that. */
function licencesOf({ inputs }) {
  const matches = Object.keys(inputs).map((input) => PACKAGE_FOLDER.exec(input));
  const packages = new Map(matches.filter(Boolean).map(([folder, name]) => [name, folder]));
  return [...packages].flatMap(([name, folder]) =>
    readdirSync(join(root, folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `== ${name}\n\n${readFileSync(join(root, folder, file), "utf8")}`),
  );
}

/** Bundles the playground for the browser, with its libraries and samples. */
export async function bundlePlayground(outdir) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["index.html", "logo.svg", "main.tsx", "styles.css"].map((file) =>
      join(SOURCE, file),
    ),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir,
    alias: workspaceSources(),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    metafile: true,
    legalComments: "none",
    logLevel: "warning",
  });
  writeFileSync(join(outdir, "licences.txt"), licencesOf(metafile).join("\n"));
  for (const { name } of JSON.parse(readFileSync(join(SOURCE, "samples.json"), "utf8"))) {
    cpSync(join(root, "examples", name), join(outdir, "samples", name));
  }
  cpSync(join(root, "examples/contracts"), join(outdir, "samples/contracts"), { recursive: true });
}
