import { inFont } from "../../../../model/symbol-fonts.ts";

const PRIVATE_CODE = /^[\uf020-\uf0ff]$/;
/** What Symbol has no glyph for, so that it can only be a code. Its own signs, such as ×, stand. */
const SYMBOL_CODE = /^(?![°±×÷¬·µ©®])[A-Za-z\u00a1-\u00fe]$/;
/** Where fonts that stand in for Symbol and Wingdings keep their bullets. */
const PRIVATE_BULLET = /^[\ue009-\ue00c\uf06c\uf06e\uf076\uf09f\uf0a7\uf0b7\uf0d8]$/;
/** In font sizes. In OpenSymbol nearly all of Wingdings' signs are wider, and Symbol's narrower. */
const NARROWEST_DINGBAT = 0.797;
const WIDE_IN_SYMBOL = /[\uf025\uf04d\uf0ab\uf0ac\uf0ae\uf0bc\uf0d4\uf0db\uf0dc\uf0de]/;
const BOXES_OF_WINGDINGS_2 = /[\uf04f-\uf054\uf0a3]/;
const NARROW_IN_WINGDINGS = /[\uf09f\uf0a7\uf0d8\uf0fb]/;

/** LibreOffice draws these fonts with OpenSymbol and keeps their codes, so only the width tells which. */
function familyBehindOpenSymbol(code: string, width: number): string {
  const isSquareBullet = code === "\uf06e" && width > 0.7;
  const isWide = width > NARROWEST_DINGBAT && !WIDE_IN_SYMBOL.test(code);
  if (isWide && BOXES_OF_WINGDINGS_2.test(code)) return "Wingdings 2";
  return isWide || isSquareBullet || NARROW_IN_WINGDINGS.test(code) ? "Wingdings" : "Symbol";
}

/** The character that a person sees, where the file names one of a symbol font's by its code. */
export function inSymbolFont(text: string, fontName: string, width: number): string {
  if (text === "\uf020") return " ";
  const isPrivate = PRIVATE_CODE.test(text);
  let family = fontName.replace(/[,-](?:Bold|Italic|Identity).*/, "");
  if (/^(?:ITC)?(?:Zapf)?Dingbats/i.test(family)) family = "ZapfDingbats";
  if (isPrivate && /^(?:Open|Star)Symbol/.test(family))
    family = familyBehindOpenSymbol(text, width);
  const isCode = isPrivate || /dings/i.test(family) || SYMBOL_CODE.test(text);
  // Windows reads the code of Wingdings' small bullet as this letter.
  const seen = isCode ? inFont(text.replace("Ÿ", "\uf09f"), family) : text;
  return PRIVATE_BULLET.test(seen) ? "•" : seen;
}
