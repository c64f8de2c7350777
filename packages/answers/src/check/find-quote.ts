import { locate, type Span, shownSpans, type View } from "@attache/excerpt";
import type { Document, Finding, Location } from "@attache/protocol";
import { type Folded, foldText } from "./fold-text.ts";

export interface QuotePlace {
  location: Location;
  spans: NonNullable<Finding["spans"]>;
}

/** A Document's sections as one text, so that a quote may run from one page onto the next. */
interface Joined {
  text: string;
  starts: number[];
  folded?: Folded;
}

type Range = [start: number, end: number];

/** What models put around a quote. */
const TRIMMINGS = /^(?:[\s"'‘“«„…]|\.\.\.)+|(?<![\s"'’”»….,;:。])[\s"'’”»….,;:。]+$/gu;
/** Two letters or digits of scripts that put spaces between words, or a number that goes on. */
const WORD_GOES_ON = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]{2}|^\d\d/u;
const MOST_MATCHES = 1000;

const joinedTexts = new WeakMap<Document, Joined>();

function joinedOf(document: Document): Joined {
  const known = joinedTexts.get(document);
  if (known) return known;
  const texts = document.sections.map(({ markdown }) => markdown);
  const starts = [0];
  for (const { length } of texts.slice(0, -1)) starts.push((starts.at(-1) as number) + length + 1);
  const joined = { text: texts.join("\n"), starts };
  joinedTexts.set(document, joined);
  return joined;
}

/** "30 days" is not in "130 days", nor "$1,000" in "$1,000,000". */
function isWhole(text: string, [start, end]: Range): boolean {
  const splitsWord = (at: number) => at > 0 && WORD_GOES_ON.test(text.slice(at - 1, at + 1));
  const splitsNumber = (mark: number) =>
    mark > 0 && /^\d[.,]\d/.test(text.slice(mark - 1, mark + 2));
  return !splitsWord(start) && !splitsWord(end) && !splitsNumber(start - 1) && !splitsNumber(end);
}

function* indexesOf(text: string, wanted: string): Generator<number> {
  let at = text.indexOf(wanted);
  for (let found = 0; at >= 0 && found < MOST_MATCHES; found++) {
    yield at;
    at = text.indexOf(wanted, at + 1);
  }
}

/** Exact matches first: they are the usual case, and need no folded copy of the file. */
function* matchesOf(joined: Joined, quote: string): Generator<Range> {
  for (const at of indexesOf(joined.text, quote)) yield [at, at + quote.length];
  const wanted = foldText(quote).text;
  if (wanted === "") return;
  joined.folded ??= foldText(joined.text);
  const { text, offsets } = joined.folded;
  for (const at of indexesOf(text, wanted)) {
    const last = offsets[at + wanted.length - 1] as number;
    yield [
      offsets[at] as number,
      last + ((joined.text.codePointAt(last) as number) > 0xffff ? 2 : 1),
    ];
  }
}

function spansOf(document: Document, { starts }: Joined, [start, end]: Range): Span[] {
  const spans: Span[] = [];
  for (let at = starts.findLastIndex((each) => each <= start); (starts[at] ?? end) < end; at++) {
    const offset = starts[at] as number;
    const length = document.sections[at]?.markdown.length ?? 0;
    if (length > 0) spans.push([at, Math.max(start - offset, 0), Math.min(end - offset, length)]);
  }
  return spans;
}

function placeOf(document: Document, spans: Span[]): QuotePlace {
  const location = locate(document, ...(spans[0] as Span));
  const lastPage = spans.length > 1 && locate(document, ...(spans.at(-1) as Span)).page;
  if (location.page && lastPage && lastPage > location.page) location.end_page = lastPage;
  return { location, spans: spans.map(([section, start, end]) => ({ section, start, end })) };
}

/** Where a quote stands, spacing, case and Markdown aside: in what `view` shows, or else anywhere. */
export function findQuote(document: Document, view: View, given: string): QuotePlace | undefined {
  const quote = given.replace(TRIMMINGS, "");
  if (!/[\p{L}\p{N}]/u.test(quote)) return undefined;
  const joined = joinedOf(document);
  const shown = view.passages || view.cut || view.selected ? shownSpans(document, view) : undefined;
  const isShown = ([section, start, end]: Span) =>
    shown?.some((span) => span[0] === section && span[1] < end && start < span[2]) ?? true;
  let elsewhere: Span[] | undefined;
  for (const range of matchesOf(joined, quote)) {
    if (!isWhole(joined.text, range)) continue;
    const spans = spansOf(document, joined, range);
    if (spans.some(isShown)) return placeOf(document, spans);
    elsewhere ??= spans;
  }
  return elsewhere && placeOf(document, elsewhere);
}
