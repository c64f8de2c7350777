import { countBefore } from "@attache/excerpt";
import { type FileText, inSameFile, once, sectionRangeAt } from "../text/file-text.ts";
import { type Header, headingText } from "../text/headings.ts";
import type { Row } from "../text/rows.ts";
import { normalize } from "./normalize.ts";
import { isPeriod, type Measure } from "./value.ts";
import { vocabularyFor } from "./vocabulary.ts";

/** What a question's numbers are counted in. */
export interface Unit {
  scale?: number;
  measure?: Measure;
}

const CURRENCY = String.raw`(?:\p{Sc}|usd|eur|euros?|gbp|chf|cad|aud|jpy|rmb|cny|inr|sek|nok|dkk)`;
const captionOf = (words: string, letters: string, more = "") =>
  new RegExp(
    String.raw`(?<!\d[\s)]{0,2})(?<![\p{L}\d])(?:(?:${words})(?!\p{L})|${CURRENCY} ?(?:${letters})(?![\p{L}\d])|(?:${letters}) ?${CURRENCY}(?!\p{L}))${more}`,
    "giu",
  );
/** A scale that stands with no number of its own, as in "in thousands", "£m" or "TEUR". */
const CAPTIONS: [scale: number, pattern: RegExp][] = [
  [
    1e9,
    captionOf(
      "billions?|milliarden|milliards|mrd|miliardi|miljard(?:en)?|miles de millones|bilh[oõ]es",
      "bn?|mds?|mld|bil",
    ),
  ],
  [
    1e6,
    captionOf(
      "(?<!miles de )mill?i?[oó]n(?:s|en|es|i)?|mio|mln|miljoen(?:en)?|milh[oõ]es",
      "m|mm|mn|(?<!r\\$ ?)mil",
      "|百万",
    ),
  ],
  [
    1e3,
    captionOf(
      "thousands?|tausend(?:en)?|tsd|milliers|(?:en )miles(?! de millones)|miles de (?:euros|pesos|d[oó]lares)|migliaia|duizenden|milhares|r\\$ ?mil",
      "k|t",
      String.raw`|(?<![\d,.] ?)['’‘]?(?<=['’‘(\p{Sc}]|\p{Sc} |in )000(?:'?s)?(?![\d,.])|\bx ?\p{Sc}? ?1[.,]?000(?![\d,.])|千[円元]`,
    ),
  ],
];
/** In running text, only such a phrase gives the scale of what follows. */
const CAPTION_LEAD =
  /(?:\b(?:in|en|em)|[(\p{Sc}]|\b(?:usd|eur|gbp|chf|rmb))\s*(?:\p{Sc}|[a-z]{3} )?\s*$/iu;
/** A caption this near above a table is the table's own. */
const CAPTION_REACH = 700;

export function scaleIn(text: string): number | undefined {
  return CAPTIONS.find(([, pattern]) => text.search(pattern) >= 0)?.[0];
}

const captionsOf = once(({ text }: FileText): [offset: number, scale: number][] =>
  CAPTIONS.flatMap(([scale, pattern]) =>
    [...text.matchAll(pattern)].flatMap(({ 0: found, index }): [number, number][] => {
      const isCaption =
        /\p{Sc}|eur|usd|000|[百千]/iu.test(found) ||
        CAPTION_LEAD.test(text.slice(Math.max(0, index - 12), index));
      return isCaption ? [[index, scale]] : [];
    }),
  ).sort(([one], [other]) => one - other),
);

/** The scale that a table gives its figure. It is not sure if it is only stated further off. */
export function scaleAt(
  file: FileText,
  offset: number,
  place?: { row: Row; header?: Header; column: number },
): { scale: number; isSure: boolean } | undefined {
  const { row, header, column = 0 } = place ?? {};
  const label = row ? file.text.slice(...(row.cells[0] ?? row.range)) : "";
  const texts = [label, headingText(header?.columns[column]), headingText(header?.columns[0])];
  const own = texts.map(scaleIn).find(Boolean);
  if (own) return { scale: own, isSure: true };
  const captions = captionsOf(file);
  const top = header?.range[0] ?? offset;
  // What another row or column says of itself does not hold for this one.
  const next = countBefore(captions, ([at]) => at < top);
  const [before, after] = [captions[next - 1], captions[next]];
  const [start, end] = sectionRangeAt(file, offset);
  if (
    row &&
    before &&
    before[0] >= Math.max(start, top - CAPTION_REACH) &&
    !/\n\|/.test(file.text.slice(before[0], top - 1))
  )
    return { scale: before[1], isSure: true };
  const isFirstRow =
    !!header &&
    !!after &&
    after[0] < offset &&
    /\| *\| *$/m.test(file.text.slice(after[0], after[0] + 200).split("\n", 1)[0] ?? "");
  if (after && isFirstRow) return { scale: after[1], isSure: true };
  const far = before && before[0] >= start ? before : after && after[0] < end ? after : before;
  return far && inSameFile(file, far[0], offset) ? { scale: far[1], isSure: false } : undefined;
}

const ASKED_IN =
  /\b(?:in|en|em|how many|wie ?viele|combien de|cuant[oa]s|quant[ie]|hoeveel|quant[oa]s) (?:[a-z]+ )?(\p{Sc}|[a-z]+)/gu;

function measureOf(words: string[]): Measure | undefined {
  const isEnglish = words.every(
    (word) =>
      !/^(?:tag|woch|mona|jahr|jour|sem|moi|an|dia|mes|gior|sett|dag|wek|maan|jaa|pro|pour|stun|heur|[ho]or|ore)/.test(
        word,
      ),
  );
  return words.map((word) => vocabularyFor(isEnglish).measures.get(word)).find(Boolean);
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
    scale: scaleIn(question),
    measure: isPeriod(measure) || measure === "%" ? measure : undefined,
  };
}
