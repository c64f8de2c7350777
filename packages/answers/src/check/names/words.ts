import { once } from "../../maps.ts";
import type { FileText } from "../text/file-text.ts";
import { fold } from "../text/fold-text.ts";

export interface Word {
  text: string;
  /** Folded. */
  key: string;
  hasCapital: boolean;
  /** What stands between it and the word before. */
  gap: string;
}

const WORD = /(?:\p{Lu}\.){2,}|[\p{L}\p{M}]+/gu;

/** Words that get a capital in an answer without being a name, or that a name does without. */
const PLAIN_WORDS = new Set(
  `a about above after all an and annual any approximately as at automatic before between both but by
  during each either every except false for from if in indefinite it its maximum minimum mutual n na
  neither net no none not of on once one only open or other over per perpetual see some the there they
  this to total true twice under unless unknown until up upon when while with within without written yes
  law laws court courts state states commonwealth province republic kingdom federal people city county
  mr mrs ms dr prof inc incorporated corp corporation co company ltd limited llc llp lp plc gmbh ag kg
  sa sas sarl sl spa srl bv nv lda section clause article page schedule exhibit annex
  ja nein es der die das ein eine recht bundesrepublik herr frau maximal mindestens hochstens
  oui non le la les l droit loi si el los las ley derecho il lo legge diritto
  nee de het een sim nao o os lei direito`.split(/\s+/),
);

export const isPlain = ({ key }: Word): boolean => PLAIN_WORDS.has(key);
export const keyOf = (words: Word[]): string => words.map(({ key }) => key).join("");

export function wordsOf(text: string): Word[] {
  let end = 0;
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
    const gap = text.slice(end, index);
    end = index + word.length;
    return { text: word, key: fold(word), hasCapital: /\p{Lu}/u.test(word), gap };
  });
}

export const COMMON_ENDING =
  /(?:ally|[^a]ly|[ai]ble|[^e]ed|[st]ive|[st]ion|ment|ness|less|ous|lich|ung|mente|wide|^global)$/;

/** How a file writes its words: in lower case, with a capital within a sentence, or as a defined term. */
export const usageOf = once(({ text }: FileText) => {
  const keys = (pattern: RegExp) => new Set([...new Set(text.match(pattern))].map(fold));
  return {
    lower: keys(/(?<![\p{L}@./])\p{Ll}{2,}/gu),
    capital: keys(/(?<=\p{Ll},? )\p{Lu}\p{Ll}+/gu),
    defined: keys(
      /(?<=\b(?:[Tt]h(?:e|is)|[Ee]ach|[Aa]ny|[Ee]ither|[Ll][ea]|[Ee]l|[Ii]l|[Dd]e|[Hh]et|[OoAa]) |[“"])\p{Lu}\p{Ll}+/gu,
    ),
  };
});
