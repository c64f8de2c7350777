import { type Limits, tooLarge, type Warning } from "@attache/protocol/core";

const MESSAGES = {
  hidden_text_dropped: () => "Text that a person cannot see in the file is left out.",
  unknown_symbols: () =>
    "Some characters are private codes of a font, such as icons, so what they show is not known. They are kept as they are.",
  images_not_read: (count: number) =>
    `Pictures (${count}) are marked in the text, but not read. Set \`pictures\` to "ocr" for their text, or to "attach" to show them to the model.`,
};

/** What writing one file has cost and lost so far. */
export class Ledger {
  readonly #limits: Limits;
  readonly #counts = new Map<keyof typeof MESSAGES, number>();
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
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + 1);
  }

  get warnings(): Warning[] {
    return [...this.#counts].map(([code, count]) => ({ code, message: MESSAGES[code](count) }));
  }
}
