import { type FileText, once } from "./file-text.ts";

const PAGE_NUMBER =
  /^\W{0,4}(?:(?:page|seite|p[aá]gina|blz|p|s)\.? ?)?(?:[a-z]-)?(?:\d{1,4}|[ivx]{1,6}|page)(?: ?(?:of|von|sur|de|di|van|\/) ?\d{1,4})?\W{0,4}$/i;
/** A paragraph of one short line. */
export const LONE_LINE = /(?<=^|\n\r?\n)[^\n|]{1,200}(?=\n\r?\n|\n?$)/g;
/** A line that is shorter, such as a form's "No", may well recur and yet be content. */
const SHORTEST_HEADER = 12;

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
