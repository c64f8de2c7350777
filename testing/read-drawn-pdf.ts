import { finishContent } from "../packages/parser/src/finish-content.ts";
import { readPdf } from "../packages/parser/src/formats/pdf/read-pdf.ts";
import type { ReaderInput, Reading } from "../packages/parser/src/reading.ts";
import { drawPdf, type Pen } from "./documents/pdf.ts";
import { readerInput } from "./reader-input.ts";

export const PARAGRAPH =
  "The parties agree that the supplier delivers the goods within thirty days of each order, and " +
  "that the buyer pays for them within sixty days of delivery unless a fault has been reported.";

/** What the PDF reader and the writer make of a file. */
export async function readWrittenPdf(input: ReaderInput): Promise<Reading> {
  return finishContent(await readPdf(input), input.bytes, input);
}

/** The Markdown that the PDF reader gives for one drawn page. */
export async function markdownOfPage(
  draw: (pen: Pen) => unknown,
  options?: PDFKit.PDFDocumentOptions,
): Promise<string | undefined> {
  const { sections } = await readWrittenPdf(readerInput(await drawPdf([draw], options), "pdf"));
  return sections[0]?.markdown;
}

/** The pipe table that the rows should come out as. */
export function pipeTable([header = [], ...rows]: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`.replaceAll("  ", " ")).join("\n");
}
