const STYLE = /&(?:&|"[^"]*"|K[\da-f+-]{6}|\d+|[BIUESXYOH])/gi;
const PAGE_NUMBER =
  /(?:(?<!\p{L})(?:page|p[aá]gina|seite|sid[ae]|strona|strana|страница|第) ?)?&P(?:[+-]\d+)?(?: ?(?:\p{L}{1,4}|\/) ?&N)?(?: ?(?:ページ|页|頁))?/giu;
/** Stands for a literal `&` while the codes are taken out. */
const AMPERSAND = "\uFFFF";

/** The words of a page header or footer, without styles, page numbers, dates and file names. */
export function marginText(code: string): string {
  return code
    .replace(STYLE, (style) => (style === "&&" ? AMPERSAND : ""))
    .split(/&[LCR]/i)
    .map((part) => part.replace(PAGE_NUMBER, ""))
    .map((part) =>
      part
        .replace(/&[A-Z]/gi, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter((part) => /[\p{L}\p{N}]/u.test(part))
    .join(" · ")
    .replaceAll(AMPERSAND, "&");
}
