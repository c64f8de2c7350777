import type { Question } from "./question.ts";
import { FIELD, type Passage, type SearchIndex } from "./search-index.ts";

/** BM25's k1: how soon more uses of a word stop counting. */
const SATURATION = 1.2;
/** What a word and a pair of words count in the text, and then again in a title. */
const WEIGHTS = { word: { text: 1, title: 0.5 }, pair: { text: 0.5, title: 1 } };
/** A subject comes up several times where it comes up at all. More than this says no more. */
const MOST_USES_PER_PASSAGE = 3;
/** An answer often runs on into the passage beside a strong match. */
const NEIGHBOUR_SHARE = 0.2;
/** A word in more than this share of at least so many passages singles out none. */
const EVERYWHERE = { share: 0.8, passages: 10 };

export interface Searched {
  index: SearchIndex;
  passages: Passage[];
}

export interface Scores {
  /** For each file, one for each of its passages. */
  scores: Float64Array[];
  /** How much each word of the question counts. */
  wordWeights: number[];
  /** Whether any word of the question singles out a passage. */
  isMatched: boolean;
}

/** The uses of a word or pair in one passage. */
interface Use {
  file: number;
  at: number;
  passage: Passage;
  count: number;
  inTitle: boolean;
}

function findUses(files: Searched[], question: Question): Use[][] {
  const uses = [...question.words, ...question.pairs].map((): Use[] => []);
  for (const [file, { index, passages }] of files.entries()) {
    const { terms, fields } = index;
    for (const [at, passage] of passages.entries()) {
      const add = (number: number | undefined, field: number | undefined) => {
        const list = number === undefined ? undefined : uses[number];
        if (!list) return;
        if (list.at(-1)?.passage !== passage) {
          list.push({ file, at, passage, count: 0, inTitle: false });
        }
        const use = list.at(-1) as Use;
        use.count++;
        use.inTitle ||= field === FIELD.title;
      };
      let previous: number | undefined;
      for (let term = passage.firstTerm; term < passage.endTerm; term++) {
        const word = question.wordOf(terms[term] ?? 0);
        if (word !== undefined) {
          add(word, fields[term]);
          if (previous !== undefined) add(question.pairOf(previous, word), fields[term]);
        }
        previous = word;
      }
    }
  }
  return uses;
}

function rarity(found: number, passages: number): number {
  return Math.log(1 + (passages - found + 0.5) / (found + 0.5));
}

/** A file's first passages state what it is and what it finds, in few words. From 2 down to 1. */
function earlyLift(position: number): number {
  return 1 + 1 / (1 + position);
}

function subjectWeight(uses: Use[]): number {
  const perPassage = uses.reduce((sum, { count }) => sum + count, 0) / uses.length || 1;
  return Math.sqrt(Math.min(MOST_USES_PER_PASSAGE, perPassage));
}

/** A passage's length against the mean of its kind: rows would make all prose seem long. */
function relativeLength(files: Searched[]): (passage: Passage) => number {
  const [rows, prose] = [
    { terms: 1, count: 0 },
    { terms: 1, count: 0 },
  ];
  for (const { passages } of files) {
    for (const { header, firstTerm, endTerm } of passages) {
      const kind = header ? rows : prose;
      kind.terms += endTerm - firstTerm;
      kind.count++;
    }
  }
  return ({ header, firstTerm, endTerm }) => {
    const { terms, count } = header ? rows : prose;
    return ((endTerm - firstTerm) * count) / terms;
  };
}

const bestOf = (scores: Float64Array[]): number =>
  scores.reduce((most, own) => own.reduce((a, b) => Math.max(a, b), most), 0) || 1;

/** A page, caption or section that the question names outranks any match of its words. */
function withNamedFirst(scores: Float64Array[], named: boolean[][]): Float64Array[] {
  const best = bestOf(scores);
  return scores.map((own, file) => own.map((score, at) => score + (named[file]?.[at] ? best : 0)));
}

function withNeighbours(scores: Float64Array[]): Float64Array[] {
  const best = bestOf(scores);
  const spill = (score = 0) => (NEIGHBOUR_SHARE * score * score) / best;
  return scores.map((own) =>
    own.map((score, at) => score + spill(own[at - 1]) + spill(own[at + 1])),
  );
}

/** BM25 over words and pairs, with a second score for titles. All files are one collection. */
export function scorePassages(files: Searched[], question: Question): Scores {
  const uses = findUses(files, question);
  const total = files.reduce((sum, { passages }) => sum + passages.length, 0);
  const lengthOf = relativeLength(files);
  const weights = question.words.map(
    ({ weight }, word) => weight * subjectWeight(uses[word] ?? []),
  );
  for (const { first, second, weight } of question.pairs) {
    weights.push(weight * Math.sqrt((weights[first] ?? 0) * (weights[second] ?? 0)));
  }

  const scores = files.map(({ passages }) => new Float64Array(passages.length));
  for (const [number, found] of uses.entries()) {
    const { text, title } = number < question.words.length ? WEIGHTS.word : WEIGHTS.pair;
    const weight = weights[number] ?? 0;
    const ofText = weight * text * rarity(found.length, total);
    const ofTitle = weight * title * rarity(found.filter(({ inTitle }) => inTitle).length, total);
    for (const { file, at, passage, count, inTitle } of found) {
      const frequency = (count * (SATURATION + 1)) / (count + SATURATION * lengthOf(passage));
      const score = ofText * frequency + (inTitle ? ofTitle : 0);
      const own = scores[file] as Float64Array;
      const lift = question.isAboutFigures ? passage.lift : 1;
      own[at] = (own[at] ?? 0) + score * lift * earlyLift(at);
    }
  }

  const named = files.map(({ passages }) =>
    passages.map(({ places }) => places.some((place) => question.places.has(place))),
  );
  const isEverywhere = (count: number) =>
    total >= EVERYWHERE.passages && count > total * EVERYWHERE.share;
  return {
    // Its neighbours gain from a named place, but must not overtake it.
    scores: withNamedFirst(withNeighbours(withNamedFirst(scores, named)), named),
    wordWeights: question.words.map(
      (_, word) => (weights[word] ?? 0) * rarity(uses[word]?.length ?? 0, total),
    ),
    isMatched:
      named.flat().includes(true) ||
      uses.some(
        (found, number) =>
          question.words[number]?.isSubject && found.length > 0 && !isEverywhere(found.length),
      ),
  };
}
