import { gather, runsOf } from "../../sequences.ts";
import { type TextArea, textArea } from "../areas.ts";
import { centreX, overlapX, widthOf } from "../box.ts";
import { isBulletedItem, type Line, mergeLines, type Row } from "./lines.ts";
import {
  afterBullet,
  endsSentence,
  hasSectionNumber,
  isCaption,
  isEnumerated,
  isListMarker,
  isStatementTitle,
  isUpperCase,
  labelOf,
  startsInLowerCase,
} from "./text-kinds.ts";

// All lengths here are in font sizes.

/** The widest gaps within a line: any space, one that the next line bridges, and the tabs after `2.1` and `Item 7.` */
const GAP = { space: 1.3, justified: 4, afterNumber: 5, afterLabel: 8 };
/** A line further above or below than this says nothing about a gap. */
const FARTHEST_NEIGHBOUR = 2.2;
/** From baseline to baseline, between tight setting and double spacing. */
const LEADING = { least: 1.1, usual: 1.3, most: 2.5 };
/** A new paragraph stands further off than the leading and `slack`, and than `least`. */
const PARAGRAPH_DISTANCE = {
  plain: { slack: 0.25, least: 1.45 },
  midSentence: { slack: 0.3, least: 1.7 },
};
/** After a taller blank no line continues a paragraph. */
const TALLEST_BLANK = 3;
/** The share by which the sizes of two lines of one paragraph differ, and the points that rounding adds. */
const SIZE_CHANGE = { plain: 0.08, midSentence: 0.2, rounding: 0.2 };
/** What a word needs beside its own estimated width, to have surely fitted. */
const WORD_MARGIN = 1.5;
/** Separates a first line's indent from a ragged edge. */
const LEAST_INDENT = 0.7;
/** A narrower block of lines is an address or a label, and did not wrap. */
export const NARROWEST_PARAGRAPH = 12;

/** Rejoins what tabs after a number, and the widened spaces of justified text, have cut apart. */
function wholeLines(rows: Row[], index: number): Line[] {
  const row = rows[index] as Row;
  if (row.lines.length === 1) return row.lines;
  const neighbours = [...(rows[index - 1]?.lines ?? []), ...(rows[index + 1]?.lines ?? [])];
  const runs = runsOf(row.lines, (previous, line, run) => {
    const gap = (line.left - previous.right) / Math.min(line.style.size, previous.style.size);
    if (gap < GAP.space || isBulletedItem(row)) return true;
    const isNumber = isListMarker(previous.text) || /^[\dA-Z][\d.]{0,7}$/.test(previous.text);
    if (run.length === 1 && isNumber && gap < GAP.afterNumber) return true;
    const isLabel = labelOf(previous.text) && /^\S+ \S+[.:]$/.test(previous.text);
    if (run.length === 1 && isLabel && gap < GAP.afterLabel) return true;
    const bridges = (other: Line): boolean =>
      other.left < previous.right &&
      other.right > line.left &&
      Math.abs(other.top - line.top) < FARTHEST_NEIGHBOUR * row.size;
    return gap < GAP.justified && neighbours.some(bridges);
  });
  return runs.map(mergeLines);
}

/** The usual distance between the lines of a paragraph, in font sizes. */
function usualLeading(rows: Row[]): number {
  const leadings = gather(rows, (row, index) => {
    const above = rows[index - 1];
    const wraps = above && startsInLowerCase(row.lines[0]?.text ?? "");
    return wraps ? [(row.bottom - above.bottom) / row.size] : [];
  }).sort((one, other) => one - other);
  return Math.min(
    Math.max(leadings[leadings.length >> 1] ?? LEADING.usual, LEADING.least),
    LEADING.most,
  );
}

/** Whether the first word of `line` would have fitted on the line above. */
export function leavesRoom(above: Line, line: Line, right: number): boolean {
  const firstWord = line.text.search(/[\s\u2e80-\u9fff]|$/) + 1;
  const needed = (firstWord / line.text.length) * widthOf(line) + WORD_MARGIN * line.style.size;
  return right - above.right > needed;
}

function changesStyle(above: Line, line: Line, right: number): boolean {
  const before = above.style;
  const after = line.style;
  const tolerance = startsInLowerCase(line.text) ? SIZE_CHANGE.midSentence : SIZE_CHANGE.plain;
  if (Math.abs(before.size - after.size) > tolerance * after.size + SIZE_CHANGE.rounding)
    return true;
  if (above.spans[0]?.tag?.headingLevel !== line.spans[0]?.tag?.headingLevel) return true;
  if (startsInLowerCase(line.text)) return false;
  const differs =
    before.bold !== after.bold ||
    before.font !== after.font ||
    before.colour !== after.colour ||
    isUpperCase(above.text) !== isUpperCase(line.text);
  if (!differs) return false;
  return leavesRoom(above, line, right) || (after.bold && endsSentence(above.text));
}

function opensItem(above: Line, line: Line, right: number): boolean {
  if (afterBullet(line.text) !== undefined) return true;
  const isLabelled = isEnumerated(line.text) || hasSectionNumber(line.text) || isCaption(line.text);
  if (!isLabelled) return false;
  const isOutdented = line.left < above.left - line.style.size / 2;
  const isSibling = isEnumerated(above.text) && Math.abs(line.left - above.left) < line.style.size;
  return isOutdented || isSibling || /[.:;?]$/.test(above.text) || leavesRoom(above, line, right);
}

function isIndentedAfterEnd(above: Line, line: Line): boolean {
  const { size } = line.style;
  if (line.left - above.left <= LEAST_INDENT * size) return false;
  const isCentred = Math.abs(centreX(above) - centreX(line)) < size / 4;
  const hangs = afterBullet(above.text) !== undefined || isEnumerated(above.text);
  return endsSentence(above.text) && !isCentred && !hangs;
}

/** A statement's title is set like the company's name above it and the period under it. */
function isTitleBreak(lines: Line[], line: Line): boolean {
  const first = lines[0] as Line;
  if (lines.length === 1 && isStatementTitle(first.text))
    return /^[\p{Lu}\d($]/u.test(line.text) && !/ (?:and|of|in)$/i.test(first.text);
  return (
    lines.length <= 2 &&
    isStatementTitle(line.text) &&
    (first.style.bold || line.style.bold || isUpperCase(line.text))
  );
}

function continues(lines: Line[], line: Line, leading: number): boolean {
  const above = lines.at(-1) as Line;
  const distance = (line.bottom - above.bottom) / line.style.size;
  const right = Math.max(line.right, above.right, lines.at(-2)?.right ?? 0);
  const { slack, least } =
    PARAGRAPH_DISTANCE[startsInLowerCase(line.text) ? "midSentence" : "plain"];
  return (
    distance <= Math.max(leading + slack, least) &&
    !above.spans.at(-1)?.isFieldValue &&
    !isTitleBreak(lines, line) &&
    !changesStyle(above, line, right) &&
    !opensItem(above, line, right) &&
    !isIndentedAfterEnd(above, line)
  );
}

/** Gathers lines into paragraphs, each under the one line that it carries on. */
export function groupParagraphs(rows: Row[]): TextArea[] {
  const leading = usualLeading(rows);
  const paragraphs: Line[][] = [];
  let open: { paragraph: Line[]; last: Line }[] = [];
  rows.forEach((row, index) => {
    const lines = wholeLines(rows, index);
    const near = open.filter(({ last }) => row.top - last.bottom < TALLEST_BLANK * row.size);
    open = near.filter(({ last }) => !lines.some((line) => overlapX(last, line) > 0));
    for (const line of lines) {
      const touched = near.filter(({ last }) => overlapX(last, line) > 0);
      const above = touched.length === 1 ? touched[0] : undefined;
      const isOnlyPair =
        above && lines.every((one) => one === line || overlapX(above.last, one) <= 0);
      const paragraph =
        isOnlyPair && continues(above.paragraph, line, leading) ? above.paragraph : [];
      if (paragraph.push(line) === 1) paragraphs.push(paragraph);
      open.push({ paragraph, last: line });
    }
  });
  return paragraphs.map((lines) => textArea("paragraph", lines));
}
