import { type FileText, inSameFile, lineAt, mergeRanges, type Range } from "./file-text.ts";
import { interrupts } from "./furniture.ts";
import { plainText } from "./markup.ts";

/** A sentence is followed this far to each side of a quote. */
const REACH = 1500;
const MOST_FURNITURE_LINES = 8;
const ABBREVIATIONS =
  `abs al approx art bzw ca cf co corp dr etc ex exh gem ggf inc incl inkl jan feb
  mar apr aug sep sept oct nov dec jr ltd messrs mio mme mr mrd mrs ms no nos nr para pp prof resp
  sec sect sr sra st vgl vs ziff zzgl`.split(/\s+/);
const STOP = /[.!?]["'”’»)\]]*\s+(?=[^\p{Ll}\s])|[。！？]/gu;
const NO_STOP = new RegExp(
  String.raw`(?:(?<![\p{L}\d'’])(?:\p{L}|${ABBREVIATIONS.join("|")})|(?:^|\n)[\s#*(-]*(?:[\d.]{1,12}|[ivx]{1,5})|(?<!\p{L})(?:am|zum|vom|dem|den|ab|bis|der|des|im) \d\d?)$`,
  "iu",
);
export const LIST_MARKER = String.raw`[ \t]*(?:[-*+•] +)?(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5})[.)]|\d+(?:\.\d+)+\.?)(?=\s)`;
const ITEM = new RegExp(String.raw`^(?:${LIST_MARKER}|[ \t]*[-*+•] )`);
const LOWER_CASE_ITEM = new RegExp(String.raw`${ITEM.source}\s*\p{Ll}`, "u");
const UNFINISHED = /[\p{L}\d,)”"-]\s*$/u;

/** Whether a line break only wraps a sentence, as those of a text file may. */
function isWrap(before: string, after: string): boolean {
  if (!before.trim() || !after.trim() || /^[|#]/.test(before) || /^[|#]/.test(after)) return false;
  if (ITEM.test(after) && !/[\p{L},]\s*$/u.test(before)) return false;
  return /^\s*\p{Ll}/u.test(after) || (before.length >= 50 && UNFINISHED.test(before));
}

/** The sentences and table rows of a text, in order. */
export function sentencesIn(text: string): Range[] {
  const sentences: Range[] = [];
  function addParagraph(start: number, paragraph: string): void {
    let from = 0;
    for (const { 0: stop, index } of paragraph.startsWith("|") ? [] : paragraph.matchAll(STOP)) {
      const before = paragraph.slice(Math.max(from, index - 16), index);
      if (stop[0] === "." && NO_STOP.test(index - from > 16 ? `x${before}` : before)) continue;
      sentences.push([start + from, start + index + stop.trimEnd().length]);
      from = index + stop.length;
    }
    if (paragraph.slice(from).trim()) sentences.push([start + from, start + paragraph.length]);
  }
  let [start, end] = [0, -1];
  const lines = text.split("\n");
  for (const [at, line] of lines.entries()) {
    end += line.length + 1;
    if (isWrap(line, lines[at + 1] ?? "")) continue;
    addParagraph(start, text.slice(start, end));
    start = end + 1;
  }
  return sentences;
}

/** The sentence or row at an offset, within its paragraph. */
export function sentenceAt(file: FileText, offset: number): Range {
  const { text } = file;
  const line = lineAt(file, offset);
  if (text[line[0]] === "|") return line;
  let from = Math.max(0, offset - REACH);
  const before = text.slice(from, offset);
  const paragraph = before.lastIndexOf("\n\n");
  if (paragraph >= 0) from += paragraph + 2;
  else if (from > 0) from += Math.max(before.indexOf("\n"), before.indexOf(" ")) + 1;
  const [after = ""] = text.slice(offset, offset + REACH).split("\n\n", 1);
  const sentences = sentencesIn(text.slice(from, offset + after.length));
  const own = sentences.find((range) => from + range[1] > offset);
  const [start, end] = own ?? [0, offset + 1 - from];
  return [Math.min(from + start, offset), from + end];
}

/** The next line of content before or after an offset, past a page's number, header and footer. */
function lineBeside(file: FileText, offset: number, step: 1 | -1): Range | undefined {
  const { text } = file;
  let at = offset;
  for (let passed = 0; passed <= MOST_FURNITURE_LINES; passed++) {
    const from = at;
    while (/\s/.test(text.charAt(at))) at += step;
    const between = step > 0 ? text.slice(from, at) : text.slice(at + 1, from + 1);
    if (!text[at] || !between.includes("\n") || !inSameFile(file, offset, at)) return undefined;
    const line = lineAt(file, at);
    if (!interrupts(file, line)) return /[|#]/.test(text.charAt(line[0])) ? undefined : line;
    at = step > 0 ? line[1] : line[0] - 1;
  }
  return undefined;
}

/** How a sentence begins on the page before, or in the words that lead into its list. */
function beginningOf(file: FileText, sentence: Range): Range[] {
  const opening = file.text.slice(...sentence);
  const isItem = LOWER_CASE_ITEM.test(opening);
  if (sentence[0] === 0 || (!isItem && !/^\s*\p{Ll}/u.test(opening))) return [];
  let line = lineBeside(file, sentence[0] - 1, -1);
  while (isItem && line?.[0] && ITEM.test(file.text.slice(...line))) {
    if (/:\s*$/.test(file.text.slice(...line)) || sentence[0] - line[0] > 2 * REACH) break;
    line = lineBeside(file, line[0] - 1, -1);
  }
  const ending = isItem ? /[:—]\s*$/ : UNFINISHED;
  return line && ending.test(file.text.slice(...line)) ? [sentenceAt(file, line[1] - 1)] : [];
}

function endingOf(file: FileText, sentence: Range): Range[] {
  const text = file.text.slice(...sentence);
  if (/^[|#]/.test(text) || !UNFINISHED.test(text.slice(-4))) return [];
  const line = lineBeside(file, sentence[1], 1);
  const goesOn = line && /^\s*\p{Ll}{2}/u.test(file.text.slice(...line));
  return goesOn ? [sentenceAt(file, line[0])] : [];
}

/** The whole sentences or rows that some ranges touch. */
export function passageOf(file: FileText, ranges: Range[]): Range[] {
  return mergeRanges(
    ranges.flatMap(([start, end]): Range[] => {
      const first = sentenceAt(file, start);
      const last = end <= first[1] ? first : sentenceAt(file, end - 1);
      return [
        ...beginningOf(file, first),
        [first[0], Math.max(last[1], end)],
        ...endingOf(file, last),
      ];
    }),
  );
}

/** A passage as a person reads it. An ellipsis stands for what lies between its parts. */
export function passageText(file: FileText, passage: Range[]): string {
  return passage.reduce((text, range, at) => {
    const part = plainText(file.text.slice(...range));
    if (at === 0) return part;
    const next = lineBeside(file, (passage[at - 1] as Range)[1], 1);
    const between = file.text.slice((passage[at - 1] as Range)[1], range[0]);
    const adjoins = next?.[0] === range[0] || /^ *$/.test(between);
    return text + (adjoins ? " " : " … ") + part;
  }, "");
}
