import { once } from "../../maps.ts";
import { type FileText, type Range, sectionAt, sectionRangeAt } from "./file-text.ts";

const PAGE_NUMBER =
  /^\W{0,4}(?:(?:page|seite|p[aá]gina|blz|p|s)\.? ?)?(?:[a-z]-)?(?:\d{1,4}|[ivx]{1,6}|page)(?: ?(?:of|von|sur|de|di|van|\/) ?\d{1,4})?\W{0,4}$/i;
/** A paragraph of one short line. */
export const LONE_LINE = /(?<=^|\n\r?\n)[^\n|]{1,200}(?=\n\r?\n|\n?$)/g;
/** A line that is shorter, such as a form's "No", may well recur and yet be content. */
const SHORTEST_HEADER = 12;

const PAGE_HEAD = 100;
/** A page's footnotes and footer take at most this much of its end. */
export const PAGE_FOOT = 2500;
const FOOTNOTE = /^(?:\d\d? \p{Lu}|<sup>|\[\^|[*†] ?\p{Lu}).*\.$/u;

const shapeOf = (line: string): string => line.trim().replace(/\d+/g, "0");

const recurringIn = once(({ text }: FileText): Set<string> => {
  const [seen, recurring] = [new Set<string>(), new Set<string>()];
  for (const [line] of text.matchAll(LONE_LINE)) {
    const shape = shapeOf(line);
    if (shape.length >= SHORTEST_HEADER && !/^\p{Ll}+ /u.test(shape))
      (seen.has(shape) ? recurring : seen).add(shape);
  }
  return recurring;
});

/** Whether a line is a page's number, running header or running footer. */
export function isFurniture(file: FileText, line: string): boolean {
  return PAGE_NUMBER.test(line.trim()) || recurringIn(file).has(shapeOf(line));
}

/** Whether a line may stand within a sentence: furniture, a short line at a page's top, or a footnote. */
export function interrupts(file: FileText, [start, end]: Range): boolean {
  const line = file.text.slice(start, end);
  if (isFurniture(file, line)) return true;
  if (sectionAt(file, start).kind !== "page") return false;
  const [top, bottom] = sectionRangeAt(file, start);
  const isHead = top > 0 && end - top <= PAGE_HEAD && /^[\p{Lu}\d][^.:]*$/u.test(line);
  return isHead || (bottom - start <= PAGE_FOOT && FOOTNOTE.test(line));
}
