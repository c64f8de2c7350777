import { boundsOf, byLeft, byTop, splitAtGaps } from "../box.ts";
import { flatten, gather, runsOf } from "../sequences.ts";
import type { Block, TextBlock } from "./blocks.ts";
import { lineOf } from "./lines.ts";

const isOneLine = (block: Block): block is TextBlock =>
  block.kind === "text" && block.lines.length === 1;

/** A label and its value, or a title and its page number, stay on one line. */
function joinLevelLines(blocks: TextBlock[]): TextBlock {
  const spans = gather(blocks, (block) => gather(block.lines, (line) => line.spans));
  return { kind: "text", ...boundsOf(blocks), lines: [lineOf(spans)], isLoose: true };
}

/** Whether two bands are the upper and lower parts of the same columns of paragraphs. */
function continuesColumns(upper: Block[], lower: Block[]): boolean {
  const columns = splitAtGaps([...upper, ...lower], "x");
  const holdsParagraph = (column: Block[]): boolean => !column.every(isOneLine);
  return columns.length > 1 && splitAtGaps(upper, "x").length > 1 && columns.every(holdsParagraph);
}

/** Reading order by cutting along blank strips: into bands first, then into columns. */
export function orderBlocks(blocks: Block[]): Block[] {
  if (blocks.length <= 1) return blocks;
  const bands = runsOf(splitAtGaps(blocks, "y", -1), (_, band, run) =>
    continuesColumns(flatten(run), band),
  );
  if (bands.length > 1) return gather(bands, (run) => orderBlocks(flatten(run)));
  const columns = splitAtGaps(blocks, "x");
  if (columns.length === blocks.length && blocks.every(isOneLine)) {
    return [joinLevelLines(blocks.toSorted(byLeft))];
  }
  return columns.length > 1 ? gather(columns, orderBlocks) : blocks.toSorted(byTop);
}
