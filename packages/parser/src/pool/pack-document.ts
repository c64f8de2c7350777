import type { Document, Section } from "@attache/protocol/core";
import { hasTransientLoss } from "../ocr/apply-scans.ts";
import type { ParseOptions, Reading, ReadSection } from "../reading.ts";
import { sum } from "../sequences.ts";

const LONG_TEXT = 1_000_000;

/** A finished Document as it leaves its parser, with all that is needed to store it unread. */
export interface PackedDocument {
  json: Buffer;
  format: string;
  /** The estimate of its whole text. */
  tokens: number;
  /** Whether `pages` left something out, so that it serves no other selection. */
  isPartial?: boolean;
  /** Whether a timeout or a crash cost it something that another try may read. */
  hasTransientLoss: boolean;
}

export const loadEstimator = () => import("@attache/tokens/estimate");

/** A section with its estimate, which its blocks share by their length. */
function withTokens(section: ReadSection, markdown: string, tokens: number): Section {
  const perCharacter = tokens / markdown.length;
  for (const block of section.blocks ?? []) {
    block.tokens = Math.ceil((block.end - block.start) * perCharacter);
  }
  return Object.assign(section, { markdown, tokens });
}

/** For a reading that has no scans left. It uses the reading up. */
export async function packDocument(
  { isPartial, ...reading }: Reading,
  { skipsTokens, limits }: ParseOptions,
): Promise<PackedDocument> {
  // Half a surrogate pair makes JSON that providers refuse.
  const texts = reading.sections.map(({ markdown }) => markdown.toWellFormed());
  // Its JSON needs room under the cap, and V8 would leave the reader's garbage until it is too late.
  const isLong = sum(texts, ({ length }) => length) > LONG_TEXT;
  if (isLong && process.memoryUsage.rss() > limits.parseMemoryBytes / 2) globalThis.gc?.();
  const estimates = skipsTokens ? [] : (await loadEstimator()).estimateTokens(texts);
  const sections = reading.sections.map((section, index) =>
    withTokens(section, texts[index] ?? "", estimates[index] ?? 0),
  );
  return {
    json: Buffer.from(JSON.stringify({ ...reading, sections } satisfies Document)),
    format: reading.format,
    tokens: sum(sections, ({ tokens }) => tokens),
    isPartial,
    hasTransientLoss: hasTransientLoss(reading),
  };
}
