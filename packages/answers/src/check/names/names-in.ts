import type { FileText } from "../text/file-text.ts";
import { givesName } from "./gives-name.ts";
import { placesNamed } from "./places.ts";
import { restoreCapitals } from "./restore-capitals.ts";
import { COMMON_ENDING, isPlain, keyOf, usageOf, type Word, wordsOf } from "./words.ts";

/** Words of an answer that have capitals. */
export interface Name {
  text: string;
  isIn(text: string): boolean;
  /** Whether the capitals may have another cause. This reads the whole file, so ask it last. */
  mayBeNone(): boolean;
}

interface Run {
  words: Word[];
  /** Those that make the name. */
  own: Word[];
  opensSentence: boolean;
  before?: Word;
  next?: Word;
}

const LAW = /^(?:laws?|courts?|state|recht|droit|loi|ley|derecho|legge|diritto|lei|direito)$/;
const AFTER_A_SUBJECT = /^(?:is|was|has|must|shall|will|may)$/;
const COMPANY_FORM = /^(?:gmbh|ag|kg|se|ug)$/;
const GERMAN =
  /(?<!\p{L}|van )(?:der|die|das|und|ist|von|mit|für|zum|zur|nach|bei|des|den|dem|im|auf|oder|ab|bis|eine[mnrs]?)(?!\p{L})/iu;
/** An answer of more words is a sentence. */
const LONGEST_LABEL = 6;

function runsOf(words: Word[]): Run[] {
  const runs: Run[] = [];
  for (const [at, word] of words.entries()) {
    const [before, next] = [words[at - 1], words[at + 1]];
    // "Droit suisse" names a country without a capital.
    const isAdjective =
      LAW.test(before?.key ?? "") && word.key.length > 4 && placesNamed(word.key).length > 0;
    if (!word.hasCapital && !isAdjective) continue;
    const last = runs.at(-1);
    const goesOn = last && last.next === word && /^[ '’-]$/.test(word.gap);
    const run = goesOn
      ? last
      : { words: [], own: [], before, opensSentence: at === 0 || /[.!?:;\n]/.test(word.gap) };
    if (!goesOn) runs.push(run);
    Object.assign(run, {
      next,
      words: [...run.words, word],
      own: word.key.length > 1 && !isPlain(word) ? [...run.own, word] : run.own,
    });
  }
  return runs.filter(({ own }) => own.length > 0);
}

/** German gives every noun a capital, so one alone is a name only where it is what something "is". */
function mayBeNoun({ words, own, before, next }: Run): boolean {
  const isNamed = !next && /^(?:ist|sind)$/.test(before?.key ?? "");
  return own.length === 1 && !isNamed && !words.some(({ key }) => COMPANY_FORM.test(key));
}

/** A sentence may use the file's defined terms, and its first word has a capital anyway. */
function mayBeCommon(file: FileText, run: Run, isSentence: boolean): boolean {
  const { lower, capital, defined } = usageOf(file);
  const { words, own, opensSentence, next } = run;
  return own.every((word) => {
    const { key } = word;
    if (LAW.test(next?.key ?? "") && !lower.has(key)) return false;
    if (!/\p{Lu}/u.test(word.text)) return isSentence && defined.has(key);
    if (isSentence && (defined.has(key) || lower.has(key))) return true;
    if (!opensSentence || word !== words[0] || capital.has(key)) return false;
    return (
      lower.has(key) ||
      COMMON_ENDING.test(key) ||
      (isSentence && own.length === 1 && !AFTER_A_SUBJECT.test(next?.key ?? ""))
    );
  });
}

/** The names in an answer whose numbers and dates have been blanked with zeros. */
export function namesIn(
  answer: string,
  { file, text: quoted }: { file: FileText; text: string },
  question: string,
): Name[] {
  const written = wordsOf(answer);
  const lowerCase = written.filter(
    (word) => !word.hasCapital && !isPlain(word) && word.key.length > 3,
  );
  const isSentence =
    written.length > LONGEST_LABEL || (written.length > 3 && lowerCase.length >= 2);
  return runsOf(restoreCapitals(written, answer, { file, quoted, question })).map((run) => {
    const { words, own, opensSentence } = run;
    const forms = [own, words.filter(({ key }) => key.length > 1)];
    // As in "Tell Acme that...".
    const mayStartLater = () =>
      isSentence &&
      opensSentence &&
      own.length > 1 &&
      own[0] === words[0] &&
      !usageOf(file).capital.has(keyOf(own.slice(0, 1)));
    return {
      text: words.map(({ text }) => text).join(" "),
      isIn: (text) =>
        givesName(wordsOf(text), forms) ||
        (mayStartLater() && givesName(wordsOf(text), [own.slice(1)])),
      mayBeNone: () =>
        (GERMAN.test(answer) ? mayBeNoun(run) : mayBeCommon(file, run, isSentence)) &&
        placesNamed(keyOf(own)).length === 0,
    };
  });
}
