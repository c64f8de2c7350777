import { best, gather } from "../../sequences.ts";
import { byLeft, centreX, overlapX, overlapY, widthOf } from "../box.ts";
import type { Span } from "../page-content.ts";
import { BLANK } from "./text-kinds.ts";

/** An underscore is a little wider than the average letter. */
const UNDERSCORE_WIDTH = 1.15;

/** A span's labels and blanks, each where it stands by estimate. */
function piecesOf(span: Span): Span[] {
  const texts = span.text.split(new RegExp(`(${BLANK.source})`));
  const advances = texts.map((text, at) => text.length * (at % 2 === 1 ? UNDERSCORE_WIDTH : 1));
  const scale = widthOf(span) / advances.reduce((total, advance) => total + advance);
  let right = span.left;
  return texts
    .map((text, at) => {
      const left = right;
      right += (advances[at] ?? 0) * scale;
      return { ...span, left, right, text: text.trim() };
    })
    .filter(({ text }) => text !== "");
}

/** Writes what was typed onto a line of underscores in the place of those underscores. */
export function fillBlanks(spans: Span[]): Span[] {
  const typed = new Set<Span>();
  const filled = spans.map((line) => {
    if (line.rotation !== 0 || !BLANK.test(line.text)) return line;
    const values = spans.filter(
      (span) =>
        !BLANK.test(span.text) &&
        !typed.has(span) &&
        span.style.size < 2 * line.style.size &&
        overlapY(span, line) > 0.4 * line.style.size &&
        overlapX(span, line) > Math.min(widthOf(span) / 2, 3 * line.style.size),
    );
    if (values.length === 0) return line;
    const pieces = piecesOf(line);
    const blanks = pieces.filter(({ text }) => BLANK.test(text));
    const blankOf = (value: Span): Span | undefined =>
      best(blanks, (blank) => overlapX(blank, value) - Math.abs(centreX(blank) - value.left) / 100);
    const texts = gather(pieces, (piece) => {
      const inside = values.filter((value) => blankOf(value) === piece).sort(byLeft);
      return (inside.length > 0 ? inside : [piece]).map(({ text }) => text);
    });
    for (const value of values) typed.add(value);
    const links = gather([line, ...values], (span) => span.links ?? []);
    return { ...line, text: texts.join(" "), links, isFieldValue: true };
  });
  return typed.size === 0 ? spans : filled.filter((span) => !typed.has(span));
}
