const TICKS_AND_CROSSES = "✓✔✗✘";
const BULLET_CHARACTERS = `•●○◦▪▫■□◆◇❖➢➤►▶‣⁃∙·${TICKS_AND_CROSSES}`;
const BULLET = new RegExp(`^(?:[${BULLET_CHARACTERS}]\\s*|[-–*]\\s+)(?=\\S)`);
const LONE_BULLET = new RegExp(`^[${BULLET_CHARACTERS}\\p{Co}o*–-]$`, "u");
const ENUMERATOR = /^(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivxIVX]{1,5})[.)]|\[\d{1,3}\]|\[[x ]\])(?:\s|$)/;
const SECTION_NUMBER = /^(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+\.?(?:\s|$)/;
const CAPTION =
  /^(?:fig(?:ure|ura)?|tab(?:le|leau|la|elle)?|chart|graph|exhibit|diagram|abb(?:ildung)?)\.?\s*[A-Z]{0,2}[-.]?[\dIVX]+\b/i;
const LABEL =
  /^(\p{Lu}\p{L}{2,}) (?:\d{1,3}[A-Z]?(?:\.\d+)*|[IVX]{1,5}|[A-Z])(?:$|[.:](?: |$)| ?[-–—])/u;
const NOTE = /^(?:sources?|notes?|table|figure)\s?[:.]/i;

const STATEMENT =
  /^(?:(?:unaudited|condensed|consolidated|combined|interim|group|company|parent) )*(?:statements? of [\p{L}’'/&,() -]{4,80}|(?:balance sheet|(?:income|cash flows?|profit and loss) (?:statement|account)) ?s?|notes to (?:the )?(?:\p{L}+ ){0,4}financial statements)(?: ?\([\p{L} ]+\))?$/iu;
/** Turns nearly every other line away at once. */
const STATEMENT_START = /^(?:Un|C[oa]|In|Gr|P[ar]|St|Ba|No|UN|C[OA]|IN|GR|P[AR]|ST|BA|NO)/;
/** An anchor may be printed as a space before a title's last letters. */
const SPLIT_END = / (?=\p{L}{1,2}$)/u;
/** Other things than accounts have a statement too. */
const ACCOUNTS =
  /income|earnings|operations|cash|equity|position|condition|loss|assets|deficit|balance|notes/i;

/** A line to write on, typed as underscores. */
export const BLANK: RegExp = /_{4,}/;

const isBullet = (text: string): boolean => LONE_BULLET.test(text);

/** The text of a bulleted item without its bullet, or else undefined. Ticks and crosses stay. */
export function afterBullet(text: string): string | undefined {
  if (!BULLET.test(text)) return undefined;
  return TICKS_AND_CROSSES.includes(text.charAt(0)) ? text : text.replace(BULLET, "");
}

export const isEnumerated = (text: string): boolean => ENUMERATOR.test(text);

export const hasSectionNumber = (text: string): boolean => SECTION_NUMBER.test(text);

/** The word that numbers a title, as in `Item 7A. Risks`, `PART II` or `Note 3 – Leases`. */
export const labelOf = (text: string): string | undefined => LABEL.exec(text)?.[1]?.toLowerCase();

/** A bullet, or an item's number, with nothing after it. */
export function isListMarker(text: string): boolean {
  return text.length <= 6 && (isBullet(text) || text.replace(ENUMERATOR, "") === "");
}

/** The title of a figure or a table, or the note under one. */
export const isCaption = (text: string): boolean => CAPTION.test(text) || NOTE.test(text);

/** The title of a financial statement, or of the notes to them. */
export const isStatementTitle = (text: string): boolean =>
  STATEMENT_START.test(text) &&
  STATEMENT.test(text.replace(SPLIT_END, "")) &&
  ACCOUNTS.test(text.replaceAll(" ", ""));

export function startsInLowerCase(text: string): boolean {
  const code = text.charCodeAt(0);
  return code < 0x80 ? code >= 0x61 && code <= 0x7a : /^\p{Ll}/u.test(text);
}

/** Whether dots lead to a page number, as in a table of contents. */
export const endsInLeader = (text: string): boolean => /\. ?\. ?\. ?\w{1,4}$/.test(text);

export const endsSentence = (text: string): boolean => /[.!?。؟]["'”’)]?$/.test(text);

export const isUpperCase = (text: string): boolean =>
  !/\p{Ll}/u.test(text) && /\p{Lu}{3}/u.test(text);
