import { overlaps, type Range } from "../text/file-text.ts";
import type { Conventions } from "./conventions.ts";
import { normalize } from "./normalize.ts";
import { readNamedDates, readNumericDates } from "./read-dates.ts";
import { DIGITS, sizesOf } from "./read-digits.ts";
import { readNumberWords } from "./read-number-words.ts";
import { type DateValue, type Figure, isPeriod, type Measure, type Values } from "./value.ts";
import { keyOf, type Vocabulary, vocabularyFor } from "./vocabulary.ts";

type Candidate = Figure & { isArticle?: boolean; isSpelled?: boolean };

const AROUND = 90;
const FRACTIONS: Record<string, number> = { "½": 0.5, "¼": 0.25, "¾": 0.75 };
/** What stands between a number and its unit: its other spelling, its ending, a hyphen. */
const TO_UNIT = /^(?:\s*(?:st|nd|rd|th)\b|[.,]-+)?\s*\)?\s*(?:\([^()|]{1,60}\)\s*)?(?:-\s*)?/;
const WORD = /^[\s.]?(?:[%\p{Sc}]|[a-zß]+|(?:(?![\p{sc=Latin}])\p{L})+)/u;
const QUALIFIER =
  /^(?:calendar|business|working|banking|trading|full|clear|further|additional|more|consecutive|successive|subsequent|contract|fiscal|renewal|weitere|volle|aufeinanderfolgende|autre|nouvelle|nouvel|ulteriori?e?|us|de|d|di|of)[nms]?$/;
const PERIOD_PREFIX = /^(?:kalender|werk|arbeits|bankarbeits|geschafts|vertrags)/;
const CURRENCY_BEFORE = /(?:(?:\b[a-z]{1,2})?(\p{Sc})|(?<![a-z])([kt]?)([a-z]{3,4}))[\s(-]*$/u;
const MINUS =
  /(?:^|[^\p{L}\d\s)%-]|(?<![\d%-])\s|\s\s)[-–](?:\p{Sc} ?)?$|(?:minus|negative) \p{Sc}?$/u;
const REFERENCE =
  /(?:§|¶|(?<!\p{L})(?:(?:sub-?)?(?:section|clause|article|paragraph|chapter|schedule|exhibit|annex|appendix|note|page|slide|item)s?|sec|art|para|ziffer|ziff|abschnitt|absatz|abs|artikel|anlage|seite|annexe|alinea|clausula|articulo|apartado|anexo|articolo|comma|allegato|lid|bijlage|artigo|pagina)\.?)\s*(?:\d+(?:\.\d+)*\s*(?:\([a-z\d]+\)\s*)*(?:,|and|or|to|through|und|bis|et|y|e|en|-)?\s*\(?)*$/u;
const OPENS_CLAUSE = /(?:^|\n|[.;:] )[\s#*•-]*\(?$/;

/** The scale and the measure that follow a number, and where they end. */
function unitAfter(text: string, start: number, vocabulary: Vocabulary) {
  const { scales, measures } = vocabulary;
  const after = text.slice(start, start + AROUND);
  const lead = TO_UNIT.exec(after)?.[0] ?? "";
  const words: [key: string, end: number][] = [];
  for (let at = lead.length; words.length < 5; ) {
    const word = WORD.exec(after.slice(at))?.[0];
    if (!word) break;
    at += word.length;
    words.push([keyOf(word), at]);
    at += /^(?:['-]|\.(?= )|\s+(?=\s\S))/.exec(after.slice(at))?.[0].length ?? 0;
  }
  const unit: { scale?: number; measure?: Measure; end: number; isAbbreviated?: boolean } = {
    end: start,
  };
  function take<Meaning>(find: (key: string) => Meaning | undefined): Meaning | undefined {
    for (let count = Math.min(3, words.length); count > 0; count--) {
      const meaning = find(words.slice(0, count).reduce((key, [word]) => key + word, ""));
      if (meaning === undefined) continue;
      // A second spelling in brackets is read in its turn.
      const end = start + (words.splice(0, count).at(-1)?.[1] ?? 0);
      if (!lead.includes("(")) unit.end = end;
      return meaning;
    }
    return undefined;
  }
  const [first = ""] = words[0] ?? [];
  if (/^(?![\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}])\p{L}/u.test(first)) {
    // These scripts put no space after a unit.
    const opening = (list: Map<string, unknown>, text: string) =>
      [3, 2, 1].map((length) => text.slice(0, length)).find((key) => list.has(key)) ?? "";
    const scale = opening(scales, first);
    return {
      ...unit,
      scale: scales.get(scale),
      measure: measures.get(opening(measures, first.slice(scale.length))),
    };
  }
  const joined = /^([kmt])(eur|usd|chf|gbp)$/.exec(first);
  if (joined)
    return {
      ...unit,
      scale: joined[1] === "m" ? 1e6 : 1e3,
      measure: measures.get(joined[2] as string),
    };
  if (first === "t" && words[1]?.[0] === "€") return { ...unit, scale: 1e3, measure: "€" as const };
  unit.scale = take((key) => scales.get(key));
  unit.isAbbreviated = /^(?:k|b|mm?)$/.test(first);
  if (unit.scale && first === "mil" && vocabulary.numbers.has("cent"))
    unit.scale = unit.scale === 1e6 ? 1e3 : unit.scale;
  while (words.length > 1 && QUALIFIER.test(words[0]?.[0] ?? "")) words.shift();
  unit.measure = take(
    (key) =>
      measures.get(key) ??
      measures.get(key.replace(PERIOD_PREFIX, "").replace(/(?<=ig)e[nmrs]?$/, "")),
  );
  return unit;
}

function isLabel(original: string, text: string, [start, end]: Range): boolean {
  const [before, after] = [
    text.slice(Math.max(0, start - AROUND), start),
    original.slice(end, end + 4),
  ];
  if (REFERENCE.test(before.replace(/\d{4,}/g, "x"))) return true;
  if (/\p{L}\.? ?\($/u.test(before) && /^\) *\|/.test(after) && end - start === 1) return true;
  const isNumbered =
    /^[.)]\s+\S/.test(after) ||
    (text.slice(start, end).includes(".") && /^\s+[\p{Lu}(“"]/u.test(after));
  if (/(?:^|\n)#+ $/.test(before)) return end - start < 4 || isNumbered;
  const isShort = /^\d{1,3}(?:\.\d\d?)*$/.test(text.slice(start, end));
  return (
    isNumbered &&
    isShort &&
    OPENS_CLAUSE.test(before) &&
    !(/: $/.test(before) || (start >= AROUND && !before.trim()))
  );
}

function signOf(text: string, [start, end]: Range): Figure["sign"] {
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 8)];
  if (
    MINUS.test(before) ||
    (/[.,]\d\d$/.test(text.slice(start, end)) && /^(?:-(?![\p{L}\d])| ?dr\b)/u.test(after))
  )
    return "minus";
  return /\([\p{Sc}\s]*$/u.test(before) && /^\s?[%\p{Sc}]?\s*[)|]/u.test(after)
    ? "brackets"
    : undefined;
}

function candidatesIn(text: string, conventions: Conventions, vocabulary: Vocabulary): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { 0: digits, index } of text.matchAll(DIGITS)) {
    const fraction = /^ ?([½¼¾])/.exec(
      text.slice(index + digits.length, index + digits.length + 2),
    );
    const sizes = sizesOf(digits, conventions).map(
      (size) => size + (FRACTIONS[fraction?.[1] ?? ""] ?? 0),
    );
    const range: Range = [index, index + digits.length + (fraction?.[0].length ?? 0)];
    // A plain space may as well part two numbers, unless the language groups digits so.
    const mayPart = digits.includes(" ") && conventions.language !== "other" && !text.includes("|");
    candidates.push({ range, sizes });
    for (const part of mayPart ? digits.matchAll(/\S+/g) : []) {
      const start = index + part.index;
      candidates.push({
        range: [start, start + part[0].length],
        sizes: sizesOf(part[0], conventions),
        role: "loose",
      });
    }
  }
  for (const { range, size, isLoose, isArticle } of readNumberWords(text, vocabulary))
    candidates.push({
      range,
      sizes: [size],
      isSpelled: true,
      isArticle,
      ...(isLoose && { role: "loose" }),
    });
  return candidates.sort((one, other) => one.range[0] - other.range[0]);
}

function impliedPeriods(text: string, { periods }: Vocabulary): Figure[] {
  const words = text.matchAll(/(?:semi|half)-[a-z]+|([a-z]+)[ -](?:to|in|en|zu)[ -]\1|[a-z]{6,}/g);
  return [...words].flatMap(({ 0: word, index }): Figure[] => {
    const key = word.replace(/[ -]/g, "");
    const [size, measure] = periods.get(key) ?? periods.get(key.replace(/e[nmrs]?$|s$/, "")) ?? [];
    return size
      ? [{ range: [index, index + word.length], sizes: [size], measure, role: "loose" }]
      : [];
  });
}

function yearOf(text: string, { range, days }: DateValue): Figure[] {
  const year = days[0]?.year ?? 0;
  const at = year >= 1000 ? text.slice(...range).indexOf(String(year)) : -1;
  return at < 0
    ? []
    : [{ range: [range[0] + at, range[0] + at + 4], sizes: [year], role: "loose" }];
}

/** The numbers, periods and dates of a text that has no markup. */
export function readValues(original: string, conventions: Conventions): Values {
  const vocabulary = vocabularyFor(conventions.language === "english");
  const text = normalize(original).replace(/(?<=[a-z] \d\d?),(?=(?:19|20)\d\d(?!\d))/g, " ");
  const numeric = readNumericDates(text, conventions);
  const isIn = (dates: DateValue[], { range }: Figure) =>
    dates.some((date) => !date.isLoose && overlaps(date.range, range));
  const candidates = candidatesIn(text, conventions, vocabulary).filter(
    (each) => !isIn(numeric, each),
  );
  const named = readNamedDates(
    original,
    text,
    candidates.filter(({ isArticle }) => !isArticle),
    vocabulary,
  );
  const dates = [...numeric, ...named];
  const figures: Figure[] = [];
  let consumed = 0;
  for (const { isArticle, isSpelled, ...figure } of candidates) {
    const [start, end] = figure.range;
    if (isIn(named, figure) || (isSpelled && start < consumed)) continue;
    const unit = unitAfter(text, end, vocabulary);
    const [lead = "", sign, scale, code] =
      CURRENCY_BEFORE.exec(text.slice(Math.max(0, start - 8), start)) ?? [];
    const before = vocabulary.measures.get(sign ?? code ?? "");
    const currency = isPeriod(before) || before === "%" ? undefined : before;
    figure.measure = currency ?? unit.measure;
    if (currency && scale) figure.scale = 1e3;
    else if (!unit.isAbbreviated || figure.measure) figure.scale = unit.scale;
    else if (unit.scale && /[a-z]/.test(text.charAt(end)))
      figure.sizes.push(...figure.sizes.map((size) => size * (unit.scale ?? 1)));
    if (isArticle && !isPeriod(figure.measure) && figure.measure !== "%") continue;
    consumed = unit.end;
    figure.extent = [
      currency ? start - lead.length : start,
      figure.measure || figure.scale ? unit.end : end,
    ];
    if (isSpelled && figure.measure && !/^(?:an?|another)$/.test(text.slice(start, end)))
      figure.role = undefined;
    else if (isArticle) figure.role = "loose";
    else if (
      isSpelled &&
      figure.role &&
      conventions.language === undefined &&
      figure.sizes[0] !== 1 &&
      figure.sizes[0] !== 0
    )
      continue;
    if (!isSpelled) {
      figure.sign = signOf(text, figure.range);
      const repeats =
        figures.at(-1)?.sizes[0] === figure.sizes[0] &&
        /[a-z%]\s*\(\p{Sc}?$/u.test(text.slice(Math.max(0, start - 6), start));
      if (repeats) figure.sign = undefined;
      else if (!figure.measure && !figure.scale && isLabel(original, text, figure.range))
        figure.role = "label";
    }
    figures.push(figure);
  }
  return {
    figures: [
      ...figures,
      ...impliedPeriods(text, vocabulary),
      ...dates.flatMap((date) => yearOf(text, date)),
    ],
    dates,
  };
}
