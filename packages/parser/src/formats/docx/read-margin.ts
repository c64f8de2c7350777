import { type Block, toCellText } from "./blocks.ts";
import type { DocumentContext } from "./context.ts";
import { Story } from "./story.ts";
import { openPart, walkPart } from "./walk-part.ts";

/** A header's or footer's blocks, less those in `seen` and any bare page number. */
export async function readMargin(
  part: string,
  document: DocumentContext,
  seen: Set<string>,
): Promise<Block[]> {
  const context = await openPart(part, document);
  const story = new Story(context);
  await walkPart(part, context, (element) => story.add(element));
  const blocks: Block[] = [];
  const pageNumbers = new Set(story.fields.pageNumbers);
  for (const block of story.finish()) {
    const text = toCellText([block]);
    if (seen.has(text) || isPageNumber(text, pageNumbers)) continue;
    seen.add(text);
    blocks.push(block.kind === "heading" ? { kind: "paragraph", text } : block);
  }
  return blocks;
}

function isPageNumber(text: string, pageNumbers: ReadonlySet<string>): boolean {
  return text.match(/[\p{L}\p{N}]+/gu)?.every((word) => pageNumbers.has(word)) ?? false;
}
