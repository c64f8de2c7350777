import type { Range } from "../text/file-text.ts";
import type { Figure } from "./value.ts";

const REACH = 90;
const MINUS =
  /(?:^|[^\p{L}\d\s)%-]|(?<![\d%-])\s|\s\s)[-–](?:\p{Sc} ?)?$|(?:minus|negative) \p{Sc}?$/u;
/** Banks write `45,00-` and `45.00 DR`. */
const DEBIT = /^[.,]\d\d(?:-(?![\p{L}\d])| ?dr\b)/u;
const PARTS = `section subsection clause subclause article paragraph subparagraph chapter schedule
  exhibit annex appendix note page slide sec art para § ¶ ziffer ziff abschnitt absatz abs artikel
  anlage seite annexe alinea clausula articulo apartado anexo articolo comma allegato lid bijlage
  artigo pagina`.replace(/\s+/g, "|");
const NUMBER = String.raw`\d[\d.]*(?: ?\(\w+\))*`;
/** "Section ", "Section 5(" and "Sections 4, 5 and ". */
const REFERENCE = new RegExp(
  String.raw`(?<!\p{L})(?:${PARTS})(?:s?\.?\s*(?:${NUMBER} ?)?\(|s?\.?\s*|[s§]\s*(?:${NUMBER}(?:,|,? (?:and|or|to|through|und|bis|et|y|e)) )+)$`,
  "u",
);
const CLAUSE_START = /(?:^|\n|[.;] )[ #*•-]{0,12}\(?$/;
const SENTENCE_CELL = /^\.? \| \p{Lu}(?:[^\s|]+ ){5}/u;
const CLAUSE_NUMBER = /^\d{1,3}(?:\.\d\d?)*$/;

/** Whether some digits number a clause, a page or a note. `text` is `original`, normalized. */
export function isLabel(original: string, text: string, [start, end]: Range): boolean {
  const before = text.slice(Math.max(0, start - REACH), start);
  const [digits, after] = [text.slice(start, end), original.slice(end, end + REACH)];
  const isNote = digits.length === 1 && /\p{L}\.? ?\($/u.test(before) && /^\) *\|/.test(after);
  const isInOwnCell =
    /(?:^|\n)\| $/.test(before) && /^\d+\.\d/.test(digits) && SENTENCE_CELL.test(after);
  if (isNote || isInOwnCell || (!digits.includes(",") && REFERENCE.test(before))) return true;
  if (!CLAUSE_NUMBER.test(digits) || !CLAUSE_START.test(before)) return false;
  return (
    /#+ $/.test(before) ||
    /^[.)]\s+\S/.test(after) ||
    (digits.includes(".") && /^\s+[\p{Lu}(“"]/u.test(after))
  );
}

export function signOf(text: string, [start, end]: Range): Figure["sign"] {
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 8)];
  if (MINUS.test(before) || DEBIT.test(text.slice(Math.max(start, end - 3), end) + after))
    return "minus";
  // The closing bracket may have a cell of its own.
  return /\([\p{Sc}\s]*$/u.test(before) && /^\s?[%\p{Sc}]?\s*[)|]/u.test(after)
    ? "brackets"
    : undefined;
}
