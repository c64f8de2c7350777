import {
  fitFiles,
  type Placement,
  passagesOf,
  renderBody,
  type Span,
  selectSections,
} from "@attache/excerpt";
import type { Document } from "@attache/protocol";
import {
  CURSOR_TOKENS,
  type Limit,
  moreFollows,
  readCursor,
  warningLine,
  withWarnings,
} from "./paging.ts";

export interface Reading {
  /** Changes with the file. */
  version: string;
  pages?: string | undefined;
  sheet?: string | undefined;
  cursor?: string | undefined;
}

/** More than any text has, so that only the next stretch of a long file is counted. */
const MOST_CHARACTERS_A_TOKEN = 10;

/** The spans that have text, from a section's offset on. */
function spansFrom(document: Document, spans: Span[], [section = 0, offset = 0]: number[]): Span[] {
  return spans.flatMap(([index, start, end]): Span[] => {
    const from = index === section ? Math.max(start, offset) : start;
    const text = index < section ? "" : (document.sections[index]?.markdown.slice(from, end) ?? "");
    return /\S/.test(text) ? [[index, from, end]] : [];
  });
}

function firstCharacters(spans: Span[], most: number): Span[] {
  let left = most;
  return spans.flatMap(([index, start, end]): Span[] => {
    const length = Math.min(left, end - start);
    left -= length;
    return length > 0 ? [[index, start, start + length]] : [];
  });
}

/** The selected text from a cursor on, ending at a block, under its headings and its table's header. */
export function readText(document: Document, reading: Reading, limit: Limit): Promise<string> {
  const { version, pages, sheet, cursor } = reading;
  const selectors = { pages, sheets: sheet === undefined ? undefined : [sheet] };
  const subject = [version, selectors];
  const { view, warnings } = selectSections(document, selectors, "path");
  const spans = spansFrom(document, passagesOf(document, view), readCursor(subject, cursor));
  const told = cursor ? [] : [...document.warnings, ...warnings].map((each) => warningLine(each));
  return withWarnings(told, limit, async ({ tokens, count }) => {
    const within = firstCharacters(spans, tokens * MOST_CHARACTERS_A_TOKEN);
    const file = { param: "path", name: undefined, document, ...selectors, within };
    const fitting = { spent: 0, perFile: tokens - CURSOR_TOKENS, overflow: "split" as const };
    const [[first]] = (await fitFiles([file], fitting, { count })) as [[Placement]];
    const [section = Infinity, , end = 0] = first.view.passages?.at(-1) ?? [];
    const text = renderBody(document, first.view);
    const isLast = spansFrom(document, spans, [section, end]).length === 0;
    return isLast ? text : `${text}\n\n${moreFollows(subject, [section, end])}`;
  });
}
