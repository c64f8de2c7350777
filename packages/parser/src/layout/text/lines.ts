import { type Box, boundsOf, byLeft } from "../box.ts";
import { baselineOf, type Span, type Style } from "../page-content.ts";
import { best, runsOf } from "../sequences.ts";
import { joinSpans } from "./join-spans.ts";
import { isNumeric } from "./text-kinds.ts";

/** Spans that follow each other on one baseline. */
export interface Line extends Box {
  spans: Span[];
  text: string;
  /** That of its longest span. */
  style: Style;
}

/** All the text on one baseline, cut into lines at every gap too wide for a space. */
export interface Row extends Box {
  lines: Line[];
  size: number;
}

/** Gaps, in font sizes. A typewriter's space is 0.6; columns of figures may stand closer. */
const WIDEST_SPACE = 0.75;
const WIDEST_SPACE_BETWEEN_NUMBERS = 0.4;
const WIDEST_STRETCHED_SPACE = 3;
const WORD = /^["'(]?\p{Ll}{2}/u;

export function lineOf(spans: Span[]): Line {
  const { style, top, bottom } = best(spans, (span) => span.text.length) as Span;
  const { left, right } = boundsOf(spans);
  return { left, top, right, bottom, spans, text: joinSpans(spans), style };
}

/** Groups spans by baseline, top down. Raised and lowered text stays with its line. */
export function groupByBaseline(spans: readonly Span[]): Span[][] {
  const groups: Span[][] = [];
  let anchor: Span | undefined;
  for (const span of spans.toSorted((one, other) => baselineOf(one) - baselineOf(other))) {
    if (!anchor || !sharesBaseline(anchor, span)) {
      groups.push([]);
      anchor = span;
    } else if (span.style.size > anchor.style.size * 1.15) anchor = span;
    else if (span.style.size >= anchor.style.size && span.text.length > anchor.text.length * 2) {
      anchor = span;
    }
    groups.at(-1)?.push(span);
  }
  return groups.map((group) => group.sort(byLeft));
}

function sharesBaseline(one: Span, other: Span): boolean {
  const smaller = Math.min(one.style.size, other.style.size);
  const larger = Math.max(one.style.size, other.style.size);
  return Math.abs(baselineOf(one) - baselineOf(other)) <= Math.min(0.47 * larger, 0.75 * smaller);
}

function followsClosely(previous: Span, span: Span): boolean {
  const gap = (span.left - previous.right) / Math.max(previous.style.size, span.style.size);
  if (gap <= WIDEST_SPACE_BETWEEN_NUMBERS) return true;
  return gap <= WIDEST_SPACE && !(isNumeric(previous.text) && isNumeric(span.text));
}

export function rowOf(lines: Line[]): Row {
  const { style, top, bottom } = best(lines, (line) => line.text.length) as Line;
  const { left, right } = boundsOf(lines);
  return { left, top, right, bottom, lines, size: style.size };
}

/** Justified text stretches all of a line's spaces alike, which the gaps in a table's row are not. */
function joinStretched(pieces: Span[][]): Span[][] {
  if (pieces.length < 3) return pieces;
  const gaps = pieces.map(
    (piece, at) => (piece[0]?.left ?? 0) - (pieces[at - 1]?.at(-1)?.right ?? -Infinity),
  );
  const joined: Span[][] = [];
  pieces.forEach((piece, at) => {
    const [gap = 0, { text, style }] = [gaps[at], piece[0] as Span];
    const isEven = [gaps[at - 1], gaps[at + 1]].some(
      (other = Infinity) => Math.abs(other - gap) < 0.3,
    );
    if (isEven && gap < WIDEST_STRETCHED_SPACE * style.size && WORD.test(text))
      joined.at(-1)?.push(...piece);
    else joined.push(piece);
  });
  return joined;
}

export function toRows(spans: readonly Span[]): Row[] {
  return groupByBaseline(spans).map((group) =>
    rowOf(joinStretched(runsOf(group, followsClosely)).map(lineOf)),
  );
}
