import { chromium } from "playwright-core";
import { readToEnd } from "../../packages/parser/src/read-file.ts";
import { CHROMIUM } from "../find-chromium.ts";
import { parseOptions } from "../parse-options.ts";
import { type Comparison, compareCells } from "./compare-cells.ts";
import { generateDocument } from "./generate-document.ts";
import type { KnownDocument } from "./known-document.ts";
import { printWithChromium } from "./print-with-chromium.ts";
import { printWithLibreOffice } from "./print-with-libreoffice.ts";
import { printWithPdfkit } from "./print-with-pdfkit.ts";

export const PRODUCERS = ["pdfkit", "chromium", "writer", "calc"] as const;

export type Producer = (typeof PRODUCERS)[number];

export interface Printed {
  document: KnownDocument;
  bytes: Buffer;
}

export interface RoundTrip extends Comparison {
  markdown: string;
  warnings: string[];
}

export function documentFor(producer: Producer, seed: number): KnownDocument {
  const document = generateDocument(seed, producer === "pdfkit");
  if (producer === "chromium") return { ...document, losesCutText: document.look.cutsOff };
  if (producer !== "calc") return document;
  return {
    ...document,
    blocks: document.blocks.filter((block) => block.kind === "table" && !block.isPlain),
  };
}

async function printAll(producer: Producer, documents: KnownDocument[]): Promise<Buffer[]> {
  if (producer === "pdfkit") return Promise.all(documents.map(printWithPdfkit));
  if (producer === "writer") return printWithLibreOffice(documents, "text");
  if (producer === "calc") return printWithLibreOffice(documents, "spreadsheet");
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  try {
    const page = await browser.newPage();
    const files: Buffer[] = [];
    for (const document of documents) files.push(await printWithChromium(page, document));
    return files;
  } finally {
    await browser.close();
  }
}

/** The documents of these seeds, as PDFs. */
export async function printSeeds(producer: Producer, seeds: number[]): Promise<Printed[]> {
  const documents = seeds.map((seed) => documentFor(producer, seed));
  const files = await printAll(producer, documents);
  return documents.map((document, index) => ({ document, bytes: files[index] as Buffer }));
}

/** Parses a printed document with the default options, and compares the text with what was printed. */
export async function readBack({ document, bytes }: Printed): Promise<RoundTrip> {
  const { sections, warnings } = await readToEnd(bytes, parseOptions());
  const pages = sections.map(({ markdown }) => markdown);
  const codes = warnings.map(({ code }) => code);
  return { ...compareCells(document, pages), markdown: pages.join("\n\n"), warnings: codes };
}

export function describeMisses({ seed, kind, look }: KnownDocument, trip: RoundTrip): string {
  const lines = trip.misses.flatMap(({ expected, got }) => [
    `  expected: ${expected}`,
    `       got: ${got || "(not found)"}`,
  ]);
  const warnings = trip.warnings.join(", ") || "no warning";
  return [
    `Seed ${seed}, ${kind}, rules: ${look.rules}, cells at the ${look.verticalAlign}; ${warnings}`,
    ...lines,
  ].join("\n");
}
