// Fills a large table in the built product, and gives the browser's CPU time for each action in it.
import { Command } from "commander";
import { zipOf } from "../documents/office-zip.ts";
import { startStandInModel } from "../stand-in-model/start-stand-in-model.ts";
import { wholeNumber } from "./trial-command.ts";
import { runTable, withWebPage } from "./with-web-page.ts";

const QUESTIONS = 20;
const REPEATS = 10;

const { rows } = new Command("npx tsx testing/trials/large-grid.ts")
  .option("--rows <count>", `how many files are asked ${QUESTIONS} questions`, wholeNumber, 5000)
  .parse()
  .opts<{ rows: number }>();

const terms = Array.from({ length: QUESTIONS }, (_, at) => `term${at + 10}`);
const textOf = (row: number) =>
  terms.map((term, at) => `The ${term} is ${(row * 7919 + at) % 1000} days.`).join("\n\n");
const files = Array.from({ length: rows }, (_, row) => [`${row}.txt`, textOf(row)]);
const model = await startStandInModel({
  answer: (question) => (question.includes("term12") ? { quotes: [], answer: "Never" } : undefined),
});

await withWebPage(model.url, { viewport: { width: 1400, height: 900 } }, async (page) => {
  const buffer = Buffer.from(zipOf(Object.fromEntries(files)));
  await page.setInputFiles("input[type=file]:visible", { name: "room.zip", mimeType: "", buffer });
  const first = page.getByLabel("Question 1", { exact: true });
  await first.pressSequentially(terms.map((term) => `What is the ${term}?`).join("\n"));
  await runTable(page);

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  async function cpuMs(): Promise<number> {
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0);
  }
  async function measure(name: string, action: () => Promise<unknown>, times = REPEATS) {
    const before = await cpuMs();
    let after = before;
    for (let done = 0; done < times; done++) after = await action().then(cpuMs);
    console.log(`${name}: ${Math.round((after - before) / times)} ms`);
  }

  const verified = (rows * (QUESTIONS - 1)).toLocaleString("en");
  const loaded = () => page.locator(".filters").getByText(verified).waitFor();
  const table = page.url();
  await page.getByRole("link", { name: "All tables" }).click();
  await measure("Open the table", () => page.goto(table).then(loaded), 1);
  await page.locator("tbody .cell").first().focus();
  await measure("Arrow key", () => page.keyboard.press("ArrowDown"));
  await measure("Page Down", () => page.keyboard.press("PageDown"));
  await measure("Sort", () => page.locator("thead .cell").nth(1).dispatchEvent("click"));
  await measure("Filter", () => page.locator(".filters button").first().dispatchEvent("click"));
  await page.locator(".cell[tabindex='0']").focus();
  await measure("Next, and confirm", async () => {
    for (const key of ["j", "c"]) await page.keyboard.press(key);
  });
}).finally(model.close);
