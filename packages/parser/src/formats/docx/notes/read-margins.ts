import type { Block } from "../../../model/blocks.ts";
import { linesOf } from "../../../model/inlines.ts";
import { plainText } from "../../../model/plain-text.ts";
import type { DocumentContext } from "../context.ts";
import { Story } from "../text/story.ts";
import { openPart, walkPart } from "../xml/walk-part.ts";

/** The headers or the footers under one label: each text once, and no bare page number. */
export async function readMargins(
  label: string,
  parts: string[],
  document: DocumentContext,
): Promise<Block[]> {
  const blockByText = new Map<string, Block>();
  for (const part of new Set(parts))
    await document.tally.tolerate(addMargin(part, document, blockByText));
  return blockByText.size > 0 ? [{ kind: "aside", label, blocks: [...blockByText.values()] }] : [];
}

async function addMargin(
  part: string,
  document: DocumentContext,
  blockByText: Map<string, Block>,
): Promise<void> {
  const context = { ...(await openPart(part, document)), isMargin: true };
  const story = new Story(context);
  await walkPart(part, context, (element) => story.add(element));
  const pageNumbers = new Set(story.fields.pageNumbers);
  for (const block of story.finish()) {
    const text = linesOf([block]).map(plainText).join("\n").trim();
    if (blockByText.has(text) || isPageNumber(text, pageNumbers)) continue;
    blockByText.set(
      text,
      block.kind === "heading" ? { kind: "paragraph", text: block.text } : block,
    );
  }
}

function isPageNumber(text: string, pageNumbers: ReadonlySet<string>): boolean {
  return text.match(/[\p{L}\p{N}]+/gu)?.every((word) => pageNumbers.has(word)) ?? false;
}
