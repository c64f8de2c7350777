const UNUSUAL = /[^ -~]/;
/**
 * Radicals that share a Chinese character's glyph, Latin ligatures, the positional forms of Hebrew
 * and Arabic letters, and the upright forms of punctuation.
 */
const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe10-\ufe19\ufe70-\ufefc]+/g;
/** Symbol and Wingdings keep their bullets in the private use area. */
const PRIVATE_BULLET = /^[\uf06c\uf06e\uf071\uf076\uf0a7\uf0a8\uf0b7\uf0d8\uf0fc](?=\s|$)/;

/** Text as a keyboard would have written it. A control character is a glyph without a meaning. */
export function cleanText(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize("NFKC"))
    .replace(PRIVATE_BULLET, "•")
    .replace(/\p{Cc}/gu, "\ufffd")
    .toWellFormed();
}
