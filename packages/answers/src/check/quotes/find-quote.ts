import { once } from "../../maps.ts";
import { type FileText, inSameFile, type Range, touches } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { type FoldedFile, foldedLive, foldedWithStruck } from "../text/folded-file.ts";
import { blankMarkup, blankStruck, notesIn, restoreStruck, struckIn } from "../text/markup.ts";
import { isReadByOcr } from "./evidence-of.ts";
import { matchOverGaps } from "./match-over-gaps.ts";
import { matchPieces } from "./match-pieces.ts";
import { matchRow } from "./match-row.ts";

/** Where a quote's words stand. There are several ranges where it leaves something out. */
export type Match = Range[];

/** How to choose among the places of a quote. */
export interface Search {
  /** The offset to look from. What lies before it comes last. */
  from: number;
  /** A place that fails this is taken only if there is no other. */
  isWanted: (match: Match) => boolean;
  /** Of the wanted places, the first with the highest score is taken. */
  score: (match: Match) => number;
  /** How many wanted places are compared. */
  compared: number;
  /** One of many searches in this file, which are worth an index from the start. */
  isOneOfMany?: boolean;
}

/** What models put around a quote. */
const TRIMMINGS = /^(?:[\s"'‘“«„…|]|\.\.\.)+|(?<![\s"'’”»….,;:。|])[\s"'’”»….,;:。|]+$/gu;
/** Two letters of scripts that put spaces between words, or a number that goes on. */
const WORD_GOES_ON = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]{2}|^\d\d/u;
const MOST_MATCHES = 1000;

export const splitsWord = ({ text }: FileText, at: number): boolean =>
  at > 0 && WORD_GOES_ON.test(text.slice(at - 1, at + 1));

/** "30 days" is not in "130 days", "$1,000" in "$1,000,000", nor "exclusive" in "non-exclusive". */
function isWhole(file: FileText, [start, end]: Range): boolean {
  const { text } = file;
  const splitsNumber = (mark: number) =>
    mark > 0 && /^\d[.,'’]\d/.test(text.slice(mark - 1, mark + 2));
  if (/\b(?:non|un|nicht)-$/i.test(text.slice(Math.max(0, start - 7), start))) return false;
  return !(splitsWord(file, start) || splitsWord(file, end) || [start - 1, end].some(splitsNumber));
}

/** A quote may drop or add the sign of a currency, but not give another in its place. */
function keepsCurrency({ text }: FileText, match: Match, quote: string): boolean {
  const quoted = quote.match(/\p{Sc}/gu);
  if (!quoted) return true;
  const own = match.map(([start, end]) => text.slice(Math.max(0, start - 3), end + 2)).join("");
  return !/\p{Sc}/u.test(own) || quoted.every((sign) => own.includes(sign));
}

function* sound(file: FileText, quote: string, matches: Iterable<Match>): Generator<Match> {
  let count = 0;
  for (const match of matches) {
    if (++count > MOST_MATCHES) return;
    const isSound = match.every(
      (range) => isWhole(file, range) && inSameFile(file, range[0], range[1] - 1),
    );
    if (isSound && keepsCurrency(file, match, quote)) yield match;
  }
}

/** The usual case, which needs no folded copy of the file. */
function* matchExactly(file: FileText, quote: string): Generator<Match> {
  const { text } = file;
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
    const range: Range = [at, at + quote.length];
    if (!touches(notesIn(file), [at, at + 1]) && !touches(struckIn(file), range)) yield [range];
  }
}

function* matchFolded(folded: FoldedFile, wanted: string, from: number): Generator<Match> {
  for (const at of folded.find(wanted, from)) yield [folded.rangeOf(at, at + wanted.length)];
}

/** OCR without the file's language reads `ü` as `ii` and `ß` as `B`, and a model puts that right. */
function* matchMisread(file: FileText, quote: string): Generator<Match> {
  const pieces = quote
    .normalize("NFC")
    .split(/(?![a-zA-Z])\p{sc=Latin}/u)
    .map(fold);
  if (!file.document.ocr || pieces.length < 2 || pieces.join("").length < 2 * pieces.length) return;
  const folded = foldedLive(file);
  const pattern = pieces.map((piece) => piece.replaceAll(".", "\\.")).join("[a-z068]{1,2}?");
  for (const { 0: found, index } of folded.text.matchAll(new RegExp(pattern, "g"))) {
    const range = folded.rangeOf(index, index + found.length);
    if (isReadByOcr(file, range[0])) yield [range];
  }
}

function* waysToMatchPiece(file: FileText, piece: string, from: number) {
  const wanted = fold(piece);
  yield matchFolded(foldedLive(file), wanted, from);
  yield matchRow(file, piece, from);
  yield matchOverGaps(file, wanted, from);
  yield matchMisread(file, piece);
}

/** From the strictest way to the loosest. Only the last may give struck text. */
function* waysToMatch(file: FileText, quote: string, search: Search): Generator<Iterable<Match>> {
  const { from } = search;
  const live = blankMarkup(blankStruck(quote));
  function* findPiece(piece: string, start: number): Generator<Match> {
    for (const matches of waysToMatchPiece(file, piece, start)) yield* sound(file, piece, matches);
  }
  if (/[\p{L}\p{N}]/u.test(live)) {
    if (!search.isOneOfMany) yield matchExactly(file, quote);
    if (fold(live) === "") return;
    yield* waysToMatchPiece(file, live, from);
    yield matchPieces(file, live, from, findPiece);
  }
  const whole = blankMarkup(quote);
  if (struckIn(file).length === 0 || fold(whole) === "") return;
  const findStruck = (piece: string, start: number) =>
    sound(file, piece, matchFolded(foldedWithStruck(file), fold(piece), start));
  yield findStruck(whole, from);
  yield matchPieces(file, whole, from, findStruck);
}

/** A model gives one quote for several questions, and only a lost one has been tried in every way. */
const lostIn = once((_file: FileText) => new Set<string>());

/** Where a quote stands, whatever its spacing, case, accents, punctuation and Markdown. */
export function findQuote(file: FileText, given: string, search: Search): Match | undefined {
  const quote = restoreStruck(given).replace(TRIMMINGS, "");
  if (lostIn(file).has(quote)) return undefined;
  let other: Match | undefined;
  for (const matches of waysToMatch(file, quote, search)) {
    const wanted: Match[] = [];
    for (const match of sound(file, quote, matches)) {
      if (!search.isWanted(match)) other ??= match;
      else if (wanted.push(match) >= search.compared) break;
    }
    if (wanted.length === 1) return wanted[0];
    const scores = wanted.map(search.score);
    if (wanted.length > 1) return wanted[scores.indexOf(Math.max(...scores))];
  }
  if (!other) lostIn(file).add(quote);
  return other;
}
