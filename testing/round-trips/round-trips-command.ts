import { randomInt } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { wholeNumber } from "../trials/trial-command.ts";
import { sumOf } from "./known-document.ts";
import {
  describeMisses,
  PRODUCERS,
  type Producer,
  printSeeds,
  type RoundTrip,
  readBack,
} from "./round-trip.ts";
import { toScan } from "./to-scan.ts";

/** The share of a PDF's cells that must be right. Scans are only reported. */
const TARGET = 0.995;

const command = new Command("npm run round-trips --")
  .description("Prints documents whose content is known, parses them, and compares cell by cell.")
  .addArgument(new Argument("[producer...]", "which producers (default: all)").choices(PRODUCERS))
  .option("--seed <number>", "the first seed (default: a fresh one)", wholeNumber)
  .option("--count <number>", "documents for each producer", wholeNumber, 100)
  .option("--scans", "read pictures of the pages, by OCR")
  .option("--keep <folder>", "where to save each document that came out wrong, and its text")
  .parse();
const {
  seed = randomInt(1, 2 ** 30),
  count,
  scans,
  keep,
} = command.opts<{ seed?: number; count: number; scans?: boolean; keep?: string }>();
const seeds = Array.from({ length: count }, (_, index) => seed + index);

function report(name: string, trips: RoundTrip[]): number {
  const total = (key: "cells" | "wrongCells" | "paragraphs" | "wrongParagraphs", some = trips) =>
    sumOf(some.map((trip) => trip[key]));
  const share = 1 - total("wrongCells") / total("cells");
  const unwarned = total(
    "wrongCells",
    trips.filter(({ warnings }) => warnings.length === 0),
  );
  console.log(
    `${name}: ${(100 * share).toFixed(2)}% of ${total("cells")} cells are right, and ${unwarned} are wrong with no warning. ` +
      `${total("wrongParagraphs")} of ${total("paragraphs")} paragraphs are wrong.`,
  );
  return share;
}

const byProducer = new Map<Producer, RoundTrip[]>();
if (keep) await mkdir(keep, { recursive: true });
for (const producer of command.args.length > 0 ? (command.args as Producer[]) : PRODUCERS) {
  const trips: RoundTrip[] = [];
  for (const { document, bytes: printed } of await printSeeds(producer, seeds)) {
    const bytes = scans ? await toScan(printed, document.seed) : printed;
    const trip = await readBack({ document, bytes });
    trips.push(trip);
    if (trip.misses.length === 0) continue;
    console.log(`${producer}: ${describeMisses(document, trip)}\n`);
    if (!keep) continue;
    await writeFile(join(keep, `${producer}-${document.seed}.pdf`), bytes);
    await writeFile(join(keep, `${producer}-${document.seed}.md`), trip.markdown);
  }
  byProducer.set(producer, trips);
}
console.log(`Seeds ${seed} to ${seeds.at(-1)}`);
for (const [producer, trips] of byProducer) report(producer, trips);
const share = report("all", [...byProducer.values()].flat());
// OCR's engine would keep the process alive.
process.exit(scans || share >= TARGET ? 0 : 1);
