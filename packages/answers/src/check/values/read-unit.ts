import type { Range } from "../text/file-text.ts";
import { type Figure, isPeriod } from "./value.ts";
import { keyOf, type Vocabulary } from "./vocabulary.ts";

type Unit = Pick<Figure, "scale" | "measure" | "countsOther">;

/** A word, and the offset after it. */
type Word = [key: string, end: number];

const REACH = 90;
const MOST_WORDS = 5;
/** As in "miles de millones". */
const LONGEST_NAME = 3;
/** What stands between a number and its unit: its ending, its other spelling, a hyphen. */
const TO_UNIT =
  /^(?:\s*(?:st|nd|rd|th)\b|[.,]-+)?\s*[)\]]?\s*(?:[([][^()[\]|]{1,60}[)\]]\s*)?(?:-\s*)?/;
const WORD = /^(?:\.? +|['.\u00a0\n-])?([%\p{Sc}]|[a-zß]+|(?:(?!\p{sc=Latin})\p{L})+)/u;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const QUALIFIER = new RegExp(
  `^(?:${`calendar business working banking trading full clear further additional more consecutive
  successive subsequent contract fiscal renewal us of weitere volle aufeinanderfolgende autre
  nouvelle nouvel ulteriore ulteriori de d di`.replace(/\s+/g, "|")})[nms]?$`,
);
/** German and Dutch join these to the period: "Werktage", "sechsmonatige". */
const AROUND_PERIOD = /^(?:kalender|werk|arbeits|bankarbeits|geschafts|vertrags)|(?<=ig)e[nmrs]?$/g;
/** `US$`, `EUR`, and `TEUR` for thousands of them. */
const CURRENCY_BEFORE = /(?:(?:\b[a-z]{1,2})?(\p{Sc})|(?<![a-z])([kt]?)([a-z]{3,4}))[\s(-]*$/u;
const NO_NOUN = /^(?:|and|or|to|from|after|before|prior|net|und|oder|bis|et|ou|a|y|o|e|en|tot)$/;
const SCALED_CURRENCY = /^([kmt])(eur|usd|chf|gbp|€)$/;

function wordsAfter(text: string, start: number): Word[] {
  const words: Word[] = [];
  for (let at = start; words.length < MOST_WORDS; ) {
    const found = WORD.exec(text.slice(at, at + REACH));
    // A full stop ends the unit, unless it is that of "Mio."
    if (!found || (found[0].startsWith(".") && (words.at(-1)?.[0].length ?? 9) > 3)) break;
    at += found[0].length;
    words.push([keyOf(found[1] as string), at]);
  }
  return words;
}

/** Takes the longest name that a list knows from the front of some words. */
function take<Meaning>(
  words: Word[],
  find: (key: string) => Meaning | undefined,
): [Meaning, end: number] | [] {
  for (let count = Math.min(LONGEST_NAME, words.length); count > 0; count--) {
    const meaning = find(words.slice(0, count).reduce((key, [word]) => key + word, ""));
    if (meaning !== undefined) return [meaning, (words.splice(0, count).at(-1) as Word)[1]];
  }
  return [];
}

function unitAfter(text: string, start: number, vocabulary: Vocabulary): Unit & { end?: number } {
  const { scales, measures, isEnglish } = vocabulary;
  let words = wordsAfter(text, start);
  const [[first = ""] = []] = words;
  if (UNSPACED.test(first)) words = [...first].map((character, at) => [character, start + at + 1]);
  const [scaled, scaledEnd] = take(words, (key) => SCALED_CURRENCY.exec(key) ?? undefined);
  const [, letter, currency = ""] = scaled ?? [];
  if (letter)
    return { scale: letter === "m" ? 1e6 : 1e3, measure: measures.get(currency), end: scaledEnd };
  const [points, pointsEnd] = take(words, (key) => /^(?:basispoints?|bps?)$/.exec(key)?.[0]);
  if (points) return { scale: 0.01, measure: "%", end: pointsEnd };
  // "Mil" is short for million, but Spanish and Portuguese for thousand.
  const [scale, scaleEnd] = take(words, (key) =>
    key === "mil" && !isEnglish ? 1e3 : scales.get(key),
  );
  while (words.length > 1 && QUALIFIER.test((words[0] as Word)[0])) words.shift();
  const measureOf = (key: string) =>
    measures.get(key) ?? measures.get(key.replace(AROUND_PERIOD, ""));
  const [measure, end = scaleEnd] = take(words, measureOf);
  return { scale, measure, end, countsOther: !measure && !NO_NOUN.test(first) };
}

/** The scale and the measure on either side of a number in a normalized text, and its extent with them. */
export function readUnit(text: string, [start, end]: Range, vocabulary: Vocabulary) {
  const [lead = "", sign, thousands, code] =
    CURRENCY_BEFORE.exec(text.slice(Math.max(0, start - 8), start)) ?? [];
  const before = vocabulary.measures.get(sign ?? code ?? "");
  const currency = isPeriod(before) || before === "%" ? undefined : before;
  const between = TO_UNIT.exec(text.slice(end, end + REACH))?.[0] ?? "";
  const after = unitAfter(text, end + between.length, vocabulary);
  const measure = currency ?? after.measure;
  // "5 m" may be metres.
  if (!measure && /^ (?:k|b|mm?)$/.test(text.slice(end, after.end)))
    return { extent: [start, end] as Range };
  // A second spelling in brackets is read in its turn, and has the unit in its extent.
  const last = /[([]/.test(between) ? end : (after.end ?? end);
  return {
    scale: currency && thousands ? 1e3 : after.scale,
    measure,
    countsOther: !currency && after.countsOther,
    extent: [currency ? start - lead.length : start, last] as Range,
  };
}
