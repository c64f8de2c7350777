import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { docxOf } from "../../testing/documents/docx.ts";
import { pdfOf } from "../../testing/documents/pdf.ts";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

export const SAMPLES = [
  { name: "sample.pdf", text: "The lease ends in March.", build: pdfOf },
  { name: "sample.docx", text: "The deposit is 4,200 euros.", build: docxOf },
];

/** The environment of a user's shell: without what npm adds for this checkout's scripts. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(ATTACHE_|npm_(package|lifecycle|config_local_prefix))/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(":")
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(":"),
};

/** Runs a command and returns what it printed. Throws if it fails. */
export function run(cwd: string, [command = "", ...words]: string[], env = USER_ENV): string {
  return execFileSync(command, words, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", 2] });
}

/** 350, and 30 for the OCR languages beyond English. */
const MOST_INSTALLED_MB = 380;

/** The size on disk of an installed Attache, in MB. Throws if it has grown past the limit. */
export function checkInstallSize(folder: string): number {
  const megabytes = Number.parseInt(run(folder, ["du", "-sm", "."]), 10);
  assert.ok(megabytes < MOST_INSTALLED_MB, `A production install takes ${megabytes} MB.`);
  return megabytes;
}

/** An empty folder outside the checkout, removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "attache-check-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
