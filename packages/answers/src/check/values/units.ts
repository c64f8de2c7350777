import { normalize } from "./normalize.ts";
import { isPeriod, type Measure } from "./value.ts";
import { vocabularyFor } from "./vocabulary.ts";

/** What a question's numbers are counted in. */
export interface Unit {
  scale?: number;
  measure?: Measure;
}

const CURRENCY = String.raw`(?:\p{Sc}|usd|eur|euros?|gbp|chf|cad|aud|jpy|rmb|cny|inr|sek|nok|dkk)`;
const namesOf = (words: string, letters: string, more = "") =>
  new RegExp(
    String.raw`(?<!\d[\s)]{0,2})(?<![\p{L}\d])(?:(?:${words})(?!\p{L})|${CURRENCY} ?(?:${letters})(?![\p{L}\d])|(?:${letters}) ?${CURRENCY}(?!\p{L}))${more}`,
    "giu",
  );
/** A scale that stands with no number of its own, as in "in thousands", "£m" or "TEUR". */
export const SCALE_NAMES: [scale: number, pattern: RegExp][] = [
  [
    1e9,
    namesOf(
      "billions?|milliarden|milliards|mrd|miliardi|miljard(?:en)?|miles de millones|bilh[oõ]es",
      "bn?|mds?|mld|bil",
    ),
  ],
  [
    1e6,
    namesOf(
      "(?<!miles de )mill?i?[oó]n(?:s|en|es|i)?|mio|mln|miljoen(?:en)?|milh[oõ]es",
      "m|mm|mn|(?<!r\\$ ?)mil",
      "|百万",
    ),
  ],
  [
    1e3,
    namesOf(
      "thousands?|tausend(?:en)?|tsd|milliers|(?:en )miles(?! de millones)|miles de (?:euros|pesos|d[oó]lares)|migliaia|duizenden|milhares|r\\$ ?mil",
      "k|t",
      String.raw`|(?<![\d,.] ?)['’‘]?(?<=['’‘(\p{Sc}]|\p{Sc} |in )000(?:'?s)?(?![\d,.])|\bx ?\p{Sc}? ?1[.,]?000(?![\d,.])|千[円元]`,
    ),
  ],
];

export function scaleIn(text: string): number | undefined {
  return SCALE_NAMES.find(([, pattern]) => text.search(pattern) >= 0)?.[0];
}

const FOREIGN_MEASURE =
  /^(?:tag|woch|mona|jahr|jour|semai?n|mois|an[ons]|dia|mes|gior|sett|dag|wek|maan|jaa|pro[cz]|pour|stun|heur|or[ae]$)/;
/** "In USD millions" or "($m)", but not "over one million". */
const SCALE_PHRASE = /\b(?:in|en|em|many)(?: (?!in\b)\S+){1,3}|\([^()]*\)/gi;
const ASKED_IN =
  /\b(?:in|en|em|how many|wie ?viele|combien de|cuant[oa]s|quant[ie]|hoeveel|quant[oa]s) (?:[a-z]+ )?(\p{Sc}|[a-z]+)/gu;

function measureOf(words: string[]): Measure | undefined {
  const find = (isEnglish: boolean) =>
    words.map((word) => vocabularyFor(isEnglish).measures.get(word)).find(Boolean);
  // The other languages take a while to load, so they are asked only about what may be a period.
  return find(true) ?? (words.some((word) => FOREIGN_MEASURE.test(word)) ? find(false) : undefined);
}

/** From the question's `unit`, or else from words of its own such as "in USD millions". */
export function unitOf(question: string, unit: string | undefined): Unit {
  if (unit !== undefined) {
    const measure = measureOf(normalize(unit).match(/[%\p{Sc}]|\p{L}+/gu) ?? []);
    const scale = scaleIn(unit) ?? (/^k$|^'?000s?$/i.test(unit) ? 1e3 : undefined);
    return {
      measure,
      scale: scale ?? (measure && !isPeriod(measure) && measure !== "%" ? 1 : undefined),
    };
  }
  const asked = [...normalize(question).matchAll(ASKED_IN)].flatMap(([phrase]) =>
    phrase.split(" ").slice(1),
  );
  // "In year 2" and "in an invoice" name no unit.
  const measure = measureOf(
    asked.filter(
      (word) => !/^(?:an|hour|day|week|month|quarter|year|jahr|ano|anno|jaar)$/.test(word),
    ),
  );
  return {
    scale: scaleIn(question.match(SCALE_PHRASE)?.join(" ") ?? ""),
    measure: isPeriod(measure) || measure === "%" ? measure : undefined,
  };
}
