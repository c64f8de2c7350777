import type { TextRun } from "../../../model/blocks.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { blendsIn, isTooSmallToSee, WHITE } from "../../../model/visibility.ts";
import { groupsOf, numberOf, wordsOf } from "./rtf-groups.ts";

/** The control words that bear on what a text means, and that officeparser does not pass on. */
const CHARACTER_WORDS = "v striked up dn f fs cf cb chcbpat highlight".split(" ");
const PARAGRAPH_WORDS = ["cbpat", "intbl"];
const KEPT_WORDS = new Set([...CHARACTER_WORDS, ...PARAGRAPH_WORDS, "uc"]);
/** In half points. */
const DEFAULT_RISE = 6;

/** The values of those words at a place in the file. */
export type RtfFormat = Readonly<Record<string, number | undefined>>;

export function withWord(format: RtfFormat, word: string, value: number | undefined): RtfFormat {
  if (word === "plain" || word === "pard") {
    const reset = word === "plain" ? CHARACTER_WORDS : PARAGRAPH_WORDS;
    return Object.fromEntries(Object.entries(format).filter(([key]) => !reset.includes(key)));
  }
  if (word === "up" || word === "dn")
    return { ...format, up: 0, dn: 0, [word]: value ?? DEFAULT_RISE };
  return KEPT_WORDS.has(word) ? { ...format, [word]: value ?? 1 } : format;
}

/** A file's tables of fonts and colours. */
export class RtfTables {
  readonly #fonts = new Map<number | undefined, string>();
  readonly #colors: (string | undefined)[];

  constructor(rtf: string) {
    for (const entry of groupsOf(rtf, "fonttbl")
      .join("")
      .split(/(?=\\f\d)/))
      this.#fonts.set(numberOf(entry, "f"), wordsOf(entry).replace(/;.*/s, ""));
    this.#colors = (groupsOf(rtf, "colortbl")[0] ?? "").split(";").map((entry) => {
      const channels = ["red", "green", "blue"].map((name) => numberOf(entry, name));
      return channels[0] === undefined
        ? undefined
        : Buffer.from(channels as number[]).toString("hex");
    });
  }

  symbolFont(number: number | undefined): string | undefined {
    const name = this.#fonts.get(number);
    return isSymbolFont(name) ? name : undefined;
  }

  /** Whether a shading of this colour is anything but white. */
  paints(number: number | undefined): boolean {
    const color = number ? this.#colors[number] : undefined;
    return color !== undefined && !blendsIn(color, WHITE);
  }

  isWhiteOnWhite(format: RtfFormat): boolean {
    const shadings = [format.cb, format.chcbpat, format.highlight, format.cbpat];
    return (
      blendsIn(this.#colors[format.cf ?? -1], WHITE) && !shadings.some((each) => this.paints(each))
    );
  }

  /** Undefined for text that reads as officeparser gives it. */
  styleOf({ v, striked, up = 0, dn = 0, f, fs = 0 }: RtfFormat): Omit<TextRun, "text"> | undefined {
    const font = this.symbolFont(f);
    const hidden = Boolean(v) || isTooSmallToSee(fs / 2);
    if (!(font || hidden || striked || up || dn)) return undefined;
    return { font, hidden, rise: (up - dn) / 2, ...(striked ? { struck: true } : {}) };
  }
}
