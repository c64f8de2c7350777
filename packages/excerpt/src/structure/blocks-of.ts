import type { IndexedBlock, Section } from "@attache/protocol/core";
import { countBefore } from "./count-before.ts";
import { inferBlocks } from "./infer-blocks.ts";

const inferred = new WeakMap<Section, IndexedBlock[]>();

export function blocksOf(section: Section): IndexedBlock[] {
  if (section.blocks) return section.blocks;
  const blocks = inferred.get(section) ?? inferBlocks(section);
  inferred.set(section, blocks);
  return blocks;
}

/** The blocks that have text between the two offsets. */
export function blocksWithin(section: Section, start: number, end: number): IndexedBlock[] {
  const blocks = blocksOf(section);
  return blocks.slice(
    countBefore(blocks, (block) => block.end <= start),
    countBefore(blocks, (block) => block.start < end),
  );
}

/** The block that holds the character at `offset`. */
export function blockAt(section: Section, offset: number): IndexedBlock | undefined {
  return blocksWithin(section, offset, offset + 1)[0];
}
