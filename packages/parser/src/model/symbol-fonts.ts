import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** By their names in lower case, without spaces or hyphens. */
const FAMILIES = new Map(
  Object.entries({
    symbol: "Symbol",
    symbolmt: "Symbol",
    symbolps: "Symbol",
    standardsymbolsps: "Symbol",
    webdings: "Webdings",
    wingdings: "Wingdings",
    wingdingsregular: "Wingdings",
    wingdings2: "Wingdings 2",
    wingdings3: "Wingdings 3",
    zapfdingbats: "Dingbats",
    itczapfdingbats: "Dingbats",
    monotypesorts: "Dingbats",
  }),
);
const MAY_BE_SYMBOL_FONT = /symbol|ding|sorts/i;
/** Unicode's Dingbats block follows that font's order, less the signs that it had elsewhere. */
const DINGBATS_OFFSET = 0x2700 - 0x20;
const OLDER_DINGBATS: Record<string, string> = {
  "%": "☎",
  "*": "☛",
  "+": "☞",
  H: "★",
  l: "●",
  n: "■",
  s: "▲",
  t: "▼",
  u: "◆",
  w: "◗",
};
/** A word, a number or a check box. */
const MEANINGFUL_BULLET = /\p{L}{2}|\d|[☐☑☒✗✘🗴🗶]/u;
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

function familyOf(font: string | undefined): string | undefined {
  if (font === undefined || !MAY_BE_SYMBOL_FONT.test(font)) return undefined;
  return FAMILIES.get(font.toLowerCase().replace(/[ '"-]/g, ""));
}

export function isSymbolFont(font: string | undefined): font is string {
  return familyOf(font) !== undefined;
}

/** The characters that a reader sees: in the Symbol font, `m` is μ. */
export function inFont(text: string, font: string | undefined): string {
  const family = familyOf(font);
  if (!family) return text;
  // Loaded here, since most documents never need its tables.
  const { codePoint }: typeof import("dingbat-to-unicode") = require("dingbat-to-unicode");
  return text.replace(/[!-\u00ff\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) % PRIVATE_OFFSET;
    const seen = family === "Dingbats" ? dingbat(code) : codePoint(family, code)?.string;
    return FAMILIAR[seen ?? ""] ?? seen ?? character;
  });
}

function dingbat(code: number): string | undefined {
  if (code >= 0xac && code <= 0xb5) return String.fromCharCode("①".charCodeAt(0) + code - 0xac);
  if (code >= 0xb6 && code <= 0xd4) return String.fromCharCode("❶".charCodeAt(0) + code - 0xb6);
  if (code <= 0x20 || code >= 0x7f) return undefined;
  return OLDER_DINGBATS[String.fromCharCode(code)] ?? String.fromCharCode(code + DINGBATS_OFFSET);
}

/** A list's bullet where it says something. An ornament gives nothing. */
export function meaningfulBullet(bullet: string, font?: string): string | undefined {
  const seen = inFont(bullet, font);
  return MEANINGFUL_BULLET.test(seen) ? seen : undefined;
}

/** One character by its code. A text font shows a private code as the ordinary character. */
export function symbolOf(code: number, font = "Symbol"): string {
  if (!(code >= 0x20 && code <= 0xffff)) return "";
  const isPrivate = code >= PRIVATE_OFFSET + 0x20 && code <= PRIVATE_OFFSET + 0xff;
  return inFont(String.fromCharCode(isPrivate ? code - PRIVATE_OFFSET : code), font);
}
