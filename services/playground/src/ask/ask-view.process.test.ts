import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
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
import { answerContracts } from "../../../../testing/stand-in-model/answer-contracts.ts";
import { startStandInModel } from "../../../../testing/stand-in-model/start-stand-in-model.ts";
import { startTestServer } from "../../../../testing/test-server.ts";

const NOTICE = "What is the notice period?";
const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, label) => page.getByLabel(label, { exact: true });
const row = (page, name) => page.getByRole("row").filter({ hasText: name }).locator("td .cell");
const names = (page) => page.locator("tbody th .answer").allTextContents();
const finding = (page) => page.getByRole("region", { name: "Answer", exact: true });
const focused = (page) => page.evaluate(() => document.activeElement.textContent);
const soon = (read) => expect.poll(read, { timeout: 30_000 });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function startModel(options) {
  const model = await startStandInModel({ models: ["gpt-5"], ...options });
  onTestFinished(model.close);
  return model;
}

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), "attache-ask-"));
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

async function openAsk(model, options) {
  const { url } = await serverForTest({ ATTACHE_UPSTREAM_URL: model.url });
  return openPage(`${url}/#/ask`, options);
}

async function read(page, files, question = NOTICE) {
  await chooseFiles(page, files);
  await field(page, "Question 1").fill(question);
  await button(page, "Read the files").click();
}

async function run(page) {
  await page.getByRole("button", { name: /^Run/ }).click();
  await page.getByText(/^(?:Partly answered|Answered)$/).waitFor();
}

browserTest(
  "a wrong answer is found on its page, corrected, and kept as the table grows",
  async () => {
    const model = await startModel({ answer: answerContracts });
    const page = await openAsk(model);
    await button(page, "Fill in a sample").click();
    await button(page, "Read the files").click();
    await page.getByText(/^About \$/).waitFor();
    expect(model.calls).toEqual([]);
    await run(page);
    await soon(() => row(page, "licence.pdf").allTextContents()).toEqual([
      "Not found",
      "2026-01-15Verifiedpage 2",
      "30Unverifiedpage 2",
      "48,000Verifiedpage 2",
      "YesVerifiedpage 2",
      "2 recordsVerifiedpage 2",
    ]);

    await row(page, "lease.pdf").nth(3).click();
    await finding(page).getByText("6200 * 12").waitFor();
    await press(page, "c", "ArrowRight", "ArrowRight");
    await finding(page).getByRole("cell", { name: "540" }).click();
    await soon(() => page.locator("mark").allTextContents()).toEqual(["Cleaning", "540"]);
    await press(page, "e");
    await button(page, "Remove record 1").click();
    await press(page, "Enter");
    await soon(() => focused(page)).toBe("2 recordsCorrected");
    await press(page, "u");
    await soon(() => focused(page)).toBe("3 recordsVerifiedpage 2");

    await press(page, "j");
    await finding(page).locator(".warning").getByText("30").waitFor();
    await soon(() => page.locator("mark").allTextContents()).toEqual([
      expect.stringContaining("within 45 days"),
    ]);
    const inkInBox = (box) => {
      const canvas = box.previousElementSibling;
      const [x, y, width, height] = ["left", "top", "width", "height"].map(
        (side, at) =>
          (Number.parseFloat(box.style[side]) / 100) * (at % 2 ? canvas.height : canvas.width),
      );
      const { data } = canvas.getContext("2d").getImageData(x, y, width, height);
      return data.filter((value, at) => at % 4 === 0 && value < 128).length / (data.length / 4);
    };
    const box = page.getByRole("img", { name: "Page 2" }).locator(".box");
    expect(await box.evaluate(inkInBox)).toSatisfy((share) => share > 0.05 && share < 0.5);
    expect(await downloadBy(page, "Download Original")).toBe(
      await readFile("examples/contracts/licence.pdf", "utf8"),
    );
    await button(page, "Correct").focus();
    await press(page, "e");
    await field(page, "The right answer").waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await press(page, "4", "5", "Enter");
    await soon(() => focused(page)).toBe("45Corrected");
    await press(page, "n");
    await field(page, "Your note").pressSequentially("Clause 4.2, checked\n");
    await finding(page).getByText("Clause 4.2, checked").waitFor();
    await press(page, "j");
    await page.getByText("No other cell to look at.").waitFor();
    await press(page, "Escape");

    await page.getByRole("columnheader", { name: "Yearly fee" }).click();
    await soon(() => names(page)).toEqual(["supply.pdf", "licence.pdf", "lease.pdf"]);
    await button(page, "Corrected 1").click();
    await soon(() => names(page)).toEqual(["licence.pdf"]);

    const paid = model.calls.length;
    await button(page, "Add question").click();
    await page.keyboard.type("How much notice must be given?");
    await button(page, "Update the table").click();
    await page.getByText("Cells to ask3").waitFor();
    await run(page);
    await button(page, "Add files").click();
    await chooseFiles(page, { "memo.txt": "No terms." });
    await button(page, "Update the table").click();
    await page.getByText("Cells to ask7").waitFor();
    await run(page);
    expect(model.calls.slice(paid).flatMap(({ questions }) => questions)).toHaveLength(10);

    await page.reload();
    await soon(() => row(page, "licence.pdf").nth(2).textContent()).toBe("45Corrected");
    expect(await row(page, "lease.pdf").nth(3).textContent()).toBe("74,400Confirmedpage 2");
    expect(await downloadBy(page, "Download CSV")).toContain("Clause 4.2, checked");
    expect(await downloadBy(page, "Download Spreadsheet")).toMatch(/^PK/);
    await page.getByRole("link", { name: "All tables" }).click();
    const tables = page.getByRole("list", { name: "Earlier tables" }).getByRole("link");
    await soon(() => tables.allTextContents()).toEqual([
      expect.stringMatching(/4 rows, 7 questions/),
    ]);
  },
);

browserTest("bad files are counted once, and a locked one is opened at its row", async () => {
  const model = await startModel({
    respond: ({ file }) =>
      file === "b.txt" ? { claims: [{ quotes: ["Made up."], answer: "<b>Never</b>" }] } : undefined,
  });
  const page = await openAsk(model, { colorScheme: "dark" });
  const terms = [["Term", "Value"], [], ["Notice period", "Two weeks"]];
  await read(page, {
    "b.txt": "The notice period is 60 days.",
    "broken.pdf": "%PDF-1.7 and no more",
    "locked.pdf": await pdfOf(["The notice period is 30 days."], { userPassword: "sesame" }),
    "terms.xlsx": xlsxOf({ Terms: terms }),
  });
  await page.getByText("Not run yet").waitFor();
  await page.getByText("2 of 4 files read").waitFor();
  await button(page, "Unreadable 2 files").click();
  await soon(() => names(page)).toEqual(["broken.pdf", "locked.pdf"]);
  await row(page, "locked.pdf").click();
  await field(page, "Password").fill("sesame");
  await button(page, "Unlock").click();
  await page.getByText("3 of 4 files read").waitFor();
  await run(page);
  await soon(() => page.locator("td .cell").allTextContents()).toEqual([
    "<b>Never</b>Unverified",
    expect.stringMatching(/^Not read/),
    "30 daysVerifiedpage 1",
    "Two weeksVerifiedsheet Terms, A3:B3",
  ]);
  expect(await page.locator(".filters button").allTextContents()).toEqual([
    "Needs a look 1",
    "Verified 2",
    "Unverified 1",
    "Unreadable 1 file",
  ]);

  await row(page, "b.txt").click();
  await finding(page).getByText("The model's quote, which is not in the file").waitFor();
  await row(page, "locked.pdf").click();
  await page.getByText("its password is not kept").waitFor();
  await row(page, "terms.xlsx").click();
  const sheet = page.getByRole("region", { name: "The sheet" });
  await soon(() => sheet.locator("tr").allTextContents()).toEqual([
    "AB",
    "1TermValue",
    "3Notice periodTwo weeks",
  ]);
  expect(await sheet.locator("mark").textContent()).toBe("Two weeks");
  expect(await accessibilityFaults(page)).toEqual([]);
  await button(page, "What was sent").click();
  const sent = await page.getByRole("region", { name: "Request" }).locator("pre").textContent();
  expect(sent).toContain(model.calls.find(({ file }) => file === "terms.xlsx").text);
});

browserTest("a folder's conflict leads to each of its files, and a person settles it", async () => {
  const page = await openAsk(await startModel({ window: 3000 }));
  const filler = "Filler words go on and on here.\n\n".repeat(250);
  await page.getByLabel("One row for").selectOption("folders");
  await read(page, {
    "acme.zip": zipOf({
      "a.txt": `The notice period is 30 days.\n\n${filler}`,
      "b.txt": `${filler}The notice period is 60 days.`,
      "c.pdf": "%PDF-1.7 and no more",
    }),
  });
  await run(page);
  await page.getByRole("button", { name: /^Review/ }).click();
  await finding(page).getByRole("list", { name: "Not read" }).getByText("c.pdf").waitFor();
  await finding(page).getByRole("button", { name: "60 days" }).click();
  await page.locator("mark").getByText("60 days").waitFor();
  expect(await field(page, "File").locator(":checked").textContent()).toBe("acme.zip/b.txt");
  await button(page, "Use this answer").last().click();
  await soon(() => row(page, "acme.zip").textContent()).toBe("60 daysCorrected");
});

browserTest("on a phone, a stopped run keeps its limit, and Close stays in view", async () => {
  const long = "The notice period is as follows. ".repeat(80);
  const model = await startModel({ respond: () => ({ claims: [{ quotes: [], answer: long }] }) });
  const { url } = await serverForTest({ ATTACHE_UPSTREAM_URL: model.url });
  const page = await openPage(`${url}/#/ask`, { viewport: { width: 360, height: 640 } });
  await read(page, { "a.txt": long });
  await field(page, "Spending limit, in dollars").fill("0.0001");
  await button(page, "Run").click();
  await page.getByText("Stopped", { exact: true }).waitFor();
  await page.reload();
  expect(await field(page, "Spending limit, in dollars").inputValue()).toBe("0.0001");
  await field(page, "Spending limit, in dollars").fill("");
  await run(page);

  await row(page, "a.txt").click();
  await page.getByRole("region", { name: "The file's text" }).scrollIntoViewIfNeeded();
  expect((await button(page, "Close").boundingBox()).y).toSatisfy((y) => y >= 0 && y < 60);
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "n", "A", "Enter");
  await finding(page).locator(".note").waitFor();
  await soon(() => page.locator(".review-form").count()).toBe(0);
  await press(page, "c");
  await button(page, "Close").click();
  await soon(() => focused(page)).toMatch(/Confirmed$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

browserTest("with no upstream, folders and typed questions end in a ZIP for collect", async () => {
  const root = await newFolder();
  const folder = join(root, "deals");
  for (const name of ["old", "new"]) await mkdir(join(folder, name), { recursive: true });
  for (const path of ["new/a.txt", "new/b.txt", "old/a.txt", ".DS_Store"])
    await writeFile(join(folder, path), path);
  const { url } = await serverForTest({ ATTACHE_BATCH_TTL: "600" });
  const page = await openPage(`${url}/#/ask`, { viewport: { width: 360, height: 700 } });
  await page.getByText("ATTACHE_UPSTREAM_URL").waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 150, data });
  await button(page, "Remove deals/old/a.txt").waitFor();
  await button(page, "Remove all").click();
  const choose = async (name, files) => {
    const choosing = page.waitForEvent("filechooser");
    await button(page, name).click();
    await (await choosing).setFiles(files);
  };
  await choose("Choose a folder", folder);
  await page.getByLabel("One row for").selectOption("folders");

  await field(page, "Question 1").pressSequentially("Fee?\nfee?");
  await page.getByText("This repeats question 1").waitFor();
  const csv = (text) => ({ name: "q.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await choose("Load from a file", csv("question;type\nDue?;day"));
  await page.getByRole("alert").getByText("Row 2").waitFor();
  await choose("Load from a file", csv("name;question;type\nDue;When is it due?;date"));
  await field(page, "Type of question 3").selectOption("choice");
  await page.getByLabel("Choices, one a line").fill("Now\nLater");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(JSON.parse(await downloadBy(page, "Save to a file"))).toEqual([
    { question: "Fee?" },
    { name: "Due", question: "When is it due?", type: "choice", choices: ["Now", "Later"] },
  ]);

  await page.getByRole("combobox", { name: "Target" }).selectOption("anthropic");
  await button(page, "Read the files").click();
  await page.getByText(/^About \$.* at batch prices/).waitFor();
  await soon(() => names(page)).toEqual(["new", "old"]);
  const zip = unzipSync(Buffer.from(await downloadBy(page, "All as a ZIP", "base64"), "base64"));
  expect(Object.keys(zip)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^batch\/anthropic/), "batch/asked.json"]),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await page.clock.setFixedTime(Date.now() + 500_000);
  await page.getByText(/This is erased in 1 minute/).waitFor();
  await page.getByRole("link", { name: "All tables" }).click();
  await page.getByRole("link", { name: "Erased in 1 minute" }).waitFor();
  await button(page, "Fill in a sample").click();
  await soon(() => field(page, "Name of question 4").inputValue()).toBe("Law");
  expect(await field(page, "Question 1").inputValue()).toBe("Fee?");
});

browserTest(
  "a large grid outlasts Cancel and a restart, and draws only the rows in view",
  async () => {
    const model = await startModel();
    const [port] = await freePorts(1);
    const settings = {
      ATTACHE_UPSTREAM_URL: model.url,
      ATTACHE_PORT: String(port),
      ATTACHE_DATA_DIR: await newFolder(),
    };
    const first = await startTestServer(settings);
    const page = await openPage(`${first.url}/#/ask`);
    // Cancelled from here, since a click could come after the last file was read.
    await page.route(
      "**/v1/batches/*",
      async (route) => {
        await fetch(`${route.request().url()}/cancel`, { method: "POST" });
        await route.continue();
      },
      { times: 1 },
    );
    const texts = Array.from({ length: 50 }, (_, at) => [
      `n${at}.txt`,
      `The notice period is ${at} days.`,
    ]);
    await read(page, { "room.zip": zipOf(Object.fromEntries(texts)) });
    await run(page);
    await button(page, "Verified 50").waitFor();
    expect(await page.locator("td .cell").count()).toBeLessThan(30);
    await page.locator("tbody .cell").first().focus();
    await press(page, "End", "ArrowRight", "c");
    await button(page, "Confirmed 1").waitFor();

    await page.getByRole("link", { name: "Requests" }).click();
    await page
      .getByRole("region", { name: "Sent to the model" })
      .getByRole("listitem")
      .first()
      .waitFor();
    await first.close();
    await page.getByText("Reconnecting").waitFor();
    await page.goBack();
    await page.getByText("Opening the batch").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
    const { api } = await serverForTest(settings);
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    await button(page, "Confirmed 1").waitFor();

    await api.send("DELETE", `/v1/batches/${page.url().split("/").at(-1)}`);
    await page.getByRole("heading", { name: "Ask every file the same questions" }).waitFor();
  },
);
