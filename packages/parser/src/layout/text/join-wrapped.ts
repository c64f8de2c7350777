/** Stands for a hyphen that a line ended in, until `settleHyphens` has seen the whole file. */
export const LINE_END_HYPHEN = "\x1f";

const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;
const SOFT_HYPHEN = "\u00ad";
const HYPHENS = "-\u2010";
const DASHES = "–—";

/** The text, ended so that the line that continues it can follow. */
export function joinWrapped(text: string, next: string): string {
  const before = text.charAt(text.length - 2);
  const last = text.charAt(text.length - 1);
  if (last === SOFT_HYPHEN) return text.slice(0, -1);
  if (UNSPACED_SCRIPT.test(last) && UNSPACED_SCRIPT.test(next.charAt(0))) return text;
  if (before === " " || !(HYPHENS + DASHES).includes(last)) return `${text} `;
  const partsWord = HYPHENS.includes(last) && /^\p{L}\p{Ll}/u.test(before + next.charAt(0));
  return partsWord ? text.slice(0, -1) + LINE_END_HYPHEN : text;
}
