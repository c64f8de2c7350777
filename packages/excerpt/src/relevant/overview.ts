import type { Document } from "@attache/protocol/core";
import { estimateOf, type SizedSpan } from "../pieces/piece.ts";
import { outlineOf } from "../structure/outline.ts";
import { isSelected, sectionAt, type View } from "../view.ts";

/** The outline's share of the tokens of an overview. The samples have the rest. */
const OUTLINE_SHARE = 1 / 3;
/** What a marker and a note of omission cost, for each passage that stands apart. */
export const FRAME_TOKENS = 24;
/** A sample is a few sentences at least. */
const SAMPLES = { count: 24, leastTokens: 100 };

/** How much of each passage an overview of this many tokens shows. */
export function sampleTokens(tokens: number): number {
  return Math.max(SAMPLES.leastTokens, tokens / SAMPLES.count);
}

/** The numbers below `length`, in an order whose every beginning is spread over all of them. */
export function spreadOrder(length: number): number[] {
  const order = new Set(length > 0 ? [0, length - 1] : []);
  for (let parts = 2; order.size < length; parts *= 2) {
    for (let part = 1; part < parts; part += 2) order.add(Math.floor((part * length) / parts));
  }
  return [...order];
}

/** The headings for an overview of this many tokens: the top levels, and a spread of the next. */
export function outlineWithin(document: Document, selection: View, tokens: number): SizedSpan[] {
  const headings = outlineOf(document).headings.filter(({ span }) =>
    isSelected(selection, span[0]),
  );
  const spread = spreadOrder(headings.length).flatMap((at) => headings[at] ?? []);
  let left = tokens * OUTLINE_SHARE;
  return spread
    .sort((first, second) => first.level - second.level)
    .map(({ span: [section, start, end] }) => {
      return { section, start, end, tokens: estimateOf(sectionAt(document, section), end - start) };
    })
    .filter((heading) => {
      left -= heading.tokens + FRAME_TOKENS;
      return left >= 0;
    });
}
