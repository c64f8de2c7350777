import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { build } from "esbuild";
import { bundled } from "./bundled.ts";

const ROOT = join(import.meta.dirname, "..");

/** Bundles a test's own program, whose relative imports start at the root, and gives its path. */
export async function bundleScript(source: string): Promise<string> {
  const outfile = bundled(`script-${randomUUID()}.js`);
  const { workspaceSources } = await import(join(ROOT, "scripts/workspace.mjs"));
  await build({
    stdin: { contents: source, loader: "ts", resolveDir: ROOT },
    absWorkingDir: ROOT,
    alias: workspaceSources(),
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return outfile;
}
