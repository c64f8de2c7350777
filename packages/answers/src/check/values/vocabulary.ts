import * as german from "n2words/de-DE";
import * as english from "n2words/en-US";
import * as spanish from "n2words/es-ES";
import * as french from "n2words/fr-FR";
import * as italian from "n2words/it-IT";
import * as dutch from "n2words/nl-NL";
import * as portuguese from "n2words/pt-PT";
import { once } from "../../maps.ts";
import { normalize } from "./normalize.ts";
import type { Measure, Period } from "./value.ts";

/** Words as `keyOf` gives them. */
export interface Vocabulary {
  isEnglish: boolean;
  /** The numbers below 200, the hundreds, and the ordinals of a month's days. */
  numbers: Map<string, number>;
  ordinals: Map<string, number>;
  scales: Map<string, number>;
  measures: Map<string, Measure>;
  /** Words that give a period with no number, such as "annual". */
  periods: Map<string, [number, Period]>;
  months: Map<string, number>;
}

type Lists<Meaning> = [Meaning, words: string][];

interface Source {
  spellers: { toCardinal(number: number): string; toOrdinal(number: number): string }[];
  /** What the spellers lack: other genders, regions and compounds. */
  numbers: Lists<number>;
  scales: Lists<number>;
  measures: Lists<Measure>;
  periods: Lists<[number, Period]>;
  months: Lists<number>;
  /** Whose names of months and periods `Intl` supplies. */
  locales: string[];
}

const ENGLISH_MONTHS =
  "january jan,february feb,march mar,april apr,may,june jun,july jul,august aug,september sep sept,october oct,november nov,december dec";

const ENGLISH: Source = {
  spellers: [english],
  numbers: [
    [0, "nil"],
    [0.5, "half ahalf halfa halfan onehalf"],
    [1, "a an single another"],
    [2, "twice"],
    [100, "hundred"],
  ],
  scales: [
    [1e3, "thousand thousands k"],
    [1e5, "lakh lakhs"],
    [1e6, "million millions m mm mn mil mill mio mln"],
    [1e7, "crore crores"],
    [1e9, "billion billions b bn bil bln"],
    [1e12, "trillion trillions tn"],
  ],
  measures: [
    ["hour", "hour hours hr hrs"],
    ["day", "day days workday workdays"],
    ["week", "week weeks wk wks"],
    ["month", "month months mos"],
    ["quarter", "quarter quarters"],
    ["year", "year years yr yrs anniversary"],
    ["%", "% percent percentage pct"],
    ["$", "$ dollar dollars usd cad aud nzd sgd hkd mxn brl"],
    ["€", "€ euro euros eur"],
    ["£", "£ gbp sterling"],
    ["¥", "¥ yen jpy yuan cny rmb"],
    ["₹", "₹ rupee rupees inr"],
    ["CHF", "chf"],
  ],
  periods: [
    [[1, "week"], "weekly weektoweek"],
    [[2, "week"], "fortnight fortnightly"],
    [[1, "month"], "monthly monthtomonth"],
    [[3, "month"], "quarterly"],
    [[6, "month"], "semiannual semiannually halfyearly"],
    [[1, "year"], "annual annually yearly yeartoyear anniversary"],
  ],
  months: ENGLISH_MONTHS.split(",").map((names, at) => [at + 1, names]),
  locales: [],
};

const OTHERS: Source = {
  spellers: [german, french, spanish, italian, dutch, portuguese],
  numbers: [
    [0.5, "halbe halbes halben einhalb einhalbes demi demie medio media mezzo meio meia"],
    [1, "ein eine einem einen einer eines une una uma"],
    [1.5, "anderthalb eineinhalb anderhalf"],
    [2, "zwo duas"],
    [2.5, "zweieinhalb"],
    [14, "catorze quatorze"],
    [16, "dezesseis"],
    [17, "dezessete"],
    [19, "dezenove"],
    [21, "veintiun veintiuna vingtetune ventun"],
    [31, "treintayun treintayuna trenteetune trentun"],
    [70, "septante"],
    [80, "quatrevingt huitante"],
    [90, "nonante"],
    [100, "hundert cents ciento"],
  ],
  scales: [
    [
      1e3,
      "tausend tausenden tsd mille mila migliaia millier milliers miles milhares duizend duizenden 千",
    ],
    [1e4, "万 萬"],
    [1e6, "millionen millon millones milione milioni miljoen miljoenen milhao milhoes 百万"],
    [1e8, "億 亿"],
    [
      1e9,
      "milliarde milliarden mrd milliard milliards md mds miliardo miliardi mld miljard bilhao bilhoes milmillones milmilhoes milesdemillones",
    ],
    [1e12, "billionen billon billones biljoen 兆"],
  ],
  measures: [
    ["hour", "uren"],
    ["day", "tagen tages tagig jours giorno gg 日"],
    ["week", "wochig"],
    ["month", "monaten monats monatig ヶ月 か月 カ月 ヵ月"],
    ["quarter", "quartal quartale quartalen trimestre trimestres trimestri kwartaal kwartalen"],
    ["year", "jahren jahres jahrig annee annees jaren jarig"],
    ["%", "prozent pourcent porciento percento procent porcento vomhundert"],
    ["$", "dolar dolares dollari"],
    ["¥", "円 元"],
    ["CHF", "franken"],
  ],
  periods: [
    [[2, "week"], "quinzaine quincena"],
    [
      [1, "month"],
      "monatlich mensuel mensuelle mensuellement mensual mensualmente mensile mensilmente maandelijks mensal mensalmente",
    ],
    [[3, "month"], "vierteljahrlich vierteljahr trimestriel trimestrielle trimestral trimestrale"],
    [[6, "month"], "halbjahrlich halbjahr semestre semestriel semestral semestrale"],
    [
      [1, "year"],
      "jahrlich annuel annuelle annuellement anual anualmente annuale annualmente jaarlijks annoinanno anneeenannee jahrzujahr",
    ],
    [[2, "year"], "biennio biennale bienio"],
    [[3, "year"], "triennio triennale trienio"],
  ],
  months: [
    [1, "janner"],
    [3, "maerz mrz"],
    [9, "setiembre"],
  ],
  locales: "de fr es it nl pt sv da nb fi pl cs ro tr ru uk el id ja zh ko".split(" "),
};

export const keyOf = (words: string): string =>
  normalize(words)
    .replaceAll("ß", "ss")
    .replace(/[\s.-]/g, "");

function addAll<Meaning>(map: Map<string, Meaning>, meaning: Meaning, words: string[]): void {
  for (const key of words.map(keyOf)) if (!map.has(key)) map.set(key, meaning);
}

function addLocale({ months, measures }: Vocabulary, locale: string): void {
  for (const month of ["long", "short"] as const) {
    // Beside a day, some languages inflect the name.
    for (const day of ["numeric", undefined] as const) {
      const format = new Intl.DateTimeFormat(locale, { month, day, timeZone: "UTC" });
      for (let at = 0; at < 12; at++) {
        const name = format.formatToParts(Date.UTC(2001, at)).find(({ type }) => type === "month");
        if (name && /^\D{3}/.test(name.value)) addAll(months, at + 1, [name.value]);
      }
    }
  }
  for (const unit of ["hour", "day", "week", "month", "year"] as const) {
    const format = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" });
    const parts = [1, 2, 5].flatMap((count) => format.formatToParts(count));
    const names = parts.flatMap(({ type, value }) => (type === "unit" ? value : []));
    addAll(measures, unit, names);
  }
}

const vocabularyOf = once((sources: Source[]): Vocabulary => {
  const vocabulary: Vocabulary = {
    isEnglish: sources.length === 1,
    numbers: new Map(),
    ordinals: new Map(),
    scales: new Map(),
    measures: new Map(),
    periods: new Map(),
    months: new Map(),
  };
  for (const source of sources) {
    for (const { toCardinal, toOrdinal } of source.spellers) {
      for (let number = 0; number < 1000; number += number < 200 ? 1 : 100)
        addAll(vocabulary.numbers, number, [toCardinal(number)]);
      for (let day = 1; day <= 31; day++) addAll(vocabulary.ordinals, day, [toOrdinal(day)]);
    }
    for (const kind of ["numbers", "scales", "measures", "periods", "months"] as const) {
      for (const [meaning, words] of source[kind])
        addAll<unknown>(vocabulary[kind], meaning, words.split(" "));
    }
    for (const locale of source.locales) addLocale(vocabulary, locale);
  }
  return vocabulary;
});

const [ENGLISH_ALONE, ALL] = [[ENGLISH], [ENGLISH, OTHERS]];

/** English has its own, since "due", "once" and "cent" are numbers elsewhere. */
export function vocabularyFor(isEnglish: boolean): Vocabulary {
  return vocabularyOf(isEnglish ? ENGLISH_ALONE : ALL);
}
