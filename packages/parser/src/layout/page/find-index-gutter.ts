import { count, gather, runsOf } from "../../sequences.ts";
import { boundsOf, byTop, splitAtGaps } from "../box.ts";
import { type Line, mergeLines, type Row } from "../text/lines.ts";
import type { Gutter } from "./find-gutter.ts";

const PAGES = /^\d{1,4}\w?(?:[-–, ]+\d{1,4}\w?)*,?$/;
const ENTRY = /\p{L}[)”"’]?(?:,| ?\.[. ]+)? \d{1,4}\w?(?:[-–, ]+\d{1,4}\w?)*$/u;
const FEWEST_ENTRIES = 4;
/** The share of a column's lines that are entries, and of those that are in alphabetical order. */
const MOST = { entries: 0.6, sorted: 0.8 };

const termOf = ({ text }: Line): string => text.toLowerCase().replace(/^\P{L}+|[\d\s,.–-]+$/gu, "");

/** A column's main terms, if they are in alphabetical order. Indented ones start it afresh. */
function sortedTerms(column: Line[]): string[] | undefined {
  const { left } = boundsOf(column);
  const terms = column
    .filter((line) => line.left < left + 2)
    .sort(byTop)
    .map(termOf);
  const rising = count(terms, (term, at) => at > 0 && term > (terms[at - 1] ?? ""));
  return column.length >= FEWEST_ENTRIES && rising >= Math.max(1, MOST.sorted * (terms.length - 1))
    ? terms
    : undefined;
}

/** The blank between the first two columns of an index, whose alphabet runs on from one to the next. */
export function findIndexGutter(rows: Row[]): Gutter | undefined {
  const hasEntries = ({ lines }: Row): boolean =>
    lines.length > 1 &&
    count(lines, ({ isValue }) => !isValue) > 1 &&
    /\d\w?$/.test(lines.at(-1)?.text ?? "");
  if (count(rows, hasEntries) < 2) return undefined;
  const lines = gather(rows, (row) =>
    runsOf(row.lines, (_, line, run) => run.length === 1 && PAGES.test(line.text)).map(mergeLines),
  );
  const entries = lines.filter(({ text }) => ENTRY.test(text));
  const [left = [], right = []] = splitAtGaps(entries, "x");
  const [first, second] = [sortedTerms(left), sortedTerms(right)];
  if (!first || !second || (first.at(-1) ?? "") > (second[0] ?? "")) return undefined;
  const x = boundsOf(right).left - 2;
  const { top, bottom } = boundsOf(entries);
  const beside = lines.filter((line) => line.bottom > top && line.top < bottom);
  if (entries.length < MOST.entries * beside.length) return undefined;
  if (beside.some((line) => line.left < x && line.right > x)) return undefined;
  // A letter heads each column, above its first entry.
  const letters = lines.filter(({ text }) => /^\p{Lu}$/u.test(text));
  return { x, top: Math.min(top, boundsOf(letters).top), bottom };
}
