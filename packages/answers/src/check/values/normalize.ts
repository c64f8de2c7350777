const ZEROS = [0x660, 0x6f0, 0x966];

function normalizeCharacter(character: string): string {
  if (/[\u00a0\u2007\u2009\u202f]/.test(character)) return "\u00a0";
  if (/[¹²³⁰-⁹\p{Cf}]/u.test(character)) return " ";
  if (/[½¼¾°]/.test(character)) return character;
  if (/[‐‑−]/.test(character)) return "-";
  if (character === "’") return "'";
  const code = character.charCodeAt(0);
  const zero = ZEROS.find((each) => each <= code && code < each + 10);
  if (zero) return String(code - zero);
  return /\p{sc=Hangul}/u.test(character)
    ? character
    : character.normalize("NFKD").toLowerCase().charAt(0);
}

/** In lower case, without accents, and of the same length, so that offsets still hold. */
export function normalize(text: string): string {
  return text
    .replaceAll("_", " ")
    .replace(/[^\0-\x7f]/g, normalizeCharacter)
    .toLowerCase();
}
