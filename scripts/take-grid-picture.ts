// Makes docs/grid.png from the built product: `npx tsx scripts/take-grid-picture.ts --help`.
import { join } from "node:path";
import { Command } from "commander";
import { answerContracts } from "../testing/stand-in-model/answer-contracts.ts";
import { startStandInModel } from "../testing/stand-in-model/start-stand-in-model.ts";
import { runTable, withWebPage } from "../testing/trials/with-web-page.ts";

const WINDOW = { viewport: { width: 1360, height: 870 }, deviceScaleFactor: 1.5 };

const flags = new Command("npx tsx scripts/take-grid-picture.ts")
  .description("Asks the sample's questions in the web page, and opens the first doubtful answer.")
  .option("--upstream <url>", "a model server (default: a stand-in with scripted replies)")
  .option("--model <name>", "one of its models (default: the first)")
  .option("--out <file>", "the picture", join(import.meta.dirname, "../docs/grid.png"))
  .parse()
  .opts<{ upstream?: string; model?: string; out: string }>();

const standIn = await startStandInModel({ models: ["scripted-stand-in"], answer: answerContracts });
await withWebPage(flags.upstream ?? standIn.url, WINDOW, async (page) => {
  await page.getByRole("button", { name: "Fill in a sample" }).click();
  if (flags.model) await page.getByRole("combobox", { name: "Model" }).selectOption(flags.model);
  await runTable(page);
  // Only a fresh page is sure to have the last answers.
  await page.reload();
  await page.locator("td[data-mark]").first().waitFor();
  const doubtful = page.locator("td[data-mark=unverified]");
  await ((await doubtful.count()) > 0 ? doubtful : page.locator("td")).first().click();
  await page.getByRole("img", { name: /^Page \d/ }).waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: flags.out });
}).finally(standIn.close);
