import { entryOf, once } from "../../maps.ts";
import type { FileText, Range } from "../text/file-text.ts";
import { GAP, isDigit } from "../text/fold-text.ts";
import { foldedLive } from "../text/folded-file.ts";
import { isFurniture, LONE_LINE, PAGE_FOOT } from "../text/furniture.ts";
import { LIST_MARKER } from "../text/passage.ts";

const OPENING_UNITS = 8;

/** Up to six short lines, none of which carries a sentence on. */
const PAGE_HEAD = /(?:(?!\p{Ll}+ )[^\n]{1,200}(?:\n+|$)){0,6}/uy;
const RAISED_NOTE = /(?<!\d)<sup>[^<]{1,12}<\/sup>|(?<!\d)[¹²³⁰⁴-⁹]+/g;
const ITEM_NUMBER = new RegExp(`^${LIST_MARKER}`, "gm");
/** What is passed over may begin like what follows it in the quote, for this many units. */
const LIKENESS = 40;
const MOST_STEPS = 200;
const MOST_STARTS = 1000;

interface Gaps {
  /** From each position of the folded text, where a quote may go on. */
  jumps: Map<number, number[]>;
  /** Where a gap may lie within a sentence, and so within a quote's first letters. */
  interruptions: number[];
}

const gapsOf = once((file: FileText): Gaps => {
  const { text, starts, document } = file;
  const folded = foldedLive(file);
  const gaps: Gaps = { jumps: new Map(), interruptions: [] };
  function allow(start: number, end: number): number {
    const [from, to] = [folded.positionOf(start), folded.positionOf(end)];
    if (from < to) entryOf(gaps.jumps, from, () => []).push(to);
    return from;
  }
  for (const pattern of [RAISED_NOTE, ITEM_NUMBER, LONE_LINE]) {
    for (const { 0: found, index } of text.matchAll(pattern)) {
      if (pattern === LONE_LINE && !isFurniture(file, found)) continue;
      const position = allow(index, index + found.length);
      if (pattern !== ITEM_NUMBER) gaps.interruptions.push(position);
    }
  }
  for (const [at, section] of document.sections.entries()) {
    const before = document.sections[at - 1];
    if (section.kind !== "page" || !before || before.file !== section.file) continue;
    const start = starts[at] as number;
    const foot = Math.max(starts[at - 1] as number, start - PAGE_FOOT);
    for (const { index } of text.slice(foot, start).matchAll(/\n+/g))
      gaps.interruptions.push(allow(foot + index, start));
    PAGE_HEAD.lastIndex = 0;
    const head = PAGE_HEAD.exec(section.markdown)?.[0] ?? "";
    for (const { index } of head.matchAll(/\n+|$/g)) allow(start, start + index);
  }
  return gaps;
});

/** Finds a quote that leaves out a page's foot and head, a note's number or an item's. */
export function* matchOverGaps(file: FileText, wanted: string, from: number): Generator<Range[]> {
  const folded = foldedLive(file);
  const { text } = folded;
  const { jumps, interruptions } = gapsOf(file);
  let steps = 0;
  function follow(at: number, done: number): Range[] | undefined {
    let same = 0;
    while (done + same < wanted.length && text[at + same] === wanted[done + same]) same++;
    if (done + same === wanted.length) return [folded.rangeOf(at, at + same)];
    for (let kept = same; kept >= Math.max(done ? 0 : 1, same - LIKENESS); kept--) {
      const next = done + kept;
      if (isDigit(wanted.charCodeAt(next - 1)) && /[\d.,]/.test(wanted.charAt(next)) && kept > 0)
        continue;
      for (const to of jumps.get(at + kept) ?? []) {
        if (++steps > MOST_STEPS) return undefined;
        const rest = follow(to + Number(text[to] === GAP), next + Number(wanted[next] === GAP));
        if (rest) return kept > 0 ? [folded.rangeOf(at, at + kept), ...rest] : rest;
      }
    }
    return undefined;
  }
  function* starts(): Generator<number> {
    let count = 0;
    for (const at of folded.find(wanted.slice(0, OPENING_UNITS), from)) {
      if (++count > MOST_STARTS) break;
      yield at;
    }
    for (const end of interruptions) {
      for (let at = Math.max(0, end - OPENING_UNITS + 1); at < end; at++)
        if (text[at] === wanted[0] && wanted.startsWith(text.slice(at, end))) yield at;
    }
  }
  for (const at of starts()) {
    steps = 0;
    const ranges = follow(at, 0);
    if (ranges) yield ranges;
  }
}
