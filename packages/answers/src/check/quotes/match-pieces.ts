import { type FileText, inSameFile, overlaps, type Range } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { liveText } from "../text/markup.ts";
import { passageOf } from "../text/passage.ts";
import { rowAt } from "../text/rows.ts";

const ELLIPSIS = /[[(]?(?:\.{3,}|…|\. \. \.)[\])]?/;
const NEGATION =
  /(?<!\p{L})(?:no|not|never|neither|nor|without|nicht|kein\p{L}*|nie|ohne|ne|pas|jamais|aucune?|sans|nunca|sin|non|senza|niet|geen|nooit|zonder|não|sem)(?!\p{L})/iu;
const MOST_STARTS = 200;
const MOST_TRIES = 20;
/** A piece of this many words says something by itself. */
const TELLING_WORDS = 4;

type Finder = (piece: string, from: number) => Iterable<Range[]>;

export const startOf = (ranges: Range[]): number => (ranges[0] as Range)[0];
const endOf = (ranges: Range[]): number => (ranges.at(-1) as Range)[1];
const textOf = (file: FileText, ranges: Range[]): string =>
  ranges.map((range) => liveText(file, range)).join(" ");

function standsAlone(file: FileText, ranges: Range[]): boolean {
  const text = textOf(file, ranges);
  const words = text.match(/\p{L}+/gu) ?? [];
  const isTelling = rowAt(file, startOf(ranges))
    ? words.length > 0 && /\s\D{0,3}\d/.test(text)
    : words.length >= TELLING_WORDS || words.join("").length > 24;
  return isTelling || fold(textOf(file, passageOf(file, ranges))) === fold(text);
}

/** Scraps from two sentences make no quote, and nor does a sentence less its "not". */
function mayFollow(file: FileText, before: Range[], after: Range[]): boolean {
  const gap: Range = [endOf(before), startOf(after)];
  const passage = passageOf(file, before);
  const isSame = passageOf(file, after).some((one) =>
    passage.some((other) => overlaps(one, other)),
  );
  if (!isSame || gap[0] > gap[1]) return standsAlone(file, before) && standsAlone(file, after);
  const omitted = liveText(file, gap).trim();
  return inSameFile(file, ...gap) && !(omitted.split(/\s+/).length <= 3 && NEGATION.test(omitted));
}

function* matchAll(file: FileText, pieces: string[], from: number, find: Finder) {
  const [first, ...rest] = pieces.filter((piece) => fold(piece) !== "");
  if (first === undefined || rest.length === 0) return;
  function nextAfter(before: Range[], piece: string): Range[] | "absent" | undefined {
    let tries = 0;
    for (const match of find(piece, endOf(before))) {
      if (mayFollow(file, before, match)) return match;
      if (++tries >= MOST_TRIES) break;
    }
    return tries === 0 ? "absent" : undefined;
  }
  let starts = 0;
  for (const start of find(first, from)) {
    if (++starts > MOST_STARTS) return;
    const matches = [start];
    for (const piece of rest) {
      const next = nextAfter(matches.at(-1) as Range[], piece);
      if (next === "absent") return;
      if (!next) break;
      matches.push(next);
    }
    if (matches.length > rest.length) yield matches.flat();
  }
}

/** Finds a quote that has `...` in it, or lines that stand apart in the file. */
export function* matchPieces(file: FileText, quote: string, from: number, find: Finder) {
  const pieces = quote.split(ELLIPSIS);
  yield* matchAll(file, pieces, from, find);
  const lines = pieces.flatMap((piece) => piece.split("\n"));
  if (lines.length > pieces.length) yield* matchAll(file, lines, from, find);
}
