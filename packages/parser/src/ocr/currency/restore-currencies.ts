import { type Area, enclose } from "../../formats/image/area.ts";
import {
  crop,
  erase,
  type GrayImage,
  shadeAt,
  shadesAround,
  shadesWithin,
  widen,
} from "../../formats/image/gray-image.ts";
import { heightOf, overlapX, widthOf } from "../../layout/box.ts";
import type { Engine } from "../engine.ts";
import { inBlackOnWhite } from "../lines/read-line.ts";
import { confidenceOf, type ReadLine, type Word } from "../recognized.ts";
import {
  evaluate,
  glyphsIn,
  inputsOf,
  NO_SIGN,
  SIGNS,
  WEIGHT_STEP,
  type Weights,
} from "./sign-network.ts";
import { SIGN_WEIGHTS } from "./sign-weights.ts";

const WEIGHTS = SIGN_WEIGHTS.map((text) =>
  Float32Array.from(new Int8Array(Buffer.from(text, "base64")), (steps) => steps * WEIGHT_STEP),
) as Weights;
/** The chances from which a glyph is surely some sign, may be one, and is a particular one. */
const CHANCE = { sure: 0.98, doubtful: 0.7, particular: 0.85 };
/** In heights of a word: how far from it a sign that was passed over may lie, and a space. */
const [REACH, SPACE] = [1.1, 0.35];
/** A sign is no lower than this share of its word, nor narrower than this share of its height. */
const LEAST = { height: 0.6, width: 0.48 };
/** In pixels. */
const [LOWEST_SIGN, MARGIN, FRINGE] = [10, 10, 2];
/** A number, or a character alone or in brackets, of the scripts that the network has seen. */
const MAY_HOLD_SIGN = /^\P{L}*\p{L}{0,2}\d|^\P{L}*\p{L}?\P{L}*$/u;
/** In its own heights: a sign and a digit that have run together. */
const WIDEST_PAIR = 2.2;
const STRAY_BESIDE_NUMBER = /^[-(]?[^\d.,(+-]{1,2}\d[\d.,]*\)?$|^[-(]?[\d.,]+[\p{Sc}\p{Lu}&?]\)?$/u;
const PLAIN_NUMBER = /^[-(]?\d[\d.,]+\)?$/;
const SURE_NUMBER = 0.85;
const OTHER_SCRIPT = /(?![\p{sc=Latin}\p{sc=Cyrillic}])\p{L}/u;

/** An area as black on white, whatever its colours. */
function cutOut(image: GrayImage, area: Area): GrayImage {
  const ground = shadeAt(shadesAround(image, area), 0.5);
  const shades = shadesWithin(image, area);
  const [dark, light] = [shadeAt(shades, 0.02), shadeAt(shades, 0.98)];
  return inBlackOnWhite(image, area, ground - dark > light - ground ? dark : light, ground);
}

/** What stands before a sign. Tesseract may have made that a part of the sign, or the other way. */
function openingOf({ text }: Word, glyph: Area | undefined): string {
  if (!glyph) return /^[-–−]/.exec(text)?.[0] ?? "";
  if (widthOf(glyph) > 1.3 * heightOf(glyph)) return /^[–−]/.exec(text)?.[0] ?? "-";
  return /^[+([]/.exec(text)?.[0] ?? (text.includes(")") ? "(" : "");
}

/** Digits run together too, so the reading must give a second reason for doubt. */
function mayHideSign({ text, confidence }: Word, glyph: Area): boolean {
  if (widthOf(glyph) > WIDEST_PAIR * heightOf(glyph)) return false;
  return STRAY_BESIDE_NUMBER.test(text) || (confidence < SURE_NUMBER && PLAIN_NUMBER.test(text));
}

const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** A sign is read as any number of characters, so the number beside it is read again without it. */
function numberBeside(
  engine: Engine,
  cut: GrayImage,
  sign: Area,
  leads: boolean,
  word: Word,
): Word {
  const whole = { left: 0, top: 0, right: cut.width, bottom: cut.height };
  const gone = leads ? { ...whole, right: sign.right } : { ...whole, left: sign.left };
  const words = engine.recognize(crop(erase(cut, [gone]), whole, MARGIN), "label").flat(2);
  const again = words.map(({ text }) => text).join(" ");
  const first = [0, 1, 2, 3]
    .map((length) =>
      leads ? word.text.slice(length) : word.text.slice(0, word.text.length - length),
    )
    .find((part) => (leads ? /^\d/ : /\d$/).test(part) && digitsOf(part) === digitsOf(again));
  // Of two readings of the same digits, the shorter has lost a point or a comma.
  const text = first && first.length >= again.length ? first : again;
  return { ...word, text, confidence: confidenceOf(words), hasUnsureSign: first === undefined };
}

/** The word, given the area that is its own, with the sign that opens or closes it. */
function withSign(engine: Engine, image: GrayImage, word: Word, area: Area): Word {
  if (widthOf(area) <= 0 || heightOf(area) < LOWEST_SIGN) return word;
  const cut = cutOut(image, area);
  const glyphs = glyphsIn(cut);
  const least = Math.max(LOWEST_SIGN, LEAST.height * heightOf(word));
  const tall = glyphs.filter((glyph) => heightOf(glyph) >= least);
  const wide = tall.filter((glyph) => widthOf(glyph) >= LEAST.width * heightOf(glyph));
  for (const glyph of new Set([...wide.slice(0, 1), ...wide.slice(-1)])) {
    const { chances } = evaluate(WEIGHTS, inputsOf(cut, glyph));
    const ofAny = 1 - (chances[NO_SIGN] as number);
    if (ofAny < CHANCE.doubtful) continue;
    const sign =
      ofAny >= CHANCE.sure && SIGNS.find((_, at) => (chances[at] as number) >= CHANCE.particular);
    if (!sign && mayHideSign(word, glyph)) return { ...word, hasUnsureSign: true };
    if (!sign) continue;
    if (word.text.includes(sign)) return word;
    const opening = openingOf(word, glyphs[glyphs.indexOf(glyph) - 1]);
    const closing = (glyph !== glyphs.at(-1) && /[)\].,;:]*$/.exec(word.text)?.[0]) || "";
    if (tall.length === 1 + (opening + closing).replace(/[^()[\]]/g, "").length) {
      return { ...word, text: opening + sign + closing, confidence: CHANCE.sure };
    }
    const leads = glyph === wide[0] && (wide.length > 1 || glyph !== tall.at(-1));
    const number = numberBeside(engine, cut, glyph, leads, word);
    if (!/\d/.test(number.text)) return { ...word, hasUnsureSign: true };
    const next = tall[tall.indexOf(glyph) + (leads ? 1 : -1)] ?? glyph;
    const gap = Math.max(next.left - glyph.right, glyph.left - next.right);
    const space = gap > SPACE * heightOf(glyph) ? " " : "";
    const text = leads
      ? opening + sign + space + number.text
      : number.text + space + sign + closing;
    const place = { ...word, left: area.left + glyph.left, right: area.left + glyph.right };
    return { ...number, ...enclose([word, place]), text };
  }
  return word;
}

/** A short neighbour may be the sign, with its box out of place. */
const isShort = (word: Word | undefined): boolean => word !== undefined && word.text.length <= 2;

/** Gives amounts the currency signs that Tesseract's models lack, such as `₹` and `₺`. */
export function restoreCurrencies(engine: Engine, image: GrayImage, lines: ReadLine[]): ReadLine[] {
  return lines.map((line) => {
    const words = line.words.map((word, index) => {
      if (line.rotation || !MAY_HOLD_SIGN.test(word.text) || OTHER_SCRIPT.test(word.text))
        return word;
      const reachTo = (other: Word | undefined): number => {
        if (isShort(other)) return 0;
        const room = other ? -overlapX(word, other) - 2 * FRINGE : Infinity;
        return Math.max(0, Math.min(REACH * heightOf(word), room));
      };
      const left = word.left - reachTo(line.words[index - 1]);
      const right = word.right + reachTo(line.words[index + 1]);
      const signed = withSign(engine, image, word, widen({ ...word, left, right }, FRINGE, image));
      const takesFromNext = / \p{Sc}$/u.test(signed.text) && isShort(line.words[index + 1]);
      return takesFromNext ? { ...signed, hasUnsureSign: true } : signed;
    });
    return { ...line, ...enclose([line, ...words]), words };
  });
}
