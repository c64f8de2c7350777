/** White space, and the invisible characters that a model would read past. */
const GAP = String.raw`[\s\u0085\u00ad\u200b-\u200f\u2060-\u2064]*`;
const CLOSING_TAG = String.raw`/${GAP}document(?![\w:.-])`;
const OPENING_TAG = `document${GAP}(?:>|name${GAP}=)`;
const MARKER = String.raw`!${GAP}--+${GAP}(?:(?:page|slide|sheet)${GAP}\d|truncated${GAP}:)`;
const FORGERY = new RegExp(`<(?=${GAP}(?:${CLOSING_TAG}|${OPENING_TAG}|${MARKER}))`, "gi");

/** A file's text, well-formed and with `&lt;` for each `<` that would pass for our own markup. */
export function defuseText(text: string): string {
  return text.toWellFormed().replace(FORGERY, "&lt;");
}

/** A name in double quotes, which it can neither leave nor break over lines. */
export function quoteName(name: string): string {
  const escaped = name
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replaceAll('"', "&quot;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  return `"${escaped}"`;
}
