import type { GrayImage } from "../formats/image/gray-image.ts";
import { type Engine, loadEngine } from "./engine.ts";
import { ENGLISH, type OcrLanguages } from "./languages.ts";
import { readAgain } from "./read-again.ts";
import { confidenceOf, type Line, type Word } from "./recognized.ts";

/** The data of several languages lacks these: German has no `§`, and Swedish no `%`. */
const SIGNS = /[§@%&+=°#©®¥]/;
/** What they are read as, with confidence. */
const LOOKS_LIKE_SIGN = /\$|^(?:88?|[SQ&])$|\S\.[a-z]{2,3}[.,]?$/;
/** These have no `%`, and read it as one or two more digits. */
const WITHOUT_PERCENT = ["hun", "ind", "swe", "tur"];
const SURE_WORD = 0.85;
const LEAST_CONFIDENCE = 0.6;

/** Reads in English the words that may hold a sign which their own language does not know. */
export async function restoreSigns(
  first: Engine,
  image: GrayImage,
  lines: Line[],
  options: OcrLanguages,
): Promise<Line[]> {
  const lacksPercent = first.languages.some((language) => WITHOUT_PERCENT.includes(language));
  const isSuspect = ({ text, confidence }: Word): boolean =>
    (text === "&" || !SIGNS.test(text)) &&
    (confidence < SURE_WORD || LOOKS_LIKE_SIGN.test(text) || (lacksPercent && /\d/.test(text)));
  if (first.languages.includes(ENGLISH) || !lines.flat().some(isSuspect)) return lines;
  const english = await loadEngine({ ...options, ocrLanguages: [ENGLISH] });
  return lines.map((line) =>
    line.map((word, index) => {
      if (!isSuspect(word) || /(?!\p{sc=Latin})\p{L}/u.test(word.text)) return word;
      // A sign alone is too little to go by.
      const around = readAgain(english, image, line.slice(Math.max(0, index - 1), index + 2));
      const same = around.filter(
        ({ left, right }) => left + right > 2 * word.left && left + right < 2 * word.right,
      );
      const text = same.map((part) => part.text).join(" ");
      const confidence = confidenceOf(same);
      return SIGNS.test(text) && confidence >= LEAST_CONFIDENCE
        ? { ...word, text, confidence }
        : word;
    }),
  );
}
