import { type Area, linesOf, type TextArea } from "../areas.ts";
import { overlapX, widthOf } from "../box.ts";
import type { Style } from "../page-content.ts";
import { count, gather, prevailing, runsOf, sum } from "../sequences.ts";
import type { Line } from "../text/lines.ts";
import {
  afterBullet,
  hasSectionNumber,
  isCaption,
  isEnumerated,
  isUpperCase,
  startsInLowerCase,
} from "../text/text-kinds.ts";

const LONGEST_HEADING = 160;
const USUAL_TITLE =
  /^(?:[\dIVX.]+ )?(?:(?:table of )?contents|abstract|introduction|summary|conclusions?|references|acknowledge?ments?)$/i;
/** The opening of a title such as "Activity 4. Weighing the samples." */
const LABEL = /^\p{L}+ \d+[.:] /u;
const TITLE_NUMBER = /^(?:(?:chapter|part|section|appendix) )?(?:\d+|[IVX]+|[A-Z])\.?$/i;
const textOf = (area: TextArea): string => area.lines.map((line) => line.text).join(" ");
const lengthOf = (area: TextArea): number => sum(area.lines, ({ text }) => text.length + 1) - 1;
const styleOf = (area: TextArea): Style => (area.lines[0] as Line).style;

/** The style of running text, taken from paragraphs where there are any. */
function bodyStyle(areas: Area[]): Style | undefined {
  const texts = areas.filter((area) => area.kind === "text");
  const paragraphs = texts.filter((area) => lengthOf(area) > LONGEST_HEADING);
  const lines = gather(paragraphs.length > 0 ? paragraphs : areas, linesOf);
  const size = prevailing(lines, (line) => line.style.size);
  const ofSize = lines.filter((line) => line.style.size === size);
  const font = prevailing(ofSize, (line) => line.style.font);
  return ofSize.find((line) => line.style.font === font)?.style;
}

function isShort(area: TextArea): boolean {
  return !area.isLoose && area.lines.length <= 4 && lengthOf(area) <= LONGEST_HEADING;
}

/** Whether the words could be a title at all, whatever their type. */
function readsLikeTitle(area: TextArea): boolean {
  const text = textOf(area);
  if (isCaption(text) || afterBullet(text) !== undefined || startsInLowerCase(text)) return false;
  if (/[=@]|:\/\/|\.{3}|[,;]$|^\(.*\)$/.test(text)) return false;
  const letters = text.replace(/\P{L}/gu, "").length;
  return letters >= 2 && letters > text.length * 0.4;
}

function standsOut(area: TextArea, body: Style, next: Area | undefined): boolean {
  const text = textOf(area);
  const style = styleOf(area);
  const scale = style.size / body.size;
  const words = text.split(" ");
  const isSentence = /\p{Ll}[.]$/u.test(text) && words.length > 6 && !LABEL.test(text);
  if (scale >= 1.3) return !isSentence;
  if (area.isAside || scale < 0.9 || isSentence || area.lines.length > 2 || !next) return false;
  const spans = gather(area.lines, (line) => line.spans).filter((span) => span.text.length > 3);
  const isBold = !body.bold && style.bold && spans.every((span) => span.style.bold);
  // A span has the style of its first letter, so a bold opening makes a whole long line look bold.
  const isWordy = count(words, startsInLowerCase) > 9 || /\p{Ll}[.:] \p{Lu}.{30}/u.test(text);
  if (scale >= 1.12 || (isBold && !isWordy) || USUAL_TITLE.test(text)) return true;
  const isOwnFont = spans.every((span) => span.style.font !== body.font);
  const isNumbered = hasSectionNumber(text);
  const signs = [
    isOwnFont,
    isNumbered,
    isUpperCase(text),
    style.colour !== body.colour,
    scale > 1.04,
  ];
  return count(signs, Boolean) >= 2 && !text.endsWith(".");
}

/** A heading has something under it; the labels in a chart and the names on a cover do not. */
function introduces(area: TextArea, following: Area[]): boolean {
  const { size } = styleOf(area);
  return following.some(
    (next) =>
      (next.kind === "table" || lengthOf(next) > 40) &&
      (overlapX(area, next) > 0 || widthOf(next) > 10 * size),
  );
}

function levelOf(area: TextArea, body: Style): number {
  const number = /^(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+/.exec(textOf(area));
  if (number) return number[0].split(".").length + 1;
  const scale = styleOf(area).size / body.size;
  if (scale >= 1.5) return 1;
  return scale >= 1.12 || isEnumerated(textOf(area)) ? 2 : 3;
}

/** Three titles in one style with nothing under them are a list. */
function unmarkLists(areas: Area[]): Area[] {
  const isGuess = (area: Area): area is TextArea =>
    area.kind === "text" && area.headingLevel !== undefined && !area.lines[0]?.spans[0]?.tag;
  const runs = runsOf(
    areas,
    (one, other) => isGuess(one) && isGuess(other) && styleOf(one).size === styleOf(other).size,
  );
  return gather(runs, (run) =>
    run.length < 3 ? run : run.map((area) => ({ ...area, headingLevel: undefined })),
  );
}

/** A chapter's number often stands on a line of its own, above its title. */
function joinTitleNumbers(areas: Area[]): Area[] {
  const isNumberOf = (number: Area, title: Area): boolean =>
    number.kind === "text" &&
    title.kind === "text" &&
    number.headingLevel !== undefined &&
    title.headingLevel !== undefined &&
    TITLE_NUMBER.test(textOf(number));
  return runsOf(areas, isNumberOf).map((run) => {
    const title = run.at(-1) as Area;
    return run.length === 1 ? title : { ...title, lines: gather(run, linesOf) };
  });
}

/** Marks what the tag tree calls a heading, and what is set like one. */
export function markHeadings(areas: Area[]): Area[] {
  const body = bodyStyle(areas);
  if (!body) return areas;
  const marked = areas.map((area, index) => {
    if (area.kind !== "text") return area;
    const tagged = area.lines[0]?.spans[0]?.tag?.headingLevel;
    if (tagged && lengthOf(area) <= LONGEST_HEADING) return { ...area, headingLevel: tagged };
    const following = areas.slice(index + 1, index + 4);
    const isHeading =
      isShort(area) &&
      standsOut(area, body, following[0]) &&
      readsLikeTitle(area) &&
      (styleOf(area).size >= 1.5 * body.size || introduces(area, following));
    return isHeading ? { ...area, headingLevel: levelOf(area, body) } : area;
  });
  return joinTitleNumbers(unmarkLists(marked));
}
