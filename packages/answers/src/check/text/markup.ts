import { once } from "../../maps.ts";
import { type FileText, type Range, rangesOf, rangesWithin } from "./file-text.ts";

const STRUCK = /~~(?![\s~])(?:[^~\n]|~(?!~)|\n(?!\n))+(?<!\s)~~/g;
/** What Attache wrote about the file, which is not the file's own text. */
const NOTE =
  /<!--[^\n]{0,2000}?-->|\[(?:Not read \(|(?:Page|The image of page) \d+ was not read)[^\n]{0,2000}\]/g;
const MARKUP =
  /<\/?(?:br|sup|sub|del|ins|u|s|b|i) ?\/?>|\]\([^\s)]{0,2000}\)|\[\^[^\]\s]{1,20}\]|^[ \t]*>+|&(?:lt|gt|amp|quot);/gm;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"' };

const spaces = ({ length }: string): string => " ".repeat(length);

export const struckIn = once(({ text }: FileText) => rangesOf(text, STRUCK));
export const notesIn = once(({ text }: FileText) => rangesOf(text, NOTE));

// Spaces take the place of what goes, so that offsets still hold.
export const blankStruck = (text: string): string => text.replace(STRUCK, spaces);

export function blankMarkup(text: string): string {
  return text
    .replace(NOTE, spaces)
    .replace(MARKUP, (markup) => (ENTITIES[markup] ?? "").padEnd(markup.length));
}

/** A range of the file with spaces for its struck text, its markup and its raised note numbers. */
export function liveText(file: FileText, range: Range): string {
  const [start, end] = range;
  let text = file.text.slice(start, end);
  for (const [from, to] of rangesWithin(struckIn(file), range)) {
    const [left, right] = [Math.max(from, start) - start, Math.min(to, end) - start];
    text = text.slice(0, left).padEnd(right) + text.slice(right);
  }
  return blankMarkup(text.replace(/<sup>[\d(),* ]+<\/sup>/g, spaces));
}

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Markdown as a person would write it on one line. Cells are parted by semicolons. */
export function plainText(markdown: string): string {
  const lines = markdown.split("\n").map((line) => {
    if (!line.startsWith("|")) return line.replace(/^\s*(?:#{1,6}|>+|[-*+])\s|^```.*/, "");
    const cells = line.split(/(?<!\\)\|/).map((cell) => cell.replace(/^ *(?:· )+/, "").trim());
    return `${cells.filter((cell) => !/^(?::?-{3,}:?)?$/.test(cell)).join("; ")}\r`;
  });
  return lines
    .join(" ")
    .replace(STRUCK, (struck) => `[struck out: ${struck.slice(2, -2)}]`)
    .replace(NOTE, "")
    .replace(/<sup>(\d+)<\/sup>/g, (_all, digits: string) =>
      digits.replace(/\d/g, (digit) => RAISED.charAt(Number(digit))),
    )
    .replace(/\[([^[\]]*)\]\([^\s)]*\)/g, "$1")
    .replace(/\*\*(\S[^*]*)\*\*/g, "$1")
    .replace(MARKUP, (markup) => ENTITIES[markup] ?? (markup.startsWith("<br") ? " " : ""))
    .replace(/\\([|#>`~[\]=-])/g, "$1")
    .trim()
    .replace(/\r(?: \r)* (?=\S)/g, (_end, at: number, text: string) =>
      /[.:;]/.test(text.charAt(at - 1)) || !markdown.includes("|") ? " " : ". ",
    )
    .replace(/\s+/g, " ");
}

/** A model that was shown `plainText` quotes struck words as that gives them. */
export const restoreStruck = (text: string): string =>
  text.replace(/\[struck out: ([^\]]*)\]/g, "~~$1~~");
