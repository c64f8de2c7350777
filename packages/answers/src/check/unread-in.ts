import { locate } from "@attache/excerpt";
import type { Box, Document, Location, Section, Unread, Warning } from "@attache/protocol";

/** What the parser writes in the place of what it could not read. */
const MARK =
  /\[Not read \((\w+)\): [^\n]*\]|\[(?:Page|The image of page) \d+ was not read: ([^\n\]]*)\]|\[illegible\]|<!-- picture(?:: [^\n]*?)? -->/g;
const MEMBER_FAULTS: Record<string, string> = {
  encrypted: "it is encrypted",
  too_large: "it is too large",
  unsupported_format: "its format is not known",
  corrupt_file: "it is damaged",
  no_text: "it has no text that could be read",
};
/** The warnings that report a loss which leaves no mark in the text. */
const LOSSES = new Set([
  "content_not_read",
  "control_not_read",
  "damaged_file_recovered",
  "embedded_object_not_read",
  "formula_without_result",
  "pdf_cut_short",
  "pdf_dynamic_form",
  "pdf_unknown_characters",
  "rich_value_not_read",
  "undecodable_bytes",
]);
/** In shares of the page. */
const SMALL = { width: 1 / 3, height: 0.15 };
const SIGNATURE_REACH = 60;
const SIGNING =
  /\b(?:by|name|title):|\bsign(?:ed|ature)|sincerely|unterschrift|\bfirma\b|handtekening|assinatura/i;
const PICTURE = "A picture, which may hold text, was not read.";

function reasonFor([mark, code, cause]: RegExpExecArray): string {
  if (code) return `The file was not read: ${MEMBER_FAULTS[code] ?? code}.`;
  if (cause) return `The page was not read: ${cause}`;
  return mark.startsWith("<") ? PICTURE : "OCR could not read a passage.";
}

/**
 * The parser marks no logo that recurs. This is one that says what it is, or a picture too small for
 * a clause that heads the first page or stands where a signature does.
 */
function isOrnament({ 0: mark, index, input }: RegExpExecArray, box: Box | undefined): boolean {
  if (!mark.startsWith("<")) return false;
  if (/\b(?:logo|icon|signature)\b/i.test(mark)) return true;
  if (!box || box.width > SMALL.width || box.height > SMALL.height) return false;
  const around = input.slice(
    Math.max(0, index - SIGNATURE_REACH),
    index + mark.length + SIGNATURE_REACH,
  );
  return (box.page === 1 && box.y < 1 / 3) || SIGNING.test(around);
}

function unreadInSection(
  document: Document,
  section: Section,
  index: number,
  attached: boolean,
): Unread[] {
  const { markdown, blocks = [] } = section;
  const pictures = attached ? blocks.filter(({ picture }) => picture) : [];
  // A page of a PDF is drawn whole.
  if (pictures.length > 0 && section.kind === "page") return [];
  const drawn = new Set(pictures.map(({ start }) => start));
  const unread = new Map<string, Unread>();
  for (const mark of markdown.matchAll(MARK)) {
    const { boxes, headings, ...place }: Location = locate(
      document,
      index,
      mark.index,
      mark.index + mark[0].length,
    );
    if (drawn.has(mark.index) || isOrnament(mark, boxes?.[0])) continue;
    const location = place.page || place.slide || !headings ? place : { ...place, headings };
    const entry = { location, reason: reasonFor(mark) };
    unread.set(JSON.stringify(entry), entry);
  }
  return [...unread.values()];
}

/** Pages in a row that went unread for one reason are one entry. */
function joinPages(entries: Unread[]): Unread[] {
  const joined: Unread[] = [];
  const latest = new Map<string, Location>();
  for (const { location, reason } of entries) {
    const key = `${reason} ${location.file}`;
    const last = latest.get(key);
    if (last?.page && location.page === (last.end_page ?? last.page) + 1)
      last.end_page = location.page;
    else {
      joined.push({ location, reason });
      latest.set(key, location);
    }
  }
  return joined;
}

const lossOf = ({ message }: Warning): Unread => ({ location: {}, reason: message });

/**
 * What a Document itself lacks of its file. Logos and ornaments are not among it, since they get no
 * mark. `attached` says that the model was shown the pictures.
 */
export function unreadIn(document: Document, attached: boolean): Unread[] {
  const marked = document.sections.flatMap((section, index) =>
    unreadInSection(document, section, index, attached),
  );
  const lacks = (mark: string) =>
    !document.sections.some(({ markdown }) => markdown.includes(mark));
  // A selection of pages, or the first stored format, may have the warning without the mark.
  const isUnmarked = ({ code }: Warning) =>
    (code === "attachment_not_read" && lacks("[Not read (")) ||
    ((code === "images_not_read" || code === "ocr_unread_ink") &&
      lacks("<!-- picture") &&
      !attached);
  const losses = document.warnings.filter(
    (warning) => LOSSES.has(warning.code) || isUnmarked(warning),
  );
  return [...joinPages(marked), ...losses.map(lossOf)];
}
