import { readFile, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { Command } from "commander";
import { wholeNumber } from "../trials/trial-command.ts";
import { drawLayout } from "./draw-layout.ts";

const command = new Command("npm run draw-layout --")
  .description("Draws a page of a PDF with its blocks and tables, and names the rule behind each.")
  .argument("<file>", "a PDF")
  .argument("[page]", "the page's number", wholeNumber, 1)
  .option("--out <file>", "where to save the picture (default: NAME-PAGE.png)")
  .parse();
const [file, page] = command.processedArgs as [string, number];
const { out = `${basename(file, ".pdf")}-${page}.png` } = command.opts<{ out?: string }>();

try {
  const { png, lines } = await drawLayout(await readFile(file), page);
  await writeFile(out, png);
  console.log([...lines, `The picture is ${out}.`].join("\n"));
} catch (error) {
  command.error((error as Error).message);
}
// OCR's engine would keep the process alive.
process.exit(0);
