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
const MINUS_SIGNS = [MINUS, 0x2013, 0x2212];
const SIGN = /(?<![\p{L}\p{N}\p{Pd})%]).\p{Sc}?\d/uy;
const LEADING_POINT = /(?<![\p{L}\p{N}.)])\.\d/uy;
const THOUSANDS = /,\d{3}(?!\d)/y;

const folds = new Map<number, string>();

function foldCharacter(code: number): string {
  let folded = folds.get(code);
  if (folded !== undefined) return folded;
  const character = String.fromCodePoint(code);
  const letters = /[\p{So}ºª]/u.test(character)
    ? ""
    : character.normalize("NFKD").toLowerCase().replace(ACCENTS, "");
  folded = (letters.match(KEPT) ?? []).map((letter) => SPELLED[letter] ?? letter).join("");
  if (TICKED.test(character)) folded = "x";
  folds.set(code, folded);
  return folded;
}

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Numbers keep what tells them apart: a minus sign and a decimal mark. */
export function foldText(text: string): Folded {
  let units = new Uint16Array(text.length + 64);
  let offsets = new Uint32Array(units.length);
  let length = 0;
  let hasGap = false;
  function add(unit: number, offset: number): void {
    if (length === units.length) {
      const [oldUnits, oldOffsets] = [units, offsets];
      units = new Uint16Array(length * 2);
      offsets = new Uint32Array(length * 2);
      units.set(oldUnits);
      offsets.set(oldOffsets);
    }
    units[length] = unit;
    offsets[length++] = offset;
    hasGap = false;
  }
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code >= 0x61 && code <= 0x7a) add(code, at);
    else if (code === 0x20) hasGap = true;
    else if (code === POINT || code === COMMA) {
      const isInNumber = isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + 1));
      if (!isInNumber && !matchesAt(LEADING_POINT, text, at)) hasGap = true;
      else if (!matchesAt(THOUSANDS, text, at)) add(code, at);
    } else if (MINUS_SIGNS.includes(code) && matchesAt(SIGN, text, at)) add(MINUS, at);
    else {
      const folded = foldCharacter(code);
      const isRaised = code === 0xb2 || code === 0xb3 || code === 0xb9 || code >> 4 === 0x207;
      if ((hasGap || isRaised) && isDigit(folded.charCodeAt(0)) && isDigit(units[length - 1] ?? 0))
        add(GAP.charCodeAt(0), at);
      for (let unit = 0; unit < folded.length; unit++) add(folded.charCodeAt(unit), at);
      if (folded === "") hasGap = true;
      if (code > 0xffff) at++;
    }
  }
  return {
    text: Buffer.from(units.buffer, 0, length * 2).toString("utf16le"),
    offsets: offsets.subarray(0, length),
  };
}

/** Most calls are for one plain word, which needs no buffers. */
export const fold = (text: string): string =>
  /^[A-Za-z]*$/.test(text) ? text.toLowerCase() : foldText(text).text;
