import type { IndexedBlock } from "@attache/protocol/core";
import type { Block, Inline, Picture, Verbatim } from "../blocks.ts";
import { plainText } from "../plain-text.ts";
import { codeBlock, comment, heading, labelled, listItem, note, paragraph } from "./blocks.ts";
import { withoutControlCodes } from "./control-codes.ts";
import { singleLine } from "./escape.ts";
import type { Ledger } from "./ledger.ts";
import { writeInline } from "./write-inline.ts";
import { writePicture } from "./write-picture.ts";
import { writeTable } from "./write-table.ts";

const PRIVATE_CODE = /[\ue000-\uf8ff]/;
const DEEPEST_QUOTE = 12;

type Written = Omit<IndexedBlock, "start" | "end" | "tokens"> & { markdown: string };

export interface WrittenBlocks {
  markdown: string;
  /** Their tokens are still 0. */
  blocks: IndexedBlock[];
}

/** The Markdown of blocks that follow each other, and where each of them stands in it. */
export function writeBlocks(blocks: Block[], ledger: Ledger): WrittenBlocks {
  const pieces: string[] = [];
  const index: IndexedBlock[] = [];
  let length = 0;
  let previous: Block | undefined;
  /** The depths of the items that the next one may belong to, so that no indent is skipped. */
  let depths: number[] = [];
  for (const block of blocks) {
    const parents = block.kind === "item" ? depths.filter((depth) => depth < block.depth) : [];
    const written = writeBlock(block, parents.length, ledger);
    const { markdown: unquoted, ...details } = guarded(written, ledger);
    if (unquoted === "") continue;
    const markdown = quoted(unquoted, block);
    if (block.kind !== "verbatim" && PRIVATE_CODE.test(markdown)) ledger.warn("unknown_symbols");
    depths = block.kind === "item" ? [...parents, block.depth] : [];
    const gap = gapBetween(previous, block);
    const start = length + gap.length;
    length = start + markdown.length;
    ledger.check(length);
    pieces.push(gap, markdown);
    previous = block;
    // A piece of a text file brings the empty lines that follow it.
    const end = block.kind === "verbatim" ? start + markdown.trimEnd().length : length;
    if (end === start) continue;
    const entry: IndexedBlock = Object.assign(details, { start, end, tokens: 0 });
    if (block.page) entry.page = block.page;
    if (block.endPage && block.endPage !== block.page) entry.endPage = block.endPage;
    if (block.boxes) entry.boxes = block.boxes;
    index.push(entry);
  }
  return { markdown: pieces.join(""), blocks: index };
}

/** Every block of every format passes here. */
function guarded(written: Written, ledger: Ledger): Written {
  const { title, headerLength } = written;
  const clean = (text: string): string => withoutControlCodes(text, ledger);
  const markdown = clean(written.markdown);
  if (markdown === written.markdown) return written;
  return {
    ...written,
    markdown,
    ...(title && { title: clean(title) }),
    ...(headerLength && { headerLength: clean(written.markdown.slice(0, headerLength)).length }),
  };
}

/** Tables and headings stay as they are, so that they can be cut and repeated like any other. */
function quoted(markdown: string, { kind, quoteDepth }: Block): string {
  if (!quoteDepth || kind === "table" || kind === "heading") return markdown;
  return markdown.replace(/^/gm, "> ".repeat(Math.min(quoteDepth, DEEPEST_QUOTE)));
}

function gapBetween(previous: Block | undefined, block: Block): string {
  if (!previous || (previous.kind === "verbatim" && block.kind === "verbatim")) return "";
  return previous.kind === "item" && block.kind === "item" ? "\n" : "\n\n";
}

function writeBlock(block: Block, depth: number, ledger: Ledger): Written {
  switch (block.kind) {
    case "heading": {
      const markdown = heading(block.level, writeInline(block.text, ledger));
      const title = singleLine(plainText(block.text));
      return { kind: "heading", markdown, level: block.level, title };
    }
    case "paragraph": {
      const picture = lonePicture(block.text);
      if (picture) return writeBlock(picture, depth, ledger);
      return { kind: "paragraph", markdown: paragraph(writeInline(block.text, ledger)) };
    }
    case "item": {
      const text = writeInline(block.text, ledger);
      // A number without text still counts, as other text may refer to it.
      const isEmpty = text.trim() === "" && (block.marker ?? "-") === "-";
      const markdown = isEmpty ? "" : listItem(depth, text, block.marker);
      return { kind: "item", markdown, level: depth + 1 };
    }
    case "code":
      return { kind: "code", markdown: codeBlock(block.text) };
    case "note":
      return {
        kind: "note",
        markdown: note(block.label, writeBlocks(block.blocks, ledger).markdown),
      };
    case "comment":
      return {
        kind: "note",
        markdown: comment({ ...block, text: writeInline(block.text, ledger) }),
      };
    case "aside": {
      const { markdown } = writeBlocks(block.blocks, ledger);
      return { kind: "note", markdown: labelled(singleLine(block.label), markdown) };
    }
    case "table":
      return { kind: "table", ...writeTable(block, ledger) };
    case "picture":
      return { kind: "picture", markdown: writePicture(block, ledger) };
    case "verbatim":
      return writeVerbatim(block);
  }
}

function lonePicture(inline: Inline): Picture | undefined {
  if (typeof inline === "string" || inline.length !== 1) return undefined;
  const [run] = inline;
  return run?.kind === "picture" && !run.hidden && !run.link ? run : undefined;
}

function writeVerbatim({ text, role }: Verbatim): Written {
  if (role?.kind !== "table") return { kind: "paragraph", ...role, markdown: text };
  const headerLength = /^.*\r?\n.*/.exec(text)?.[0].length ?? text.length;
  return { kind: "table", markdown: text, headerLength };
}
