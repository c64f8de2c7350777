import { shownSpans, termsOf, type View } from "@attache/excerpt";
import {
  type FileText,
  lineAt,
  mergeRanges,
  overlaps,
  type Range,
  sectionAt,
  touches,
} from "../text/file-text.ts";
import { headerOf } from "../text/headings.ts";
import { sentenceAt } from "../text/passage.ts";
import { rowAt } from "../text/rows.ts";
import type { Match } from "./find-quote.ts";

/** The words above a quote count for this much of those in its own sentence. */
const CONTEXT_WEIGHT = 0.5;
const CONTEXT_REACH = 300;

/** What a call showed of a file, in order. */
export function shownRanges({ document, starts, text }: FileText, view: View): Range[] {
  if (!view.passages && !view.cut && !view.selected) return [[0, text.length]];
  return mergeRanges(
    shownSpans(document, view).map(([section, start, end]): Range => {
      const offset = starts[section] ?? 0;
      return [offset + start, offset + end];
    }),
  );
}

export function isShown(shown: Range[], match: Match): boolean {
  return match.some((range) => touches(shown, range));
}

/** How well a place fits a question: by its sentence, then by what stands above that. */
export function fitOf(file: FileText, match: Match, terms: number[], beside: Range[] = []): number {
  const [start, end] = match[0] as Range;
  const sentence: Range = [sentenceAt(file, start)[0], Math.max(end, sentenceAt(file, end - 1)[1])];
  const row = rowAt(file, start);
  const header = row && headerOf(file, row);
  const top = header?.range[0] ?? sentence[0];
  const before = file.text.slice(Math.max(0, top - CONTEXT_REACH), header?.range[1] ?? top);
  const lead = before.replace(/^[\s\S]*(?=\n#)/, "");
  const above = [lead, headingAbove(file, top), sectionAt(file, start).file];
  const shared = (text: string) =>
    new Set(termsOf(text).filter((term) => terms.includes(term))).size;
  const own = file.text.slice(...sentence);
  const isWhole = !/[\p{L}\p{N}]/u.test(file.text.slice(sentence[0], start));
  const isBeside = beside.some((range) => overlaps(range, sentence));
  return (
    shared(own) * (1 - CONTEXT_WEIGHT) +
    shared(`${own} ${above.join(" ")}`) * CONTEXT_WEIGHT +
    Number(isWhole) / 4 +
    Number(isBeside)
  );
}

function headingAbove(file: FileText, offset: number): string {
  const from = Math.max(0, offset - 20 * CONTEXT_REACH);
  const at = file.text.slice(from, offset).lastIndexOf("\n#");
  return at < 0 ? "" : file.text.slice(...lineAt(file, from + at + 1));
}
