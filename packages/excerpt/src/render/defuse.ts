/** White space, and the invisible characters that a model would read past. */
const GAP = String.raw`[\s\u0085\u00ad\u200b-\u200f\u2060-\u2064]*`;
const CLOSING_TAG = String.raw`/${GAP}document(?![\w:.-])`;
const OPENING_TAG = `document${GAP}(?:>|name${GAP}=)`;
const MARKERS = String.raw`(?:page|slide|sheet)${GAP}\d|truncated${GAP}:`;

function forgeryOf(markers: string): RegExp {
  const marker = `!${GAP}--+${GAP}(?:${markers})`;
  return new RegExp(`<(?=${GAP}(?:${CLOSING_TAG}|${OPENING_TAG}|${marker}))`, "gi");
}

/** Each `<` that would pass for our own markup. */
export const FORGERY = forgeryOf(String.raw`${MARKERS}|file\b`);
/** The first stored format had no file markers, and its requests must keep their bytes. */
export const FORGERY_WITHOUT_FILES = forgeryOf(MARKERS);

/** A file's text, well-formed and with `&lt;` for each `<` that would pass for our own markup. */
export function defuseText(text: string, forgery = FORGERY, offsets: number[] = []): string {
  return text.toWellFormed().replace(forgery, (_match, offset: number) => {
    offsets.push(offset);
    return "&lt;";
  });
}

/** A name or a path on one line, with nothing that could end a tag or a marker. */
export function escapeName(name: string): string {
  return name
    .toWellFormed()
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

/** A name in double quotes, which it cannot leave. */
export function quoteName(name: string): string {
  return `"${escapeName(name).replaceAll('"', "&quot;")}"`;
}
