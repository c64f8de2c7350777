import { count, gather, runsOf } from "../../sequences.ts";
import { type Box, byLeft } from "../box.ts";
import { baselineOf, isInNextCell, type Span, type Style } from "../page-content.ts";
import {
  isAmount,
  isCurrency,
  isFigureSuffix,
  isValue,
  isYearOrDate,
  opensWithCurrency,
} from "./figures.ts";
import { joinSpans, NARROWEST_SPACE } from "./join-spans.ts";

/** Spans that follow each other on one baseline. */
export interface Line extends Box {
  spans: Span[];
  text: string;
  /** That of its longest span. */
  style: Style;
  /** Whether it is a number or stands for one, raised marks aside. */
  isValue: boolean;
  /** A value that is data, and no year or date. */
  isFigure: boolean;
  isAmount: boolean;
}

/** All the text on one baseline, cut into lines at every gap too wide for a space. */
export interface Row extends Box {
  lines: Line[];
  size: number;
}

/** Gaps, in font sizes. A typewriter's space is 0.6; columns of figures may stand closer. */
const WIDEST_SPACE = 0.75;
const WIDEST_SPACE_BETWEEN_NUMBERS = 0.4;
const FIXED_SPACE = 0.6;
const WIDEST_JUSTIFIED_SPACE = 3;
/** In points: two spaces of one justified line differ by less. */
const EVEN_SPACES = 0.3;
/** How far a raised or lowered mark strays from its line, in the line's size and in its own. */
const BASELINE_SHIFT = { ofLarger: 0.47, ofSmaller: 0.75, ofMarked: 0.6 };
/** Type this much larger is a line's own, and the smaller type a mark on it. */
const MAIN_TYPE_SCALE = 1.15;
const WORD = /^["'(]?\p{Ll}{2}/u;

export function lineOf(spans: Span[]): Line {
  let longest = spans[0] as Span;
  let { left, right } = longest;
  let hasMark = false;
  for (let at = 0; at < spans.length; at++) {
    const span = spans[at] as Span;
    if (longest.raised || (span.text.length > longest.text.length && !span.raised)) longest = span;
    if (span.left < left) left = span.left;
    if (span.right > right) right = span.right;
    if (span.raised) hasMark = true;
  }
  const { style, top, bottom } = longest;
  const text = joinSpans(spans);
  const value = isValue(hasMark ? joinSpans(spans.filter((span) => !span.raised)) : text);
  const isFigure = value && !isYearOrDate(text);
  const amount = (isFigure || hasMark) && isAmount(text);
  return {
    left,
    top,
    right,
    bottom,
    spans,
    text,
    style,
    isValue: value,
    isFigure,
    isAmount: amount,
  };
}

/** One line of several that stand side by side. */
export function mergeLines(lines: Line[]): Line {
  return lines.length === 1 ? (lines[0] as Line) : lineOf(gather(lines, (line) => line.spans));
}

export function rowOf(lines: Line[]): Row {
  let longest = lines[0] as Line;
  let { left, right } = longest;
  for (let at = 1; at < lines.length; at++) {
    const line = lines[at] as Line;
    if (line.text.length > longest.text.length) longest = line;
    if (line.left < left) left = line.left;
    if (line.right > right) right = line.right;
  }
  return { left, top: longest.top, right, bottom: longest.bottom, lines, size: longest.style.size };
}

/** Whether two lines start at one edge. On a scan, that of their ink differs with their first letters. */
export const startTogether = (one: Box, other: Box, size: number): boolean =>
  Math.abs(one.left - other.left) < size / 5;

/** A bullet and its text, however far apart they are set. */
export const isBulletedItem = ({ lines }: Row): boolean =>
  lines.length === 2 && lines[0]?.text === "•" && lines[1]?.isValue === false;

/** Groups spans by baseline, top down. Raised and lowered text stays with its line. */
export function groupByBaseline(spans: readonly Span[]): Span[][] {
  const groups: Span[][] = [];
  let group: Span[] = [];
  let anchor: Span | undefined;
  for (const span of spans.toSorted((one, other) => baselineOf(one) - baselineOf(other))) {
    if (!anchor || !sharesBaseline(anchor, span)) {
      group = [];
      groups.push(group);
      anchor = span;
    } else if (span.style.size > anchor.style.size * MAIN_TYPE_SCALE) anchor = span;
    else if (span.style.size >= anchor.style.size && span.text.length > anchor.text.length * 2) {
      anchor = span;
    }
    group.push(span);
  }
  for (const level of groups) if (level.length > 1) level.sort(byLeft);
  return groups;
}

function sharesBaseline(one: Span, other: Span): boolean {
  const smaller = Math.min(one.style.size, other.style.size);
  const larger = Math.max(one.style.size, other.style.size);
  // A mark comes first, being higher. One on a large title stands far above its line.
  const isMarkOf = one.raised && !other.raised && one.style.size < other.style.size;
  const allowed = isMarkOf
    ? BASELINE_SHIFT.ofMarked * larger
    : Math.min(BASELINE_SHIFT.ofLarger * larger, BASELINE_SHIFT.ofSmaller * smaller);
  return Math.abs(baselineOf(one) - baselineOf(other)) <= allowed;
}

/** Whether a row writes `12,50 €` and not `$ 12.50`. */
function currencyTrails(spans: Span[]): boolean {
  const first = spans.findIndex((span) => opensWithCurrency(span.text));
  if (first < 1) return false;
  const [before, sign] = [spans[first - 1], spans[first]] as [Span, Span];
  if (!isCurrency(sign.text) || !isValue(before.text)) return false;
  if (isCurrency(spans.at(-1)?.text ?? "")) return true;
  return (
    (sign.text === "€" || /,\d\d$/.test(before.text)) &&
    sign.left - before.right < WIDEST_SPACE * sign.style.size
  );
}

const endsFigure = (text: string): boolean => isValue(text) || isFigureSuffix(text);

/** A typewriter's space in `7 168,04` is as wide as the gap between columns elsewhere. */
function partsThousands(previous: Span, span: Span, gap: number): boolean {
  return (
    Math.abs(gap - FIXED_SPACE) < EVEN_SPACES / 10 &&
    previous.endsWord === true &&
    /(?:^|[^\d.,])\d{1,3}$/.test(previous.text) &&
    /^\d{3}(?:[.,]\d\d\b|$)/.test(span.text)
  );
}

function continuesLine(previous: Span, span: Span, isTrailing: boolean): boolean {
  const gap = (span.left - previous.right) / Math.max(previous.style.size, span.style.size);
  if (isInNextCell(previous, span)) return false;
  if (isCurrency(previous.text) && isValue(span.text)) {
    return !isTrailing && !opensWithCurrency(span.text);
  }
  if (opensWithCurrency(span.text) && endsFigure(previous.text)) {
    // A sign that another font supplies is a span of its own, right after its minus.
    if (gap < NARROWEST_SPACE && /^[-–−]$/.test(previous.text)) return true;
    if (isCurrency(span.text)) return isTrailing;
    if (isValue(span.text)) return false;
  }
  if (gap <= WIDEST_SPACE_BETWEEN_NUMBERS) return true;
  if (gap > WIDEST_SPACE) return false;
  const isLeader = previous.text === "." && span.text === ".";
  if (isLeader || partsThousands(previous, span, gap)) return true;
  return span.raised === true || !(endsFigure(previous.text) && isValue(span.text));
}

function cutAtGaps(spans: Span[]): Span[][] {
  const isTrailing = currencyTrails(spans);
  return runsOf(spans, (previous, span) => continuesLine(previous, span, isTrailing));
}

const opensWithWord = (piece: Span[], at: number): boolean =>
  at > 0 && WORD.test(piece[0]?.text ?? "");

/** Justified text widens all of a line's spaces alike, which the gaps in a table's row are not. */
function joinJustified(pieces: Span[][]): Span[][] {
  if (pieces.length < 3 || !pieces.some(opensWithWord)) return pieces;
  const gapBefore = (at: number): number =>
    (pieces[at]?.[0]?.left ?? Infinity) - (pieces[at - 1]?.at(-1)?.right ?? -Infinity);
  const isEven = (at: number, other: number) =>
    Math.abs(gapBefore(other) - gapBefore(at)) < EVEN_SPACES;
  const words = gather(pieces, (piece, at) => (opensWithWord(piece, at) ? [at] : []));
  const joined: Span[][] = [];
  pieces.forEach((piece, at) => {
    const { text, style } = piece[0] as Span;
    const gap = gapBefore(at);
    const isSpace =
      gap < WIDEST_JUSTIFIED_SPACE * style.size &&
      (WORD.test(text)
        ? isEven(at, at - 1) || isEven(at, at + 1)
        : count(words, (word) => isEven(at, word)) > Math.max(2, pieces.length / 2));
    if (isSpace) joined.at(-1)?.push(...piece);
    else joined.push(piece);
  });
  return joined;
}

export function toRows(spans: readonly Span[]): Row[] {
  return groupByBaseline(spans).map((group) =>
    rowOf(group.length === 1 ? [lineOf(group)] : joinJustified(cutAtGaps(group)).map(lineOf)),
  );
}
