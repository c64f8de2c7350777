import { type Limits, tooLarge, type Warning } from "@attache/protocol/core";
import { PictureMarks } from "./write-picture.ts";

const MESSAGES = {
  hidden_text_dropped: "Text that a person cannot see in the file is left out.",
  control_codes:
    "The text holds control codes or binary data. They are left out or appear as U+FFFD, so characters may be missing there.",
  unknown_symbols:
    "Some characters are private codes of a font, such as icons, so what they show is not known. They are kept as they are.",
};

/** What writing one file has cost and lost so far. */
export class Ledger {
  readonly pictures = new PictureMarks();
  readonly #limits: Limits;
  readonly #codes = new Set<keyof typeof MESSAGES>();
  #characters = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  spend(characters: number): void {
    this.check(characters);
    this.#characters += characters;
  }

  /** Refuses early what is still being written, since padding and repeats can multiply a text. */
  check(characters: number): void {
    if (this.#characters + characters <= this.#limits.textCharacters) return;
    throw tooLarge("The file's text", "textCharacters", this.#limits);
  }

  warn(code: keyof typeof MESSAGES): void {
    this.#codes.add(code);
  }

  get warnings(): Warning[] {
    return [...this.#codes].map((code) => ({ code, message: MESSAGES[code] }));
  }
}
