import { entryOf } from "../../maps.ts";

/** A text's letters and numbers alone, without case or accents, and where each unit stood. */
export interface Folded {
  text: string;
  offsets: Uint32Array;
}

/** Stands between two numbers, or the cells `12 | 5` would pass for 125. */
export const GAP = " ";

const KEPT = /[\p{L}\p{N}\p{M}<>≤≥]/gu;
const ACCENTS = /[\u0300-\u036f\ufe00-\ufe0f]/g;
const SPELLED: Record<string, string> = { ß: "ss", ς: "σ", œ: "oe", æ: "ae", ø: "o", ł: "l" };
const TICKED = /[☒☑]/;
const POINT = 0x2e;
const COMMA = 0x2c;
const MINUS = 0x2d;
const NOTHING = 0;
const SIGN = /(?<![\p{L}\p{N}\p{Pd})%]).\p{Sc}?\d/uy;
const LEADING_POINT = /(?<![\p{L}\p{N}.)])\.\d/uy;
const THOUSANDS = /,\d{3}(?!\d)/y;

const folds = new Map<number, string>();

function foldCharacter(code: number): string {
  const character = String.fromCodePoint(code);
  const letters = /[\p{So}ºª]/u.test(character)
    ? ""
    : character.normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  if (TICKED.test(character)) return "x";
  return (letters.match(KEPT) ?? []).map((letter) => SPELLED[letter] ?? letter).join("");
}

const IS_KEPT = Uint8Array.from({ length: 0x80 }, (_kept, code) => foldCharacter(code).length);

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Numbers keep what tells them apart: a minus sign and a decimal mark. */
export function foldText(text: string, room = Math.ceil(text.length * 1.1) + 64): Folded {
  const units = new Uint16Array(room);
  const offsets = new Uint32Array(units.length);
  let length = 0;
  let hasGap = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    let unit = code >= 0x41 && code <= 0x5a ? code + 0x20 : code;
    if (code === POINT || code === COMMA) {
      const isInNumber = isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + 1));
      if (!isInNumber && !matchesAt(LEADING_POINT, text, at)) unit = NOTHING;
      else if (matchesAt(THOUSANDS, text, at)) continue;
    } else if (code === MINUS || code === 0x2013 || code === 0x2212) {
      unit = matchesAt(SIGN, text, at) ? MINUS : NOTHING;
    } else if (code > 0x7f) {
      const point = text.codePointAt(at) as number;
      const folded = entryOf(folds, point, foldCharacter);
      const isRaised = code === 0xb2 || code === 0xb3 || code === 0xb9 || code >> 4 === 0x207;
      const isApart = isDigit(folded.charCodeAt(0)) && isDigit(units[length - 1] ?? 0);
      const added = (hasGap || isRaised) && isApart ? GAP + folded : folded;
      // Only here can a character become several units.
      if (length + added.length + text.length - at >= units.length)
        return foldText(text, 2 * units.length);
      for (let each = 0; each < added.length; each++) {
        units[length] = added.charCodeAt(each);
        offsets[length++] = at;
      }
      hasGap = folded === "";
      if (point > 0xffff) at++;
      continue;
    } else if (!IS_KEPT[code]) unit = NOTHING;
    if (hasGap && isDigit(unit) && isDigit(units[length - 1] ?? 0)) {
      units[length] = GAP.charCodeAt(0);
      offsets[length++] = at;
    }
    hasGap = unit === NOTHING;
    if (hasGap) continue;
    units[length] = unit;
    offsets[length++] = at;
  }
  return {
    text: Buffer.from(units.buffer, 0, length * 2).toString("utf16le"),
    offsets: offsets.subarray(0, length),
  };
}

/** Most calls are for one plain word, which needs no buffers. */
export const fold = (text: string): string =>
  /^[A-Za-z]*$/.test(text) ? text.toLowerCase() : foldText(text).text;
