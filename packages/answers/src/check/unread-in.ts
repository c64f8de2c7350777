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
const MOST_PLACES = 100;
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
  const end = index + mark.length + SIGNATURE_REACH;
  const around = input.slice(Math.max(0, index - SIGNATURE_REACH), end);
  return (box.page === 1 && box.y < 1 / 3) || SIGNING.test(around);
}

/** Headings are given only where there is no page or slide. */
export function placeOf({ boxes: _boxes, headings, ...place }: Location): Location {
  return place.page || place.slide || !headings ? place : { ...place, headings };
}

function unreadInSection(document: Document, index: number, attached: boolean): Unread[] {
  const section = document.sections[index] as Section;
  const { markdown, blocks = [] } = section;
  const pictures = attached ? blocks.filter(({ picture }) => picture) : [];
  // A page of a PDF is drawn whole.
  if (pictures.length > 0 && section.kind === "page") return [];
  const drawn = new Set(pictures.map(({ start }) => start));
  const unread = new Map<string, Unread>();
  for (const mark of markdown.matchAll(MARK)) {
    const location = locate(document, index, mark.index, mark.index + mark[0].length);
    if (drawn.has(mark.index) || isOrnament(mark, location.boxes?.[0])) continue;
    const entry = { location: placeOf(location), reason: reasonFor(mark) };
    unread.set(JSON.stringify(entry), entry);
  }
  return [...unread.values()];
}

/** Pages in a row that went unread for one reason are one entry. */
export function joinPages(entries: Unread[]): Unread[] {
  const joined: Unread[] = [];
  const latest = new Map<string, Location>();
  for (const { location, reason } of entries) {
    const key = `${reason} ${location.file}`;
    const last = latest.get(key);
    const end = location.end_page ?? location.page;
    if (last?.page && end && Number(location.page) <= (last.end_page ?? last.page) + 1) {
      if (end > (last.end_page ?? last.page)) last.end_page = end;
    } else {
      joined.push({ location, reason });
      latest.set(key, location);
    }
  }
  return joined;
}

/**
 * What a Document itself lacks of its file. Logos and ornaments are not among it, since they get no
 * mark. `attached` says that the model was shown the pictures.
 */
export function unreadIn(document: Document, attached: boolean): Unread[] {
  const marked = document.sections.flatMap((_each, at) => unreadInSection(document, at, attached));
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
  return [
    ...joinPages(marked),
    ...losses.map(({ message }) => ({ location: {}, reason: message })),
  ];
}

/** Every answer of a row repeats what went unread, so a long list ends in a count of the rest. */
export function firstPlaces(unread: Unread[]): Unread[] {
  const rest = unread.slice(MOST_PLACES);
  if (!rest[0]) return unread;
  const reason = `${rest.length} more places. The next: ${rest[0].reason}`;
  return [...unread.slice(0, MOST_PLACES), { location: {}, reason }];
}
