const UNUSUAL = /[^ -~]/;
/**
 * Radicals that share a Chinese character's glyph, Latin ligatures, the positional forms of Hebrew
 * and Arabic letters, and the upright forms of punctuation.
 */
const PRESENTATION_FORMS = /[\u2f00-\u2fd5\ufb00-\ufdff\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc]+/g;
/** Many fonts give their one hyphen the soft one's code, so that code says nothing. */
const HYPHENS = /[\u00ad\u2010\u2011]/g;
const NO_WIDTH = /[\u200b\ufeff]/g;

/** Characters as a keyboard would have written them. A control character has no meaning. */
export function cleanCharacters(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return text
    .replace(NO_WIDTH, "")
    .replace(/\s+/g, " ")
    .replace(PRESENTATION_FORMS, (forms) => forms.normalize("NFKC").trim())
    .replace(HYPHENS, "-")
    .replace(/[\p{Cc}\ufffe\uffff]/gu, "\ufffd")
    .toWellFormed();
}

/** Some programs store a string with the null that ended it in their memory. */
export function cleanText(text = ""): string {
  return cleanCharacters(text.endsWith("\0") ? text.slice(0, -1) : text).trim();
}
