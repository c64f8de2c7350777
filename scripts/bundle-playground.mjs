import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { librariesIn } from "./bundle-contents.mjs";
import { root, workspaceSources } from "./workspace.mjs";

const SOURCE = join(root, "services/playground/src");

/** Bundles the playground for the browser, with its samples. Gives the libraries that went in. */
export async function bundlePlayground(outdir, { minify = true } = {}) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["index.html", "logo.svg", "main.tsx", "styles.css"].map((file) =>
      join(SOURCE, file),
    ),
    loader: { ".html": "copy", ".svg": "copy" },
    outdir,
    alias: workspaceSources(),
    bundle: true,
    minify,
    format: "esm",
    target: "es2023",
    metafile: true,
    legalComments: "none",
    logLevel: "warning",
  });
  for (const { name } of JSON.parse(readFileSync(join(SOURCE, "samples.json"), "utf8"))) {
    cpSync(join(root, "examples", name), join(outdir, "samples", name));
  }
  cpSync(join(root, "examples/contracts"), join(outdir, "samples/contracts"), { recursive: true });
  return librariesIn(metafile);
}
