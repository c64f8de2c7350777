import { entryOf, once } from "../../maps.ts";
import { type FileText, ownFileAt, sectionRangeAt } from "../text/file-text.ts";

/** How a text writes its values, as far as it shows. */
export interface Conventions {
  /** `other` if it is in another language, or in two. */
  language: "english" | "other" | undefined;
  decimalMark(): "." | "," | undefined;
  isDayFirst(): boolean | undefined;
}

const ENGLISH = /\b(?:the|and|of|shall|with|from|this|that|which|what|for|is|by)\b/gi;
const OTHER =
  /(?<!\p{L})(?:der|die|das|eine|und|ist|von|mit|für|zum|wie|le|les|des|du|est|une|el|los|las|del|que|por|il|di|della|che|het|een|van|voor|de|da|em|com|och|og|att|się|jest)(?![\p{L}.'’-])(?<!\.com)|[äöüßéèàñçãõå]|(?![\p{sc=Latin}\p{sc=Common}\p{sc=Greek}])\p{L}/giu;
const POINT =
  /\d,\d{3}(?:\.\d|,\d{3})|(?<![\d.])0\.\d|[$£] ?\d+\.\d\d?(?!\d)|\d\.\d\d? ?(?:\||\))|\d\.\d+ ?%/g;
const COMMA = /\d\.\d{3}(?:,\d|\.\d{3}(?![.\d]))|(?<![\d,])\d+,\d\d?(?![\d,])|\d,\d{3} ?%/g;
/** Chinese, Japanese, Korean, Thai and Hebrew have a decimal point, as English has. */
const POINT_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Hebrew}]{2}/u;
/** Europeans write `EUR 1.250` in English too, and no price has three decimals. */
const DOTTED_MONEY =
  /(?:€|\b(?:EUR|CHF|[DSN][EKO]K|USD)) ?[1-9]\d{0,2}\.\d{3}(?!\d)|\d\.\d{3} ?(?:€|EUR|[Ee]uro)/;
const [DAY, MONTH] = ["(?:1[3-9]|2\\d|3[01])", "(?:0?\\d|1[0-2])"];
/** With its year, or without at the start of a row, or as a pattern such as `dd/mm/yyyy`. */
const inOrder = (first: string, second: string, marks: string, pattern: string) =>
  new RegExp(
    String.raw`(?<![\d/.-])${first}([${marks}])${second}\1(?:\d\d){1,2}(?!\d)|^(?:\| )?${first}/${second} |\b${pattern}\b`,
    "gim",
  );
const DAY_FIRST = inOrder(DAY, MONTH, "/.-", "dd[/-]mm[/-]y+");
const MONTH_FIRST = inOrder(MONTH, DAY, "/-", "mm[/-]dd[/-]y+");
const NAME = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?";
const DAY_BEFORE_NAME = new RegExp(String.raw`\b\d\d?(?:st|nd|rd|th)? ${NAME},? \d{4}`, "g");
const NAME_BEFORE_DAY = new RegExp(String.raw`\b${NAME} \d\d?(?:st|nd|rd|th)?, \d{4}`, "g");
const SAMPLE = 6000;

/** A text that may be searched for each of many values, and counts each pattern once. */
interface Sample {
  text: string;
  counts: Map<RegExp, number>;
}

const sampleOf = (text: string): Sample => ({ text, counts: new Map() });

const countIn = ({ text, counts }: Sample, pattern: RegExp): number =>
  entryOf(counts, pattern, () => text.match(pattern)?.length ?? 0);

/** Whether one pattern clearly outnumbers the other in the first of some texts where either does. */
function prevails(one: RegExp, other: RegExp, samples: Sample[]): boolean | undefined {
  for (const sample of samples) {
    const [ours, theirs] = [countIn(sample, one), countIn(sample, other)];
    if (ours > 2 * theirs || theirs > 2 * ours) return ours > theirs;
  }
  return undefined;
}

/** The earlier samples count first. The language, which counts last, is that of `prose`. */
function conventionsIn(prose: Sample, samples: Sample[]): Conventions {
  const [english, other] = [countIn(prose, ENGLISH), countIn(prose, OTHER)];
  const language = english > 4 * other ? "english" : other > 0 ? "other" : undefined;
  const has = (pattern: RegExp) => countIn(prose, pattern) > 0;
  return {
    language,
    decimalMark() {
      const isPoint = prevails(POINT, COMMA, samples);
      if (isPoint !== undefined) return isPoint ? "." : ",";
      return (language === "english" ? !has(DOTTED_MONEY) : has(POINT_SCRIPT)) ? "." : undefined;
    },
    isDayFirst: () =>
      prevails(DAY_FIRST, MONTH_FIRST, samples) ??
      (other > Math.max(1, 2 * english) || prevails(DAY_BEFORE_NAME, NAME_BEFORE_DAY, samples)),
  };
}

/** The conventions of a text, and where that does not show them, of a wider one. */
export function conventionsOf(text: string, ...wider: string[]): Conventions {
  const own = sampleOf(text);
  return conventionsIn(own, [own, ...wider.map(sampleOf)]);
}

const knownIn = once((_file: FileText) => ({
  stretches: new Map<number, Conventions>(),
  files: new Map<number, Sample>(),
}));

/** Those of the text around an offset, or else of all of its own file. */
export function conventionsAt(file: FileText, offset: number): Conventions {
  if (file.text === "") return conventionsOf("");
  const { stretches, files } = knownIn(file);
  const [start, end] = sectionRangeAt(file, offset);
  return entryOf(stretches, offset - ((offset - start) % SAMPLE), (near) => {
    const [first, last] = ownFileAt(file, offset);
    const between = (from: number, to: number) =>
      sampleOf(file.text.slice(Math.max(first, from), Math.min(last, to)));
    const nearEnd = Math.min(near + SAMPLE, end);
    const around = between(near - SAMPLE, nearEnd + SAMPLE);
    const whole = entryOf(files, first, () => between(first, last));
    return conventionsIn(around, [between(near, nearEnd), around, whole]);
  });
}
