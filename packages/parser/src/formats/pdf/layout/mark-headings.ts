import { overlapX, widthOf } from "../box.ts";
import type { Style } from "../page-content.ts";
import { count, gather, prevailing, runsOf, sum } from "../sequences.ts";
import { type Block, linesOf, type TextBlock } from "./blocks.ts";
import type { Line } from "./lines.ts";
import {
  afterBullet,
  hasSectionNumber,
  isCaption,
  isEnumerated,
  isUpperCase,
  startsInLowerCase,
} from "./text-kinds.ts";

const LONGEST_HEADING = 160;
const USUAL_TITLE =
  /^(?:[\dIVX.]+ )?(?:(?:table of )?contents|abstract|introduction|summary|conclusions?|references|acknowledge?ments?)$/i;
/** The opening of a title such as "Activity 4. Weighing the samples." */
const LABEL = /^\p{L}+ \d+[.:] /u;
const TITLE_NUMBER = /^(?:(?:chapter|part|section|appendix) )?(?:\d+|[IVX]+|[A-Z])\.?$/i;
const textOf = (block: TextBlock): string => block.lines.map((line) => line.text).join(" ");
const lengthOf = (block: TextBlock): number => sum(block.lines, ({ text }) => text.length + 1) - 1;
const styleOf = (block: TextBlock): Style => (block.lines[0] as Line).style;

/** The style of running text, taken from paragraphs where there are any. */
function bodyStyle(blocks: Block[]): Style | undefined {
  const texts = blocks.filter((block) => block.kind === "text");
  const paragraphs = texts.filter((block) => lengthOf(block) > LONGEST_HEADING);
  const lines = gather(paragraphs.length > 0 ? paragraphs : blocks, linesOf);
  const size = prevailing(lines, (line) => line.style.size);
  const ofSize = lines.filter((line) => line.style.size === size);
  const font = prevailing(ofSize, (line) => line.style.font);
  return ofSize.find((line) => line.style.font === font)?.style;
}

function isShort(block: TextBlock): boolean {
  return !block.isLoose && block.lines.length <= 4 && lengthOf(block) <= LONGEST_HEADING;
}

/** Whether the words could be a title at all, whatever their type. */
function readsLikeTitle(block: TextBlock): boolean {
  const text = textOf(block);
  if (isCaption(text) || afterBullet(text) !== undefined || startsInLowerCase(text)) return false;
  if (/[=@]|:\/\/|\.{3}|[,;]$|^\(.*\)$/.test(text)) return false;
  const letters = text.replace(/\P{L}/gu, "").length;
  return letters >= 2 && letters > text.length * 0.4;
}

function standsOut(block: TextBlock, body: Style, next: Block | undefined): boolean {
  const text = textOf(block);
  const style = styleOf(block);
  const scale = style.size / body.size;
  const words = text.split(" ");
  const isSentence = /\p{Ll}[.]$/u.test(text) && words.length > 6 && !LABEL.test(text);
  if (scale >= 1.3) return !isSentence;
  if (block.isAside || scale < 0.9 || isSentence || block.lines.length > 2 || !next) return false;
  const spans = gather(block.lines, (line) => line.spans).filter((span) => span.text.length > 3);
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
function introduces(block: TextBlock, following: Block[]): boolean {
  const { size } = styleOf(block);
  return following.some(
    (next) =>
      (next.kind === "table" || lengthOf(next) > 40) &&
      (overlapX(block, next) > 0 || widthOf(next) > 10 * size),
  );
}

function levelOf(block: TextBlock, body: Style): number {
  const number = /^(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+/.exec(textOf(block));
  if (number) return number[0].split(".").length + 1;
  const scale = styleOf(block).size / body.size;
  if (scale >= 1.5) return 1;
  return scale >= 1.12 || isEnumerated(textOf(block)) ? 2 : 3;
}

/** Three titles in one style with nothing under them are a list. */
function unmarkLists(blocks: Block[]): Block[] {
  const isGuess = (block: Block): block is TextBlock =>
    block.kind === "text" && block.headingLevel !== undefined && !block.lines[0]?.spans[0]?.tag;
  const runs = runsOf(
    blocks,
    (one, other) => isGuess(one) && isGuess(other) && styleOf(one).size === styleOf(other).size,
  );
  return gather(runs, (run) =>
    run.length < 3 ? run : run.map((block) => ({ ...block, headingLevel: undefined })),
  );
}

/** A chapter's number often stands on a line of its own, above its title. */
function joinTitleNumbers(blocks: Block[]): Block[] {
  const isNumberOf = (number: Block, title: Block): boolean =>
    number.kind === "text" &&
    title.kind === "text" &&
    number.headingLevel !== undefined &&
    title.headingLevel !== undefined &&
    TITLE_NUMBER.test(textOf(number));
  return runsOf(blocks, isNumberOf).map((run) => {
    const title = run.at(-1) as Block;
    return run.length === 1 ? title : { ...title, lines: gather(run, linesOf) };
  });
}

/** Marks what the tag tree calls a heading, and what is set like one. */
export function markHeadings(blocks: Block[]): Block[] {
  const body = bodyStyle(blocks);
  if (!body) return blocks;
  const marked = blocks.map((block, index) => {
    if (block.kind !== "text") return block;
    const tagged = block.lines[0]?.spans[0]?.tag?.headingLevel;
    if (tagged && lengthOf(block) <= LONGEST_HEADING) return { ...block, headingLevel: tagged };
    const following = blocks.slice(index + 1, index + 4);
    const isHeading =
      isShort(block) &&
      standsOut(block, body, following[0]) &&
      readsLikeTitle(block) &&
      (styleOf(block).size >= 1.5 * body.size || introduces(block, following));
    return isHeading ? { ...block, headingLevel: levelOf(block, body) } : block;
  });
  return joinTitleNumbers(unmarkLists(marked));
}
