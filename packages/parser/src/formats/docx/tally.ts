import { type Limits, tooLarge, type Warning } from "@attache/protocol/core";

const MESSAGES = {
  tracked_changes: () =>
    "The document has tracked changes. It is read as if all of them were accepted.",
  hidden_text_dropped: () => "Text that is formatted as hidden is left out.",
  images_not_read: (count: number) =>
    `Pictures (${count}) are not read; only their alternative text is kept. Attach those that matter as images.`,
  embedded_object_not_read: (count: number) =>
    `Embedded or linked objects (${count}), such as attached files or old-style equations, are left out. Attach them separately.`,
  content_not_read: (count: number) =>
    `Parts of the file (${count}) are damaged, missing or of a kind that cannot be read, so some text or numbering may be left out.`,
};

/** What one document has cost and lost so far. */
export class Tally {
  readonly #limits: Limits;
  readonly #counts = new Map<keyof typeof MESSAGES, number>();
  readonly #passedOn = new Map<string, Warning>();
  #characters = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts text that will be in the output. */
  spend(characters: number): void {
    this.#characters += characters;
    this.check(this.#characters);
  }

  check(characters: number): void {
    if (characters > this.#limits.textCharacters)
      throw tooLarge("The file's text", "textCharacters", this.#limits);
  }

  warn(code: keyof typeof MESSAGES): void {
    this.#counts.set(code, (this.#counts.get(code) ?? 0) + 1);
  }

  /** Keeps the warnings of a file within this one. */
  passOn(warnings: readonly Warning[]): void {
    for (const { code, message } of warnings) {
      this.#passedOn.set(code, { code, message: `In an embedded file: ${message}` });
    }
  }

  get warnings(): Warning[] {
    const own = [...this.#counts].map(([code, count]) => ({
      code,
      message: MESSAGES[code](count),
    }));
    return [...own, ...this.#passedOn.values()];
  }
}
