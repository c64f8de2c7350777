// Installs the workspace with the pinned pnpm, unless that is done. Needs only Node and npm.
// With --production it leaves out the development dependencies.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest, root, workspaceFolders } from "./workspace.mjs";

const flags = ["--frozen-lockfile", "--ignore-scripts"];
if (process.argv.includes("--production")) flags.push("--prod");

const folders = [".", ...workspaceFolders()];
const manifests = folders.map((folder) => `${folder}/package.json`);
const hash = createHash("sha256").update([process.platform, process.arch, ...flags].join());
for (const file of ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests]) {
  hash.update(readFileSync(join(root, file)));
}
const wanted = hash.digest("hex");
const stamp = join(root, "node_modules/.attache-installed");
const isInstalled =
  existsSync(stamp) &&
  readFileSync(stamp, "utf8") === wanted &&
  folders.every((folder) => existsSync(join(root, folder, "node_modules")));

if (!isInstalled) {
  const { packageManager } = readManifest(".");
  console.error(`Installing dependencies with ${packageManager}. This takes up to a minute.`);
  // Through npx, since Corepack may be missing or refuse a registry mirror.
  const { status, error, stdout, stderr } = spawnSync(
    "npx",
    ["--yes", packageManager, "install", ...flags],
    {
      cwd: root,
      // Shown only on failure: it marks as an error each library that names a newer Node than it needs.
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: Infinity,
      // CI lets pnpm replace a node_modules that npm made, without asking.
      env: { ...process.env, CI: "true", NODE_ENV: "development" },
      shell: process.platform === "win32",
    },
  );
  if (error) throw error;
  if (status !== 0) {
    console.error(`${stdout}${stderr}`);
    process.exit(status ?? 1);
  }
  writeFileSync(stamp, wanted);
}
