import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
/** Symbol fonts keep their characters at U+F020 to U+F0FF as well as at 0x20 to 0xFF. */
const PRIVATE_OFFSET = 0xf000;
/** Check boxes, in the forms that are common in text. */
const FAMILIAR: Record<string, string> = {
  "🞎": "☐",
  "🞏": "☐",
  "🞐": "☐",
  "🗹": "☑",
  "🗷": "☒",
  "🗵": "☒",
  "⌧": "☒",
  "🡪": "→",
  "🡨": "←",
};

export function isSymbolFont(font: string | undefined): font is string {
  return font !== undefined && SYMBOL_FONT.test(font);
}

/** The characters that a reader sees: in the Symbol font, `m` is μ. */
export function inFont(text: string, font: string | undefined): string {
  if (!isSymbolFont(font)) return text;
  // Loaded here, since most documents never need its tables.
  const { codePoint }: typeof import("dingbat-to-unicode") = require("dingbat-to-unicode");
  return text.replace(/[!-\u00ff\uf020-\uf0ff]/g, (character) => {
    const seen = codePoint(font, character.charCodeAt(0) % PRIVATE_OFFSET)?.string ?? character;
    return FAMILIAR[seen] ?? seen;
  });
}

/** One character by its code. A text font shows a private code as the ordinary character. */
export function symbolOf(code: number, font = "Symbol"): string {
  if (!(code >= 0x20 && code <= 0xffff)) return "";
  const isPrivate = code >= PRIVATE_OFFSET + 0x20 && code <= PRIVATE_OFFSET + 0xff;
  return inFont(String.fromCharCode(isPrivate ? code - PRIVATE_OFFSET : code), font);
}
