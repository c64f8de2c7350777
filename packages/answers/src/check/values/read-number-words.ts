import type { Range } from "../text/file-text.ts";
import { keyOf, type Vocabulary } from "./vocabulary.ts";

export interface SpelledNumber {
  range: Range;
  size: number;
  /** A `homograph` is more often some other word, and an `article` is "a" or its like. */
  kind: "plain" | "ordinal" | "homograph" | "article";
}

interface Word {
  key: string;
  range: Range;
  /** Whether no more than a space or a hyphen parts it from the word before. */
  adjoins: boolean;
}

/** A number, and the index of the word after it. */
type Reading = [size: number, next: number];

const wordSet = (words: string) => new Set(words.split(/\s+/));
const ARTICLES = wordSet("a an another ein eine einem einen einer eines un une una uno um uma een");
const HOMOGRAPHS =
  wordSet(`one single half twice nil zero null nul due once seize cent cents sei dos tres
  neuf sept otto nove elf mil mila media medio venti sete dez`);
const JOINERS = wordSet("and und et y e en");
/** Unlike "thousand", these are a number by themselves. */
const THOUSANDS = wordSet("tausend mille mila mil duizend");
/** German, Dutch and Italian write a large number as one word. */
const COMPOUND_PARTS = /(hundert|tausend|honderd|duizend|cento|mila|mille)(?:und)?/;
const PERIOD_ENDING = /(?:tagig|wochig|monatig|jahrig|jarig)(?:e[nmrs]?)?$/;
/** As in "cent quatre vingt dix sept". */
const LONGEST_NAME = 5;
const HAN_NUMBER = /[〇一二三四五六七八九十两][〇零一二三四五六七八九十百千]*/g;
const HAN_DIGITS = "〇一二三四五六七八九";
const HAN_PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

function wordsOf(text: string, { numbers }: Vocabulary): Word[] {
  let end = Number.NaN;
  return [...text.matchAll(/[a-zß]+/g)].flatMap(({ 0: word, index }) => {
    const adjoins = end >= 0 && /^\s*(?:-\s*)?$/.test(text.slice(end, index));
    end = index + word.length;
    const stem = word.replace(PERIOD_ENDING, "") || word;
    const key = stem.includes("ß") ? keyOf(stem) : stem;
    const parts = numbers.has(key) ? [key] : key.split(COMPOUND_PARTS).filter(Boolean);
    const isNumber = parts.every((part) => numbers.has(part) || THOUSANDS.has(part));
    const range: Range = [index, index + stem.length];
    const keys = isNumber ? parts : [key];
    return keys.map((part, at) => ({ key: part, range, adjoins: adjoins || at > 0 }));
  });
}

/** The longest run of words from `start` that a list has. */
function lookUp(words: Word[], start: number, find: (key: string) => number | undefined) {
  let found: Reading | undefined;
  let key = "";
  for (let at = start; at < start + LONGEST_NAME; at++) {
    const word = words[at];
    if (!word || (at > start && !word.adjoins)) break;
    key += word.key;
    const size = find(key);
    if (size !== undefined) found = [size, at + 1];
  }
  return found;
}

/** What may still be added: less than 100 after "two hundred", 10 after "twenty", nothing after "five". */
function roomAfter(size: number): number {
  if (size > 0 && size % 100 === 0) return 100;
  return size % 10 === 0 && size % 100 >= 20 ? 10 : 0;
}

function readCardinal(words: Word[], start: number, vocabulary: Vocabulary): Reading | undefined {
  const { numbers, scales, isEnglish } = vocabulary;
  let [total, group, room, end] = [0, 0, Number.POSITIVE_INFINITY, start];
  while (end === start || words[end]?.adjoins) {
    const { key } = words[end] as Word;
    const isFirst = end === start;
    const isJoined = !isFirst && JOINERS.has(key) && !!words[end + 1]?.adjoins;
    const at = isJoined ? end + 1 : end;
    const [size = Number.NaN, next = 0] = lookUp(words, at, (name) => numbers.get(name)) ?? [];
    const isThousand = !isEnglish && THOUSANDS.has(key);
    const scale = isThousand ? 1e3 : !isFirst && key.length > 4 ? scales.get(key) : undefined;
    // "Thirty and five" are two numbers, and so are "two hundred" and the "a" of "a year".
    const isApart =
      !isFirst && (/^an?$/.test(words[at]?.key ?? "") || (key === "and" && room < 100));
    if (size === 0.5 && !isFirst && (isJoined || group === 1)) {
      [group, room, end] = [isJoined ? group + size : size, 0, next];
    } else if (size < room && !isApart) {
      [group, room, end] = [group + size, roomAfter(size), next];
    } else if (size >= 100 && size < 200 && !isJoined && group > 0 && group < 100) {
      [group, room, end] = [(group - 1) * 100 + size, roomAfter(size), next];
    } else if (scale) {
      total = total > 0 && total < scale ? (total + group) * scale : total + (group || 1) * scale;
      [group, room, end] = [0, 1000, end + 1];
    } else break;
  }
  return end > start ? [total + group, end] : undefined;
}

function readHan(text: string): SpelledNumber[] {
  return Array.from(text.matchAll(HAN_NUMBER), ({ 0: run, index }): SpelledNumber => {
    let [total, digits] = [0, 0];
    for (const character of run.replace("两", "二")) {
      const place = HAN_PLACES[character];
      if (place) [total, digits] = [total + (digits || 1) * place, 0];
      else digits = digits * 10 + Math.max(0, HAN_DIGITS.indexOf(character));
    }
    const kind = run === "一" ? "article" : "homograph";
    return { range: [index, index + run.length], size: total + digits, kind };
  });
}

/** The numbers that a normalized text spells out, such as "one hundred and eighty". */
export function readNumberWords(text: string, vocabulary: Vocabulary): SpelledNumber[] {
  const { ordinals } = vocabulary;
  const words = wordsOf(text, vocabulary);
  const ordinalOf = (key: string) =>
    ordinals.get(key) ?? ordinals.get(key.replace(/(?<=te)[nmrs]$/, ""));
  const found = readHan(text);
  for (let at = 0; at < words.length; at++) {
    const [cardinal, ordinal] = [readCardinal(words, at, vocabulary), lookUp(words, at, ordinalOf)];
    const isOrdinal = (ordinal?.[1] ?? 0) > (cardinal?.[1] ?? 0);
    const reading = isOrdinal ? ordinal : cardinal;
    if (!reading) continue;
    const [size, end] = reading;
    const [first, last] = [words[at] as Word, words[end - 1] as Word];
    const only = first === last ? first.key : "";
    const kind = ARTICLES.has(only) ? "article" : HOMOGRAPHS.has(only) ? "homograph" : "plain";
    const range: Range = [first.range[0], last.range[1]];
    found.push({ range, size, kind: isOrdinal ? "ordinal" : kind });
    at = end - 1;
  }
  return found;
}
