import { type FileText, once } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";
import { placesNamed } from "./places.ts";

interface Word {
  text: string;
  key: string;
  /** What stands between it and the word before. */
  gap: string;
}

const WORD = /(?:\p{Lu}\.){2,}|[\p{L}\p{M}]+/gu;
const wordList = (words: string) => new Set(words.split(/\s+/));
/** Words that get a capital in an answer without being a name, or that a name does without. */
const PLAIN_WORDS =
  wordList(`a about above after all an and annual any approximately as at automatic
  before between both but by during each either every except fixed for from if in indefinite
  it its mutual n na neither net no none not of on once one only open or other over per perpetual see
  some the there they this to true false under unless unknown until up upon when while with within without yes
  law laws court courts state states commonwealth province republic kingdom federal people city county
  mr mrs ms dr prof inc incorporated corp corporation co company ltd limited llc llp lp plc gmbh ag kg
  sa sas sarl sl spa srl bv nv lda section clause article page schedule exhibit annex
  ja nein der die das ein eine recht bundesrepublik herr frau oui non le la les l droit loi si el los las
  ley derecho il lo legge diritto nee de het een sim nao o os lei direito`);
const COMMON_ENDING =
  /(?:ally|[^a]ly|[ai]ble|[^a-z]?ited|ated|ified|[st]ive|[st]ion|ment|ness|less|ous|lich|ung|mente)$/;
const INFLECTION = /^(?:s|es|n|en|er|e|an|ian|al|ed|ing|ly)?$/;
/** "Virginia" is not in "West Virginia". */
const NAME_OPENERS = wordList("new north south east west northern");
const AFTER_A_PLACE = /^(?:laws?|courts?|state)$/;
const COMPANY_FORM = /^(?:gmbh|ag|kg|se|ug)$/;
const GERMAN =
  /(?<!\p{L})(?:der|die|das|und|ist|von|mit|für|zum|zur|nach|bei|des|den|dem|im|auf|oder|ab|bis|eine[mnrs]?)(?!\p{L})/iu;
const LONGEST_LABEL = 6;

function wordsOf(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
    const gap = text.slice(end, index);
    end = index + word.length;
    return { text: word, key: fold(word), gap };
  });
}

const hasCapital = ({ text }: Word): boolean => /\p{Lu}/u.test(text);

/** How a file writes its words: in lower case, with a capital within a sentence, or as a defined term. */
const usageOf = once(({ text }: FileText) => {
  const keys = (pattern: RegExp) => new Set([...new Set(text.match(pattern))].map(fold));
  return {
    lower: keys(/(?<![\p{L}@./])\p{Ll}{2,}/gu),
    capital: keys(/(?<=\p{Ll},? )\p{Lu}\p{Ll}+/gu),
    defined: keys(
      /(?<=\b(?:[Tt]h(?:e|is)|[Ee]ach|[Aa]ny|[Ee]ither|[Ll][ea]|[Ee]l|[Ii]l|[Dd]e|[Hh]et|[OoAa]) |[“"])\p{Lu}\p{Ll}+/gu,
    ),
  };
});

function isSame(one: string, other: string): boolean {
  if (one === other) return true;
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return (
    short.length >= 4 &&
    long.startsWith(short) &&
    INFLECTION.test(long.slice(short.length)) &&
    long !== `${short}n`.replace(/(?<!a)n$/, "")
  );
}

/** The words stand together: in their order with one more among them, or in any order. */
function standsIn(name: Word[], quoted: Word[]): boolean {
  const whole = name.map(({ key }) => key).join("");
  return quoted.some((first, at) => {
    const before = quoted[at - 1];
    if (
      before &&
      hasCapital(before) &&
      NAME_OPENERS.has(before.key) &&
      first.gap === " " &&
      before.key !== name[0]?.key
    )
      return false;
    const near = quoted
      .slice(at, at + name.length + 3)
      .filter(({ key }, step) => step === 0 || !PLAIN_WORDS.has(key));
    let joined = "";
    for (const { key } of near) {
      joined += key;
      if (joined === whole) return true;
    }
    const places = name.map(({ key }) => near.findIndex((word) => isSame(word.key, key)));
    const isInOrder = places.every((place, step) => place > (places[step - 1] ?? -1));
    const isTogether = isInOrder || /,/.test(near[1]?.gap ?? "");
    return (
      places.includes(0) &&
      !places.includes(-1) &&
      isTogether &&
      Math.max(...places) <= name.length - Number(!isInOrder)
    );
  });
}

function isSamePlace(name: Word[], quoted: Word[]): boolean {
  const places = placesNamed(name.map(({ key }) => key).join(""));
  return (
    places.length > 0 &&
    quoted.some((first, at) => {
      if (
        NAME_OPENERS.has(quoted[at - 1]?.key ?? "") ||
        (first.key.length < 4 && !hasCapital(first))
      )
        return false;
      return [1, 2, 3].some((count) => {
        const key = quoted
          .slice(at, at + count)
          .map((word) => word.key)
          .join("");
        return placesNamed(key).some((place) => places.includes(place));
      });
    })
  );
}

/** The runs of words with capitals. `opens` marks one that may owe its capital to a sentence's start. */
function runsOf(words: Word[]): { run: Word[]; opens: boolean; next?: Word }[] {
  const runs: { run: Word[]; opens: boolean; next?: Word }[] = [];
  for (const [at, word] of words.entries()) {
    if (!hasCapital(word)) continue;
    const last = runs.at(-1);
    if (last?.run.at(-1) === words[at - 1] && last && /^[ '’-]$/.test(word.gap))
      last.run.push(word);
    else runs.push({ run: [word], opens: at === 0 || /[.!?:;\n]/.test(word.gap) });
    (runs.at(-1) as (typeof runs)[number]).next = words[at + 1];
  }
  return runs;
}

export interface Name {
  text: string;
  isIn(text: string): boolean;
}

/**
 * The names in an answer whose values have been blanked. In a short answer that is every word with
 * a capital; a sentence may also use the file's defined terms, and German has capitals on all nouns.
 */
export function namesIn(answer: string, file: FileText): (Name & { isPlain(): boolean })[] {
  const words = wordsOf(answer);
  const lowerCase = words.filter(
    (word) => !hasCapital(word) && !PLAIN_WORDS.has(word.key) && word.key.length > 3,
  );
  const isProse = words.length > LONGEST_LABEL || lowerCase.length >= 2;
  return runsOf(words).flatMap(({ run, opens, next }) => {
    const all = run.filter(({ key }) => key.length > 1);
    const name = all.filter(({ key }) => !PLAIN_WORDS.has(key));
    const [first] = name;
    if (!first) return [];
    function isPlain(): boolean {
      const { lower, capital, defined } = usageOf(file);
      if (placesNamed(name.map(({ key }) => key).join("")).length > 0) return false;
      if (AFTER_A_PLACE.test(next?.key ?? "") && !lower.has(first?.key ?? "")) return false;
      if (GERMAN.test(answer)) {
        const isSubject =
          !next && /^(?:ist|sind)$/.test(words[words.indexOf(run[0] as Word) - 1]?.key ?? "");
        return name.length === 1 && !isSubject && !run.some(({ key }) => COMPANY_FORM.test(key));
      }
      return name.every((word) => {
        const isCommon = lower.has(word.key) || COMMON_ENDING.test(word.key);
        if (isProse && (defined.has(word.key) || lower.has(word.key))) return true;
        if (!opens || word !== run[0] || capital.has(word.key)) return false;
        return (
          isCommon ||
          (isProse &&
            name.length === 1 &&
            words.length > 3 &&
            !/^(?:is|was|has|must|shall|will|may)$/.test(next?.key ?? ""))
        );
      });
    }
    function isIn(text: string): boolean {
      const quoted = wordsOf(text);
      // The first word of a sentence may be no part of the name that follows it.
      const rest = opens && first === run[0] && name.length > 1 ? name.slice(1) : undefined;
      if (standsIn(name, quoted) || standsIn(all, quoted)) return true;
      if (
        rest &&
        first &&
        isProse &&
        !usageOf(file).capital.has(first.key) &&
        standsIn(rest, quoted)
      )
        return true;
      return isSamePlace(name, quoted) || isSamePlace(all, quoted);
    }
    return { text: run.map(({ text }) => text).join(" "), isIn, isPlain };
  });
}
