import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { CHROMIUM } from "../find-chromium.ts";
import { freePorts, startServerProcess } from "../server-process.ts";
import { CLI } from "./trial-command.ts";

const PATIENCE_MS = 30 * 60_000;

/** Starts the built server with a fresh store, and hands its Ask view in Chromium to `use`. */
export async function withWebPage(
  upstreamUrl: string,
  options: BrowserContextOptions,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const folder = mkdtempSync(join(tmpdir(), "attache-page-"));
  const env = { ...process.env, ATTACHE_UPSTREAM_URL: upstreamUrl, ATTACHE_DATA_DIR: folder };
  const server = await startServerProcess(
    { path: process.execPath, env },
    { args: [CLI, "serve", "--port", `${port}`], cwd: folder, isReady: (log) => log.includes(url) },
  );
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${url}/#/ask`);
    await use(page);
  } finally {
    await Promise.all([browser.close(), server.terminate()]);
    rmSync(folder, { recursive: true });
  }
}

/** Sends the form, runs its table, and waits for the last answer. */
export async function runTable(page: Page): Promise<void> {
  for (const name of ["Read the files", "Run"])
    await page.getByRole("button", { name, exact: true }).click();
  await page.getByText(/^(?:Partly answered|Answered)$/).waitFor();
}
