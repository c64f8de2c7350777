/** A text without its spacing, case and Markdown, and where each remaining unit stood. */
export interface Folded {
  text: string;
  offsets: Uint32Array;
}

const MARKUP =
  /<!--[^>]*-->|<\/?(?:br|sup|sub|del|ins|u|s|b|i) ?\/?>|\]\([^\s)]*\)|^[ \t]*>+|&(?:lt|gt|amp|quot);/gm;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": "'" };
const SPACING = /[\s\p{Cf}\p{Cc}*_`|~\\#^[\]•]/u;
const DASH = /[\p{Pd}−]/u;
const QUOTE_MARK = /['"‘’‚‛“”„‟«»‹›]/u;
const BEFORE_SIGN = /[\p{L}\p{N}\p{Pd}]/u;
const AFTER_SIGN = /[\d\p{Sc}]/u;

const folds = new Map<number, string>();

/** Decomposed, so that an accent folds alike whether it is one character with its letter or two. */
function foldCharacter(code: number): string {
  const known = folds.get(code);
  if (known !== undefined) return known;
  const character = String.fromCodePoint(code);
  let folded = character.normalize("NFKD").toLowerCase().replace(/\s/g, "").replace("ς", "σ");
  if (SPACING.test(character)) folded = "";
  else if (DASH.test(character)) folded = "-";
  else if (QUOTE_MARK.test(character)) folded = "'";
  folds.set(code, folded);
  return folded;
}

const isDigit = (code: number) => code >= 0x30 && code <= 0x39;

/**
 * Numbers keep what tells them apart: a minus sign stays, and so does a gap between two digits, or
 * the cells `12 | 5` would pass for 125.
 */
export function foldText(source: string): Folded {
  const text = source.replace(MARKUP, (markup) => (ENTITIES[markup] ?? "").padEnd(markup.length));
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
  }
  for (let at = 0; at < text.length; at++) {
    const code = text.codePointAt(at) as number;
    if (code >= 0x61 && code <= 0x7a) {
      add(code, at);
      continue;
    }
    let folded = foldCharacter(code);
    if (folded === "-") {
      const isSign = AFTER_SIGN.test(text.charAt(at + 1)) && !BEFORE_SIGN.test(text.charAt(at - 1));
      if (!isSign) folded = "";
    }
    if (hasGap && isDigit(folded.charCodeAt(0)) && isDigit(units[length - 1] ?? 0)) add(0x20, at);
    hasGap = folded === "";
    for (let unit = 0; unit < folded.length; unit++) add(folded.charCodeAt(unit), at);
    if (code > 0xffff) at++;
  }
  return { text: Buffer.from(units.buffer, 0, length * 2).toString("utf16le"), offsets };
}
