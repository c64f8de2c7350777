import type { Block, Inline } from "../../model/blocks.ts";
import { firstIndex } from "../../sequences.ts";
import { LINE_END_HYPHEN } from "./join-wrapped.ts";
import { mapText } from "./to-inline.ts";

/** How a file spells its words, outside its headings. */
export interface Spelling {
  texts: string[];
  /** The first word, in lower case, that is not before this one in the alphabet. */
  from(start: string): string;
  has(word: string): boolean;
}

export function mapInlines(block: Block, change: (text: string) => string): void {
  if (block.kind === "paragraph" || block.kind === "item" || block.kind === "heading") {
    block.text = mapText(block.text, change);
  } else if (block.kind === "table") {
    for (const row of block.rows as Inline[][]) {
      row.forEach((cell, at) => {
        if (typeof cell === "string" || Array.isArray(cell)) row[at] = mapText(cell, change);
      });
    }
  }
}

export function textsOf(blocks: Block[]): string[] {
  const texts: string[] = [];
  for (const block of blocks) mapInlines(block, (text) => texts[texts.push(text) - 1] as string);
  return texts;
}

export function spellingOf(blocks: Block[]): Spelling {
  const texts = textsOf(blocks.filter(({ kind }) => kind !== "heading"));
  let words: string[] | undefined;
  const listWords = (): string[] => {
    // Parting at spaces first leaves few words for the slower pattern.
    const tokens = [...new Set(texts.join(" ").split(" "))].join(" ").toLowerCase();
    return [...new Set(tokens.match(new RegExp(`[\\p{L}${LINE_END_HYPHEN}-]+`, "gu")))].sort();
  };
  const from = (start: string): string => {
    words ??= listWords();
    return words[firstIndex(words, (word) => word >= start)] ?? "";
  };
  return { texts, from, has: (word) => from(word) === word };
}
