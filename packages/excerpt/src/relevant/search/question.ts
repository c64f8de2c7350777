import { REQUEST_WORDS } from "./common-words.ts";
import { placesNamedIn } from "./places.ts";
import { termsOf } from "./terms.ts";

/** Of a longer question, such as one with a pasted text, the two ends are searched for. */
const MOST_TERMS = 512;
const REQUEST_WORD_WEIGHT = 0.2;
/** `AR01` is indexed as two common terms, but as a pair it is the most telling word of its question. */
const CODE = /\b[A-Za-z]{1,4}-?\d+\b/g;
const CODE_WEIGHT = 3;

let requestTerms: Set<number> | undefined;

/** What is searched for. Each of its words, and each pair of neighbours, has a number from 0. */
export class Question {
  readonly words: { weight: number; isSubject: boolean }[] = [];
  /** The numbers of each pair's two words. A pair's own number follows those of the words. */
  readonly pairs: { first: number; second: number; weight: number }[] = [];
  /** Whether it names a year or another number, or asks for an amount. */
  readonly isAboutFigures: boolean;
  readonly places: Set<string>;
  readonly #words = new Map<number, number>();
  readonly #pairs = new Map<number, number>();

  constructor(text: string) {
    requestTerms ??= new Set(termsOf(REQUEST_WORDS));
    this.isAboutFigures = /\p{Nd}|\bhow (?:many|much)\b/iu.test(text);
    this.places = new Set(placesNamedIn(text));
    const terms = termsOf(text);
    terms.splice(MOST_TERMS / 2, terms.length - MOST_TERMS);
    for (const term of new Set(terms)) {
      const isSubject = !requestTerms.has(term);
      const repeats = terms.filter((other) => other === term).length;
      this.#words.set(term, this.words.length);
      this.words.push({
        isSubject,
        weight: Math.sqrt(repeats) * (isSubject ? 1 : REQUEST_WORD_WEIGHT),
      });
    }
    const codes = new Set(text.match(CODE)?.map((code) => termsOf(code).join()));
    const numbers = terms.map((term) => this.wordOf(term) ?? 0);
    for (const [at, second] of numbers.entries()) {
      const first = numbers[at - 1];
      if (first === undefined || this.pairOf(first, second) !== undefined) continue;
      this.#pairs.set(first * MOST_TERMS + second, this.words.length + this.pairs.length);
      const isCode = codes.has(terms.slice(at - 1, at + 1).join());
      this.pairs.push({ first, second, weight: isCode ? CODE_WEIGHT : 1 });
    }
  }

  wordOf(term: number): number | undefined {
    return this.#words.get(term);
  }

  pairOf(first: number, second: number): number | undefined {
    return this.#pairs.get(first * MOST_TERMS + second);
  }
}
