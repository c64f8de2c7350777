import type { Section } from "@attache/protocol/core";
import type { ReadSection } from "../reading.ts";

/** A section with its estimate, which its blocks share by their length. */
export function withTokens(section: ReadSection, tokens: number): Section {
  const perCharacter = tokens / section.markdown.length;
  for (const block of section.blocks ?? []) {
    block.tokens = Math.ceil((block.end - block.start) * perCharacter);
  }
  return { ...section, tokens };
}
