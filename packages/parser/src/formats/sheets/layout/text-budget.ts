import { type Limits, tooLarge } from "@attache/protocol/core";

/** Counts text as it is made, since a small file can repeat one long string in every cell. */
export class TextBudget {
  readonly #limits: Limits;
  #spent = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  spend(characters: number): void {
    this.#spent += characters;
    if (this.#spent > this.#limits.textCharacters) {
      throw tooLarge("The file's text", "textCharacters", this.#limits);
    }
  }
}
