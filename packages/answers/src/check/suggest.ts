import { termsOf } from "@attache/excerpt";
import type { Question } from "@attache/protocol";
import { entryOf, once } from "../maps.ts";
import type { Checked } from "./claim.ts";
import { placesNamed } from "./names/places.ts";
import { splitsWord } from "./quotes/find-quote.ts";
import { fitOf, isShown } from "./quotes/fit.ts";
import { type FileText, type Range, rangesWithin } from "./text/file-text.ts";
import { fold } from "./text/fold-text.ts";
import { foldedLive } from "./text/folded-file.ts";
import { liveText } from "./text/markup.ts";
import { passageOf, passageText, sentencesIn } from "./text/passage.ts";
import { conventionsOf } from "./values/conventions.ts";
import { holdAnswer } from "./values/hold-answer.ts";
import type { Source } from "./values/quoted-values.ts";
import { readValues } from "./values/read-values.ts";
import { Support } from "./values/support.ts";

/** How many of the likeliest sentences are read for the answer's values. */
const MOST_READ = 60;
/** Of those that lack the answer's digits or words, and so could hold it only in another spelling. */
const MOST_UNLIKE = 8;
const MOST_HOLDERS = 2000;
const MOST_COMPARED = 8;
const LONGEST_SENTENCE = 5000;
/** For an answer with no value to look for, a sentence must have this share of a lost quote's words. */
const LIKENESS = 0.7;
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{2}|[\p{L}\p{M}]+|\d+(?:,\d{3})*/gu;

const sentencesOf = once(({ text }: FileText) =>
  sentencesIn(text).filter(([start, end]) => end - start <= LONGEST_SENTENCE),
);
const holdersIn = once((_file: FileText) => new Map<string, Set<Range> | undefined>());

const sourcesIn = once((_file: FileText) => new Map<Range, Source>());

/** A sentence as a quote of itself. Its values are read once, for all the claims that it may hold. */
const sourceOf = (file: FileText, sentence: Range): Source =>
  entryOf(sourcesIn(file), sentence, () => {
    const ranges = [sentence];
    return { file, quote: passageText(file, ranges), ranges, passage: passageOf(file, ranges) };
  });

/** The telling words of a text, folded, and without the letters that may be an ending. */
function stemsOf(text: string): string[] {
  const words = (text.match(WORD) ?? []).filter((word) => termsOf(word).length > 0).map(fold);
  const stemOf = (word: string) => word.slice(0, Math.max(4, word.length - 3));
  return [...new Set(words.map((word) => (/\d/.test(word) ? word : stemOf(word))))];
}

/** The sentences with a number, or with a word that begins so. Too many tell nothing. */
function holdersOf(file: FileText, stem: string): Set<Range> | undefined {
  return entryOf(holdersIn(file), stem, () => {
    const folded = foldedLive(file);
    const holders = new Set<Range>();
    for (const at of folded.find(stem)) {
      const [start, end] = folded.rangeOf(at, at + stem.length);
      if (splitsWord(file, start) || (/\d/.test(stem) && splitsWord(file, end))) continue;
      const [sentence] = rangesWithin(sentencesOf(file), [start, start + 1]);
      if (sentence && holders.add(sentence).size > MOST_HOLDERS) return undefined;
    }
    return holders;
  });
}

/** The sentences with the most of some stems, where a rare one counts for more. */
function rank(file: FileText, stems: string[]): Range[] {
  const scores = new Map<Range, number>();
  for (const holders of stems.flatMap((stem) => holdersOf(file, stem) ?? [])) {
    const weight = Math.log(1 + sentencesOf(file).length / holders.size);
    for (const sentence of holders) scores.set(sentence, (scores.get(sentence) ?? 0) + weight);
  }
  return [...scores]
    .sort((one, other) => other[1] - one[1] || one[0][0] - other[0][0])
    .map(([sentence]) => sentence);
}

/** A number, a date or a country may stand in a sentence that has none of the answer's words. */
function mayBeRespelled(answer: string): boolean {
  return (
    readValues(answer, conventionsOf(answer)).figures.length > 0 ||
    [answer, ...answer.split(/\s+/)].some((name) => placesNamed(fold(name)).length > 0)
  );
}

function leavesOf(answer: unknown): string[] {
  if (typeof answer === "object" && answer) return Object.values(answer).flatMap(leavesOf);
  // A table in thousands has the same leading digits.
  if (typeof answer === "number")
    return [answer, answer * 1e3, answer / 1e3, answer / 1e6].map(String);
  return typeof answer === "string" ? [answer] : [];
}

/** Where the quotes fail, adds the passage that holds the answer and best fits the question. */
export function withSuggestion(
  file: FileText,
  question: Question,
  checked: Checked,
  shown: Range[],
) {
  const { answer, formula, evidence, doubts } = checked;
  if (doubts.length === 0 || answer === null || formula || file.text === "") return checked;
  const written = leavesOf(answer).join(" ");
  const quotes = evidence.flatMap(({ quote, location }) => (location ? [] : quote));
  const stems = [written, written, quotes.join(" ")].flatMap(stemsOf);
  if (stems.every((stem) => holdersOf(file, stem)?.size === 0) && !mayBeRespelled(written))
    return checked;
  const [asked, given] = [termsOf(question.question), termsOf(written)];
  const lost = quotes.map((quote) => [...new Set(termsOf(quote))]);
  // Where a quote is about the question and says otherwise, the same value elsewhere is chance.
  const ofValue = [...given, ...termsOf(question.unit ?? "")];
  const subject = asked.filter((term) => !ofValue.includes(term));
  const quoted = termsOf(evidence.map(({ text }) => text).join(" "));
  const hasQuoteOnTopic = subject.some((term) => quoted.includes(term));
  const ranked = rank(file, [...stemsOf(question.question), ...stems]);
  const holding: { source: Source; support: Support; fit: number }[] = [];
  const digits = termsOf(written.replace(/[^\d,]/g, " "));
  const spelled = digits.length > 0 ? digits : given;
  const toRead = ranked.filter((each) => isShown(shown, [each])).slice(0, MOST_READ);
  let unlike = 0;
  for (const range of toRead) {
    const own = termsOf(liveText(file, range));
    const isOwn = (term: number) => own.includes(term);
    const shareOf = (terms: number[]) => terms.filter(isOwn).length / (terms.length || 1);
    const likeness = Math.max(0, ...lost.map(shareOf));
    if (hasQuoteOnTopic && !subject.some(isOwn)) continue;
    if (!spelled.some(isOwn) && likeness < LIKENESS && ++unlike > MOST_UNLIKE) continue;
    const source = sourceOf(file, range);
    const support = new Support(file, [source]);
    holdAnswer(support, question, answer);
    const isHeld = support.checked > 0 || shareOf(given) === 1 || likeness >= LIKENESS;
    if (support.doubts.length > 0 || !isHeld) continue;
    const fit = fitOf(file, [range], asked) + 4 * likeness;
    if (holding.push({ source, support, fit }) >= MOST_COMPARED) break;
  }
  const [best] = holding.sort((one, other) => other.fit - one.fit);
  return best ? { ...checked, suggested: best.support.evidenceOf(best.source) } : checked;
}
