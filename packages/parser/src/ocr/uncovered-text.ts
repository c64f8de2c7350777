/** OCR misreads a word here and there, so most of a line's words are enough to have found it. */
const FOUND_SHARE = 0.6;
// Scripts that are written without spaces are compared by character.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu;
const LINK = /\[[^[\]]*\]\(([^()\s]+)\)/g;
const TABLE_RULE = /^\|(?:\s*:?-+:?\s*\|)+$/;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(WORD) ?? [];
}

/**
 * What a page's text layer holds beyond what OCR read there: comments, link targets, and lines
 * that OCR missed. A stamp or a page number is in both, and must not appear twice.
 */
export function uncoveredText(recognized: string): (layer: string) => string {
  const known = new Set(wordsOf(recognized));
  const isMissing = (text: string): boolean => {
    const words = wordsOf(text);
    return words.filter((word) => known.has(word)).length < words.length * FOUND_SHARE;
  };
  return (layer) =>
    layer
      .split("\n")
      .flatMap((line) => {
        if (TABLE_RULE.test(line)) return [];
        if (isMissing(line.replace(/\]\([^()\s]+\)/g, "]"))) return [line];
        const links = [...line.matchAll(LINK)];
        return links
          .filter(([, target = ""]) => !recognized.includes(target))
          .map(([link]) => link);
      })
      .join("\n");
}
