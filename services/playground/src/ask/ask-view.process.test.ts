import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { serverForTest } from "../../../../testing/api-caller.ts";
import {
  accessibilityFaults,
  browserTest,
  chooseFiles,
  downloadBy,
  openPage,
} from "../../../../testing/browser.ts";
import { zipOf } from "../../../../testing/documents/office-zip.ts";
import { pdfOf } from "../../../../testing/documents/pdf.ts";
import { xlsxOf } from "../../../../testing/documents/xlsx.ts";
import { freePorts } from "../../../../testing/server-process.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const QUESTIONS = "What is the notice period?\nWhich is the governing law?";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const cells = (page) => page.locator("td .cell");
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

async function startModel(options) {
  const model = await startStandInModel(options);
  onTestFinished(model.close);
  return model;
}

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), "attache-ask-"));
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

async function read(page, questions = QUESTIONS) {
  await page.getByLabel("Questions, one a line").fill(questions);
  await button(page, "Read the files").click();
}

browserTest("files and questions become a grid, whose cells open at their quotes", async () => {
  const model = await startModel({
    models: ["stand-in", "gpt-5"],
    answer: (question, { file }) =>
      file === "b.txt" && question.includes("law")
        ? { quotes: ["Made up."], answer: "<b>French</b>" }
        : undefined,
  });
  const { url } = await serverForTest({ ATTACHE_UPSTREAM_URL: model.url });
  const page = await openPage(`${url}/#/ask`);
  await chooseFiles(page, {
    "a.pdf": await pdfOf(["Cover", "Terms", "The notice period is 30 days."]),
    "c.xlsx": xlsxOf({
      Terms: [
        ["Term", "Value"],
        ["Governing law", "Irish"],
      ],
    }),
    "room.zip": zipOf({ "b.txt": "The notice period is 60 days.", "blank.txt": " " }),
  });
  await page.getByRole("combobox", { name: "Model" }).selectOption("gpt-5");
  await read(page);
  await page.getByText(/^About \$/).waitFor();
  await page.getByText("1 file could not be read").waitFor();
  expect(model.calls).toEqual([]);
  await button(page, "Run").click();
  await expect
    .poll(() => cells(page).allTextContents(), { timeout: 30_000 })
    .toEqual([
      "30 daysQuote foundpage 3",
      "No answer",
      "No answer",
      "IrishQuote foundsheet Terms, A2:B2",
      "60 daysQuote found",
      "<b>French</b>Quote not found",
      expect.stringMatching(/Failed$/),
      expect.stringMatching(/Failed$/),
    ]);
  expect(await accessibilityFaults(page)).toEqual([]);

  await cells(page).first().click();
  const quoted = page.getByRole("article", { name: "Page 3" }).locator("mark");
  expect(await quoted.textContent()).toBe("The notice period is 30 days");
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator("mark").first().waitFor();
  expect(await page.locator("td mark").allTextContents()).toEqual(["Governing law", "Irish"]);
  await button(page, "Close").click();

  await button(page, "Quote not found 1").click();
  await expect.poll(() => page.locator("tbody th").allTextContents()).toEqual(["b.txtroom.zip"]);
  expect(await downloadBy(page, "Download CSV")).toContain("The notice period is 60 days.");
  expect(await downloadBy(page, "Download Spreadsheet")).toMatch(/^PK/);
});

browserTest("with no upstream, a folder ends in batch files", async () => {
  const folder = join(await newFolder(), "deals");
  await mkdir(join(folder, "old"), { recursive: true });
  for (const path of ["a.txt", "old/a.txt", ".DS_Store"]) await writeFile(join(folder, path), path);
  const page = await openPage(`${(await serverForTest()).url}/#/ask`, {
    viewport: { width: 360, height: 700 },
  });
  await page.getByText("ATTACHE_UPSTREAM_URL").waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 150, data });
  await button(page, "Remove deals/old/a.txt").waitFor();
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a folder").click();
  await (await choosing).setFiles(folder);
  await button(page, "Remove deals/a (2).txt").waitFor();
  await page.getByRole("combobox", { name: "Target" }).selectOption("anthropic");
  await read(page);
  expect(JSON.parse(await downloadBy(page, "Download anthropic")).requests).toHaveLength(8);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

browserTest("a large grid draws only the rows in view, and outlasts a restart", async () => {
  const model = await startModel();
  const [port] = await freePorts(1);
  const settings = {
    ATTACHE_UPSTREAM_URL: model.url,
    ATTACHE_PORT: String(port),
    ATTACHE_DATA_DIR: await newFolder(),
  };
  const first = await startTestServer(settings);
  const page = await openPage(`${first.url}/#/ask`);
  const texts = Array.from({ length: 300 }, (_, at) => [
    `n${at}.txt`,
    `The notice period is ${at} days.`,
  ]);
  await chooseFiles(page, { "room.zip": zipOf(Object.fromEntries(texts)) });
  await read(page, "What is the notice period?");
  await button(page, "Run").waitFor();
  await first.close();
  await page.getByText("Reconnecting").waitFor();
  const { api } = await serverForTest(settings);
  await page.getByText("Reconnecting").waitFor({ state: "detached" });
  await button(page, "Run").click();
  await button(page, "Quote found 300").waitFor();
  expect(await cells(page).count()).toBeLessThan(30);
  await cells(page).first().press("End");
  await expect.poll(() => focused(page)).toMatch(/^n(?:299|99).txt/);

  await api.send("DELETE", `/v1/batches/${page.url().split("/").at(-1)}`);
  await page.getByRole("heading", { name: "Ask every file the same questions" }).waitFor();
});
