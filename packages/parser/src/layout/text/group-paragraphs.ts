import type { TextArea } from "../areas.ts";
import { boundsOf, centreX, overlapX, widthOf } from "../box.ts";
import { flatten, gather, runsOf } from "../sequences.ts";
import { type Line, lineOf, type Row } from "./lines.ts";
import {
  afterBullet,
  endsSentence,
  hasSectionNumber,
  isCaption,
  isEnumerated,
  isListMarker,
  isUpperCase,
  startsInLowerCase,
} from "./text-kinds.ts";

/** Rejoins what tabs after a number, and the stretched spaces of justified text, have cut apart. */
function wholeLines(row: Row, neighbours: Line[]): Line[] {
  const runs = runsOf(row.lines, (previous, line, run) => {
    const gap = (line.left - previous.right) / Math.min(line.style.size, previous.style.size);
    if (gap < 1.3) return true;
    const isNumber = isListMarker(previous.text) || /^[\dA-Z][\d.]{0,7}$/.test(previous.text);
    if (isNumber && run.length === 1 && gap < 5) return true;
    const bridges = (other: Line): boolean =>
      other.left < previous.right &&
      other.right > line.left &&
      Math.abs(other.top - line.top) < 2.2 * row.size;
    return gap < 4 && neighbours.some(bridges);
  });
  return runs.map((run) =>
    run.length === 1 ? (run[0] as Line) : lineOf(gather(run, (line) => line.spans)),
  );
}

/** The usual distance between the lines of a paragraph, in font sizes. */
function usualLeading(rows: Row[]): number {
  const leadings = gather(rows, (row, index) => {
    const above = rows[index - 1];
    const wraps = above && startsInLowerCase(row.lines[0]?.text ?? "");
    return wraps ? [(row.bottom - above.bottom) / row.size] : [];
  }).sort((one, other) => one - other);
  return Math.min(Math.max(leadings[leadings.length >> 1] ?? 1.3, 1.1), 2.5);
}

/** Whether the first word of `line` would have fitted on the line above. */
export function leavesRoom(above: Line, line: Line, right: number): boolean {
  const firstWord = line.text.search(/[\s\u2e80-\u9fff]|$/) + 1;
  const needed = (firstWord / line.text.length) * widthOf(line) + 1.5 * line.style.size;
  return right - above.right > needed;
}

function changesStyle(above: Line, line: Line, right: number): boolean {
  const [before, after] = [above.style, line.style];
  const tolerance = startsInLowerCase(line.text) ? 0.2 : 0.08;
  if (Math.abs(before.size - after.size) > tolerance * after.size + 0.2) return true;
  if (above.spans[0]?.tag?.headingLevel !== line.spans[0]?.tag?.headingLevel) return true;
  const differs =
    before.bold !== after.bold ||
    before.font !== after.font ||
    before.colour !== after.colour ||
    isUpperCase(above.text) !== isUpperCase(line.text);
  if (!differs || startsInLowerCase(line.text)) return false;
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
  const isCentred = Math.abs(centreX(above) - centreX(line)) < size / 4;
  const hangs = afterBullet(above.text) !== undefined || isEnumerated(above.text);
  return line.left - above.left > 0.7 * size && endsSentence(above.text) && !isCentred && !hangs;
}

function continues(lines: Line[], line: Line, leading: number): boolean {
  const above = lines.at(-1) as Line;
  const distance = (line.bottom - above.bottom) / line.style.size;
  const right = Math.max(line.right, above.right, lines.at(-2)?.right ?? 0);
  const allowed = startsInLowerCase(line.text)
    ? Math.max(leading + 0.3, 1.7)
    : Math.max(leading + 0.25, 1.45);
  return (
    distance <= allowed &&
    !above.spans.at(-1)?.isFieldValue &&
    !changesStyle(above, line, right) &&
    !opensItem(above, line, right) &&
    !isIndentedAfterEnd(above, line)
  );
}

/** Gathers lines into paragraphs, each under the one line that it carries on. */
export function groupParagraphs(rows: Row[]): TextArea[] {
  const leading = usualLeading(rows);
  const paragraphs: Line[][] = [];
  let open: Line[][] = [];
  rows.forEach((row, index) => {
    const neighbours = [...(rows[index - 1]?.lines ?? []), ...(rows[index + 1]?.lines ?? [])];
    const lines = wholeLines(row, neighbours);
    const lastOf = (paragraph: Line[]): Line => paragraph.at(-1) as Line;
    open = open.filter((paragraph) => row.top - lastOf(paragraph).bottom < 3 * row.size);
    const touched = lines.map((line) => open.filter((above) => overlapX(lastOf(above), line) > 0));
    const covered = flatten(touched);
    open = open.filter((paragraph) => !covered.includes(paragraph));
    lines.forEach((line, at) => {
      const [above, second] = touched[at] ?? [];
      const isOnlyPair = above && !second && covered.indexOf(above) === covered.lastIndexOf(above);
      const paragraph = isOnlyPair && continues(above, line, leading) ? above : [];
      if (paragraph.length === 0) paragraphs.push(paragraph);
      paragraph.push(line);
      open.push(paragraph);
    });
  });
  return paragraphs.map((lines) => ({ kind: "text", ...boundsOf(lines), lines }));
}
