import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CHROMIUM as executablePath } from "./find-chromium.ts";

const PATIENCE_MS = 20_000;

if (!executablePath) {
  const message = "No Chromium is on PATH or in CHROMIUM, so the browser tests cannot run.";
  if (process.env.CI) throw new Error(message);
  process.stderr.write(`\nSKIPPED: ${message}\n\n`);
}

/** A test that needs Chromium. */
export const browserTest = test.skipIf(!executablePath);

let launched: Promise<Browser> | undefined;
afterAll(async () => (await launched)?.close());

/** Opens a page for one test, which fails if the page throws or asks another host for anything. */
export async function openPage(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  launched ??= chromium.launch({ executablePath });
  const context = await (await launched).newContext({
    viewport: { width: 1400, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  context.on("weberror", (fault) => faults.push(`${fault.error().stack}`));
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  context.on("console", (message) => {
    if (/Content Security Policy|Trusted/i.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** What axe finds against WCAG A and AA, such as a missing label or too little contrast. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  );
  return page.evaluate(`axe.run({ runOnly: ["wcag2a", "wcag2aa"], preload: false }).then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)))`);
}

/** Presses a button, and returns the file that this downloads. */
export async function downloadBy(
  page: Page,
  button: string,
  encoding: BufferEncoding = "utf8",
): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path(), encoding);
}

/** Gives files, by name, to the file field that is showing. */
export function chooseFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const payloads = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  }));
  return page.locator("input[type=file]:visible").setInputFiles(payloads);
}
