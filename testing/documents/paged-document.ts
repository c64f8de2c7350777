import type { Document } from "../../packages/protocol/src/index.ts";

/** A Document with these pages, and no index of their blocks. */
export function pagedDocument(...pages: string[]): Document {
  const sections = pages.map((markdown, at) => ({
    kind: "page" as const,
    number: at + 1,
    markdown,
    tokens: 9,
  }));
  return { format: "pdf", sections, warnings: [] };
}
