import { byLeft, overlapX, overlapY } from "../../../layout/box.ts";
import type { PageContent, Span } from "../../../layout/page-content.ts";
import { count } from "../../../layout/sequences.ts";
import { replaceText } from "./replace-text.ts";

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether other text stands where the span does, and most of its words are not in that text. */
function isCovered(span: Span, found: Span[]): boolean {
  const there = found.filter((other) => overlapY(other, span) > 0 && overlapX(other, span) > 0);
  const level = there.filter(
    (other) => other.rotation !== 0 || overlapY(other, span) > 0.4 * span.style.size,
  );
  const letters = level
    .sort(byLeft)
    .flatMap((other) => wordsOf(other.text))
    .join("");
  const words = wordsOf(span.text);
  return there.length > 0 && count(words, (word) => !letters.includes(word)) > words.length / 2;
}

/** Adds the text that pdf.js found under a stamp or under a typed value. */
export function restoreCoveredText(page: PageContent, second: Span[]): PageContent {
  const covered = second.filter((span) => span.rotation === 0 && isCovered(span, page.spans));
  return { ...page, spans: [...page.spans, ...replaceText(page, covered).spans] };
}
