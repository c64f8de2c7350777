import type { Range } from "../text/file-text.ts";
import { keyOf, type Vocabulary } from "./vocabulary.ts";

export interface SpelledNumber {
  range: Range;
  size: number;
  /** An ordinal, or a word that is more often something else. */
  isLoose: boolean;
  /** "a" and its like count only before a measure. */
  isArticle: boolean;
}

interface Word {
  key: string;
  range: Range;
}

const LONGEST_NAME = 5;
const ARTICLES = new Set(
  "a an another ein eine einem einen einer eines un une una uno um uma een".split(" "),
);
/** Common words of one language that are numbers in it, or in another. */
const HOMOGRAPHS = new Set(
  "one single half twice nil zero null nul due once seize cent cents sei dos tres neuf sept otto nove elf acht mil mila media medio venti sete dez vier".split(
    " ",
  ),
);
const JOINERS = new Set(["and", "und", "et", "y", "e", "en"]);
const THOUSANDS = new Set(["tausend", "mille", "mila", "mil", "duizend"]);
/** German, Dutch and Italian write a large number as one word. */
const COMPOUND_PARTS = /(hundert|tausend|honderd|duizend|cento|mila|mille)(?:und)?/;
const PERIOD_ENDING = /(?:tagig|wochig|monatig|jahrig|jarig)(?:e[nmrs]?)?$/;
const HAN_DIGITS = "〇一二三四五六七八九";
const HAN_PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

function wordsOf(text: string, { numbers }: Vocabulary): Word[] {
  return [...text.matchAll(/[a-zß]+/g)].flatMap(({ 0: word, index }) => {
    const stem = word.replace(PERIOD_ENDING, "");
    const key = stem.includes("ß") ? keyOf(stem) : stem;
    const range: Range = [index, index + stem.length];
    const parts = numbers.has(key) ? [key] : key.split(COMPOUND_PARTS).filter(Boolean);
    const isNumber = parts.every((part) => numbers.has(part) || THOUSANDS.has(part));
    return isNumber && stem ? parts.map((part) => ({ key: part, range })) : { key: word, range };
  });
}

function readHan(text: string): SpelledNumber[] {
  return Array.from(
    text.matchAll(/[〇一二三四五六七八九十两][〇零一二三四五六七八九十百千]*/g),
    ({ 0: run, index }) => {
      let [total, digits] = [0, 0];
      for (const character of run.replace("两", "二")) {
        const place = HAN_PLACES[character];
        if (place) [total, digits] = [total + (digits || 1) * place, 0];
        else digits = digits * 10 + Math.max(0, HAN_DIGITS.indexOf(character));
      }
      const range: Range = [index, index + run.length];
      return { range, size: total + digits, isLoose: true, isArticle: run.length === 1 };
    },
  );
}

/** The numbers that a normalized text spells out, such as "one hundred and eighty". */
export function readNumberWords(text: string, vocabulary: Vocabulary): SpelledNumber[] {
  const { numbers, ordinals, scales } = vocabulary;
  const words = wordsOf(text, vocabulary);
  function adjoins(at: number): boolean {
    const [before, word] = [words[at - 1], words[at]];
    return (
      !!before &&
      !!word &&
      /^\s*-?\s*$/.test(text.slice(before.range[1], Math.max(before.range[1], word.range[0])))
    );
  }
  /** The longest run of words from `at` that a list has, and where it ends. */
  function lookUp(
    at: number,
    find: (key: string) => number | undefined,
  ): [number, number] | undefined {
    let found: [number, number] | undefined;
    let key = "";
    for (
      let end = at;
      end < at + LONGEST_NAME && words[end] && (end === at || adjoins(end));
      end++
    ) {
      key += words[end]?.key;
      const size = find(key);
      if (size !== undefined) found = [size, end + 1];
    }
    return found;
  }
  const ordinalOf = (key: string) =>
    ordinals.get(key) ?? ordinals.get(key.replace(/(?<=te)[nmrs]$/, ""));
  const scaleOf = (key: string) =>
    THOUSANDS.has(key) && numbers.has("cent") ? 1e3 : key.length > 4 ? scales.get(key) : undefined;

  function readCardinal(start: number): [size: number, end: number] | undefined {
    let [total, group, end] = [0, 0, start];
    /** What may still be added: 100 after "two hundred", 0 after "five". */
    let room = Number.POSITIVE_INFINITY;
    while (end === start || adjoins(end)) {
      const isJoined = end > start && JOINERS.has(words[end]?.key ?? "") && adjoins(end + 1);
      const at = isJoined ? end + 1 : end;
      const [size, next = 0] = lookUp(at, (key) => numbers.get(key)) ?? [];
      const scale = isJoined ? undefined : scaleOf(words[at]?.key ?? "");
      const half =
        isJoined && lookUp(at, (key) => numbers.get(key.replace(/^(?:a|one)(?=half)/, "")));
      if (half && half[0] === 0.5) [group, room, end] = [group + 0.5, 0, half[1]];
      else if (size === 0.5 && end === start + 1 && group === 1) [group, end] = [0.5, next];
      else if (
        size !== undefined &&
        size < room &&
        (room >= 100 || !isJoined || words[end]?.key !== "and") &&
        (end === start || !/^an?$/.test(words[at]?.key ?? ""))
      ) {
        group += size;
        room = size % 100 === 0 && size > 0 ? 100 : size % 10 === 0 && size % 100 >= 20 ? 10 : 0;
        end = next;
      } else if (
        !isJoined &&
        size !== undefined &&
        size >= 100 &&
        size < 200 &&
        group > 0 &&
        group < 100
      ) {
        [group, room, end] = [group * 100 + size - 100, size === 100 ? 100 : 0, next];
      } else if (scale && (end > start || THOUSANDS.has(words[at]?.key ?? ""))) {
        total = total > 0 && total < scale ? (total + group) * scale : total + (group || 1) * scale;
        [group, room, end] = [0, 1000, at + 1];
      } else break;
    }
    return end > start ? [total + group, end] : undefined;
  }

  const found: SpelledNumber[] = readHan(text);
  for (let at = 0; at < words.length; at++) {
    const [cardinal, ordinal] = [readCardinal(at), lookUp(at, ordinalOf)];
    const isOrdinal = !!ordinal && ordinal[1] > (cardinal?.[1] ?? 0);
    const [size, end] = (isOrdinal ? ordinal : cardinal) ?? [];
    if (size === undefined || end === undefined) continue;
    const [first, last] = [words[at] as Word, words[end - 1] as Word];
    const only = end === at + 1 ? first.key : "";
    const range: Range = [first.range[0], last.range[1]];
    found.push({
      range,
      size,
      isLoose: isOrdinal || HOMOGRAPHS.has(only),
      isArticle: ARTICLES.has(only),
    });
    at = end - 1;
  }
  return found;
}
