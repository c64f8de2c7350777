import type { Box } from "../../../../layout/box.ts";
import type { Rule, Span, Style, Tag } from "../../../../layout/page-content.ts";
import { joinRules } from "../../../../layout/tables/join-rules.ts";
import { wallFinderOf } from "../../../../layout/tables/walls.ts";
import { UNKNOWN } from "../fonts/font.ts";
import { rightAngle, touches } from "../paint/matrix.ts";
import type { Glyph, Ink, Painting } from "../paint/painting.ts";
import { keepInCell } from "./keep-in-cell.ts";
import { markHidden } from "./mark-hidden.ts";
import { markRaised } from "./mark-raised.ts";
import { markStruck } from "./mark-struck.ts";
import { fromLeftToRight, inLogicalOrder } from "./right-to-left.ts";
import { type Run, toRuns } from "./runs.ts";
import { spell } from "./spell.ts";
import { joinColumns } from "./vertical.ts";

/** Degrees off a right angle from which text is a stamp or a slanted label, and no crooked line. */
const LEAST_SLANT = 12;
export interface PageText {
  spans: Span[];
  /** The spans with unknown characters that pdf.js may know. */
  doubtful: Span[];
}

/** Letters below Hebrew's run from left to right, and punctuation and signs have no direction. */
function mayRunOtherwise({ text }: Glyph): boolean {
  const code = text === "" ? 0 : text.charCodeAt(0);
  return code >= 0x590 && (code < 0x2000 || code >= 0x3000);
}

function styleOf({ font, size, isOutlined, colour }: Ink): Style {
  const rounded = Math.max(1, Math.round(size * 10) / 10);
  const { name, bold, italic, isFixedPitch } = font;
  const isBold = bold || isOutlined;
  return { size: rounded, font: name, bold: isBold, italic, isFixedPitch, colour: `${colour}` };
}

function toSpan(run: Run, tag: Tag | undefined): Span {
  const { left, top, right, bottom, ink, endsWord, struck, hidden } = run;
  const text = inLogicalOrder(spell(run));
  const isDiagonal = Math.abs(ink.angle - 90 * Math.round(ink.angle / 90)) >= LEAST_SLANT;
  const rotation = rightAngle(ink.angle);
  const style = styleOf(ink);
  return {
    left,
    top,
    right,
    bottom,
    text,
    style,
    rotation,
    isDiagonal,
    tag,
    endsWord,
    struck,
    hidden,
    raised: false,
    lowered: false,
    cellEnd: undefined,
  };
}

/** Shadows and faked bold type print the same text twice, a hair apart. */
export function withoutOverprints(spans: Span[]): Span[] {
  const seen = new Map<string, Span[]>();
  const isFirst = (span: Span): boolean => {
    const slack = span.style.size / 8;
    const same = seen.get(span.text) ?? [];
    // Copies are painted soon after each other, and a table may hold one figure thousands of times.
    for (let at = Math.max(0, same.length - 200); at < same.length; at++) {
      const { left, top } = same[at] as Span;
      if (Math.abs(left - span.left) < slack && Math.abs(top - span.top) < slack) return false;
    }
    if (same.push(span) === 1) seen.set(span.text, same);
    return true;
  };
  const visible = spans.filter((span) => !span.hidden && isFirst(span));
  return visible.concat(spans.filter((span) => span.hidden && isFirst(span)));
}

/** The text on the paper, with what its looks mean. `strikeOuts` are a reviewer's. */
export function toSpans(
  painting: Painting,
  tagOf: (contentId: number | undefined) => Tag | undefined,
  strikeOuts: Box[],
  rules: Rule[],
): PageText {
  const paper = { left: 0, top: 0, right: painting.width, bottom: painting.height };
  const glyphs = painting.glyphs.some(mayRunOtherwise)
    ? fromLeftToRight(joinColumns(painting.glyphs))
    : painting.glyphs;
  const wallIn = wallFinderOf(
    joinRules(rules.filter((rule) => rule.left === rule.right && !rule.isShade)).upright,
  );
  const runs = toRuns(glyphs, wallIn).filter((run) => touches(run, paper));
  markHidden(runs, painting);
  const doubtful: Span[] = [];
  const unpainted = new Set<Span>();
  const marked = markStruck(runs, painting, strikeOuts);
  const surroundings = { pageWidth: painting.width, wallIn };
  const all = marked.map((run, at) => {
    const span = toSpan(run, tagOf(run.ink.contentId));
    keepInCell(span, run, marked[at + 1], surroundings);
    if (run.ink.font.isKnownToPdfjs && span.text.includes(UNKNOWN)) doubtful.push(span);
    if (run.ink.colour === undefined) unpainted.add(span);
    return span;
  });
  const spans = withoutOverprints(all);
  // The sizes and baselines of a scan's unseen words are guesses, which differ from word to word.
  markRaised(
    spans.filter((span) => !unpainted.has(span)),
    painting.height,
  );
  return { spans, doubtful };
}
