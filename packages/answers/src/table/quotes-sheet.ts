import type { Answer, Finding } from "@attache/protocol";
import { answersIn, cellValueOf, type Lines, stateOf } from "./cells.ts";
import { DETAIL_COLUMNS, detailRow, findingsOf } from "./details.ts";
import { lookOf } from "./looks.ts";
import type { Cell, Sheet } from "./worksheet.ts";

export const QUOTES = "Quotes";

const WIDTHS: Record<string, number> = {
  file: 30,
  question: 36,
  answer: 30,
  quote: 60,
  location: 26,
  note: 44,
  evidence: 70,
  suggested: 60,
  unread: 44,
};

export const columnsOf = (titles: readonly string[]): Sheet["columns"] =>
  titles.map((title) => ({ title, width: WIDTHS[title] ?? 18 }));

/** The entries of a list under the item that each is about. */
export function byItem<Entry extends { item?: number }>(
  entries: Entry[] = [],
): Map<number | undefined, Entry[]> {
  const groups = new Map<number | undefined, Entry[]>();
  for (const entry of entries)
    groups.get(entry.item)?.push(entry) ?? groups.set(entry.item, [entry]);
  return groups;
}

/** A finding for each quote, with its own item of a list. Records have theirs on their own sheet. */
export function quoteRowsOf(line: Answer): Finding[] {
  return findingsOf(line).flatMap((finding): Finding[] => {
    const { answer, evidence = [] } = finding;
    if (line.type === "records") return [{ ...finding, evidence: evidence.slice(0, 1) }];
    if (evidence.length < 2) return [finding];
    const doubts = byItem(finding.doubts);
    const quoted = byItem(evidence);
    const unquoted = [...doubts].flatMap(([item, own]) =>
      quoted.has(item) || item === undefined ? [] : own,
    );
    return evidence.map((each, at) => ({
      ...finding,
      answer: Array.isArray(answer) && each.item !== undefined ? answer[each.item] : answer,
      quote: each.quote,
      location: each.location,
      evidence: [each],
      doubts: [
        ...((each.item !== undefined && doubts.get(each.item)) || []),
        ...(doubts.get(undefined) ?? []),
        ...(at === 0 ? unquoted : []),
      ],
    }));
  });
}

export function quotesSheet(lines: Lines): Sheet {
  async function* rows(): AsyncGenerator<Cell[]> {
    for await (const [line] of answersIn(lines)) {
      const look = lookOf(stateOf(line));
      for (const finding of quoteRowsOf(line))
        yield detailRow(line, finding, cellValueOf).map((value, at) =>
          DETAIL_COLUMNS[at] === "status" ? { value, look } : { value },
        );
    }
  }
  return { name: QUOTES, columns: columnsOf(DETAIL_COLUMNS), rows: rows() };
}
