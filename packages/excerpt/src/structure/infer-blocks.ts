import type { IndexedBlock, Section } from "@attache/protocol/core";

/** A heading's line, or lines up to a blank one. */
const BLOCK = /^(#{1,6}) (.*)|^.*\S.*(?:\r?\n.*\S.*)*/gm;
const TABLE_HEADER = /^\|.*\r?\n\| ?:?-+:? ?\|[ :|-]*$/my;

/** An index for a section that came without one: from an old store, or made by a caller. */
export function inferBlocks({ markdown, tokens }: Section): IndexedBlock[] {
  return Array.from(markdown.matchAll(BLOCK), ({ 0: text, 1: hashes, 2: title, index: start }) => {
    const share = Math.ceil((tokens * text.length) / markdown.length);
    const place = { start, end: start + text.length, tokens: share };
    if (hashes) return { kind: "heading", ...place, level: hashes.length, title: title?.trim() };
    TABLE_HEADER.lastIndex = 0;
    const headerLength = TABLE_HEADER.exec(text)?.[0].length;
    return headerLength
      ? { kind: "table", ...place, headerLength }
      : { kind: "paragraph", ...place };
  });
}
