/** A space's code in simple fonts, in TrueType glyph order, and where PDFium inferred one. */
const SPACE_CODES = new Set([32, 3, 0]);

const WORD_BOUNDARY = /^\p{Ll}[\p{Lu}\d]$/u;
/** In the Windows encoding and in Unicode. */
const EM_DASH_CODES = new Set([151, 0x2014]);

/** The decoder glues pieces that stand close, and keeps only the first one's codes. */
function withSwallowedSpace(text: string, codes: readonly number[]): string {
  const end = codes.length - 1;
  const isLiteral = codes.every((code, at) => at === end || code === text.charCodeAt(at));
  const wasSwallowed =
    end > 0 &&
    (isLiteral || WORD_BOUNDARY.test(text.slice(end - 1, end + 1))) &&
    SPACE_CODES.has(codes[end] ?? -1) &&
    text[end] !== " ";
  return wasSwallowed ? `${text.slice(0, end)} ${text.slice(end)}` : text;
}

/** The text without the spaces that have no code; undefined if codes and text do not line up. */
function withoutInventedSpaces(text: string, codes: readonly number[]): string | undefined {
  // One code may stand for two small letters, so those count only where codes are characters.
  const hasSmallLetters = /\p{Ll}/u.test(text);
  let kept = "";
  for (const character of text) {
    const code = codes[kept.length] ?? -1;
    if (character === " ") kept += SPACE_CODES.has(code) ? " " : "";
    else if (code < 0 || SPACE_CODES.has(code)) return undefined;
    else if (hasSmallLetters && code !== character.charCodeAt(0)) return undefined;
    else kept += character;
  }
  if (!codes.slice(kept.length).every((code) => SPACE_CODES.has(code))) return undefined;
  // Without any real space, the gaps between small letters are all that parts the words.
  return (hasSmallLetters && !kept.includes(" ")) || !/\p{L}{3}/u.test(kept) ? undefined : kept;
}

/**
 * Puts spaces where the page's own character codes have them. The decoder guesses from gaps, so it
 * breaks widely set titles apart ("MARK ING") and runs small or slanted words together.
 */
export function restoreSpaces(text: string, codes: readonly number[] = []): string {
  if (codes.length === 0 || codes.length > text.length) return text;
  return withoutInventedSpaces(text, codes) ?? withSwallowedSpace(text, codes);
}

/** The decoder writes every dash as a hyphen, which makes one word of the two that a dash parts. */
export function restoreDashes(text: string, codes: readonly number[] = []): string {
  if (!text.includes("-")) return text;
  return text.replaceAll("-", (hyphen, at: number) =>
    EM_DASH_CODES.has(codes[at] ?? 0) ? "—" : hyphen,
  );
}
