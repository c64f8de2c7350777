import type { Section } from "@attache/protocol";
import { once } from "../../maps.ts";
import { type FileText, inSameFile, sectionAt, sectionRangeAt } from "../text/file-text.ts";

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
  /\d,\d{3}(?:\.\d|,\d{3})|(?<![\d.])0\.\d|[$£] ?\d+\.\d\d?(?!\d)|\d\.\d\d? ?(?:%|\||\))/g;
const COMMA = /\d\.\d{3}(?:,\d|\.\d{3}(?![.\d]))|(?<![\d,])\d+,\d\d?(?![\d,])/g;
const DAY_FIRST = /(?<![\d/.-])(?:1[3-9]|2\d|3[01])([/.-])(?:0?\d|1[0-2])\1(?:\d\d){1,2}(?!\d)/g;
const MONTH_FIRST = /(?<![\d/.-])(?:0?\d|1[0-2])([/-])(?:1[3-9]|2\d|3[01])\1(?:\d\d){1,2}(?!\d)/g;
const SAMPLE = 6000;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Whether one pattern clearly outnumbers the other in the first of some texts that has either. */
function prevails(one: RegExp, other: RegExp, texts: string[]): boolean | undefined {
  for (const text of texts) {
    const [ours, theirs] = [count(text, one), count(text, other)];
    if (ours > 2 * theirs || theirs > 2 * ours) return ours > theirs;
  }
  return undefined;
}

function remembered<Value>(make: () => Value): () => Value {
  let made: [Value] | undefined;
  return () => {
    made ??= [make()];
    return made[0];
  };
}

/** The conventions of some texts, of which the earlier ones count first. */
export function conventionsOf(...texts: string[]): Conventions {
  const sample = texts.at(-1) ?? "";
  const [english, other] = [count(sample, ENGLISH), count(sample, OTHER)];
  const language = english > 4 * other ? "english" : other > 0 ? "other" : undefined;
  return {
    language,
    decimalMark: remembered(() => {
      const isPoint = prevails(POINT, COMMA, texts) ?? (language === "english" || undefined);
      return isPoint === undefined ? undefined : isPoint ? "." : ",";
    }),
    isDayFirst: remembered(
      () => prevails(DAY_FIRST, MONTH_FIRST, texts) ?? (other > 2 * english + 1 || undefined),
    ),
  };
}

const knownOf = once((_section: Section) => new Map<number, Conventions>());

/** Those of the text around an offset, within its own file. */
export function conventionsAt(file: FileText, offset: number): Conventions {
  if (file.text === "") return conventionsOf();
  const [start, end] = sectionRangeAt(file, offset);
  const stretch = Math.floor((offset - start) / SAMPLE);
  const known = knownOf(sectionAt(file, offset));
  let conventions = known.get(stretch);
  if (conventions) return conventions;
  const near = start + stretch * SAMPLE;
  const nearEnd = Math.min(near + SAMPLE, end);
  const [from, to] = [Math.max(0, near - SAMPLE), Math.min(nearEnd + SAMPLE, file.text.length)];
  conventions = conventionsOf(
    file.text.slice(near, nearEnd),
    file.text.slice(
      inSameFile(file, from, offset) ? from : start,
      inSameFile(file, to, offset) ? to : end,
    ),
  );
  known.set(stretch, conventions);
  return conventions;
}
