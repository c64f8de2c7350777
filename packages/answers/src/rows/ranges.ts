import { mergeRanges } from "../check/text/file-text.ts";

/** From one offset of a row's text up to another. Lists of them are in order, and do not overlap. */
export type Range = [start: number, end: number];

export function union(ranges: Range[]): Range[] {
  return mergeRanges(ranges.filter(([start, end]) => start < end));
}

export function intersect(left: Range[], right: Range[]): Range[] {
  const shared: Range[] = [];
  for (let [one, other] = [0, 0]; left[one] && right[other]; ) {
    const [a, b] = [left[one] as Range, right[other] as Range];
    const range: Range = [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
    if (range[0] < range[1]) shared.push(range);
    if (a[1] < b[1]) one++;
    else other++;
  }
  return shared;
}

export function subtract(from: Range[], taken: Range[]): Range[] {
  const starts = [...taken.map(([start]) => start), Infinity];
  const gaps = starts.map((end, at): Range => [taken[at - 1]?.[1] ?? 0, end]);
  return intersect(from, gaps);
}
