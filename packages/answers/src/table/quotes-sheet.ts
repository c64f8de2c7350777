import type { Answer, Finding } from "@attache/protocol";
import { groupBy } from "../maps.ts";
import { answersIn, cellValueOf, type Lines } from "./cells.ts";
import { DETAIL_COLUMNS, detailRow, findingsOf } from "./details.ts";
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

export const cellsOf = (values: Cell["value"][], titles: readonly string[]): Cell[] =>
  values.map((value, at) => (titles[at] === "status" ? { value, look: String(value) } : { value }));

/** The entries of a list under the item that each is about. */
export const byItem = <Entry extends { item?: number }>(entries: Entry[] = []) =>
  groupBy(entries, ({ item }) => item);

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
    for await (const [line] of answersIn(lines))
      for (const finding of quoteRowsOf(line))
        yield cellsOf(detailRow(line, finding, cellValueOf), DETAIL_COLUMNS);
  }
  return { name: QUOTES, columns: columnsOf(DETAIL_COLUMNS), rows: rows() };
}
