import { AttacheError, type Limits, tooLarge, type Warning } from "@attache/protocol/core";

const MESSAGES = {
  tracked_changes: "The document has tracked changes. It is read as if all of them were accepted",
  hidden_text_kept:
    "Some text may be invisible in the file. It is kept, since what lies behind it or how it is formatted is not known",
  embedded_object_not_read:
    "Embedded or linked objects, such as attached files or old-style equations, are left out. Attach them separately",
  content_not_read:
    "Parts of the file are damaged, missing or of a kind that cannot be read, so some text or numbering may be left out",
  superscripts_flattened:
    "Some raised, lowered or struck text may read as ordinary text. Save the file as DOCX or PPTX to keep it",
};
const MOST_SLIDES_NAMED = 20;

type Code = keyof typeof MESSAGES;

/** What reading one document or deck has cost and lost so far. */
export class Tally {
  /** The slide that is being read, which warnings then name. */
  slide: number | undefined;
  readonly #limits: Limits;
  readonly #slidesByCode = new Map<Code, Set<number>>();
  readonly #passedOn = new Map<string, Warning>();
  #characters = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts text that will be in the output, to refuse a file before all its blocks are held. */
  spend(characters: number): void {
    this.#characters += characters;
    this.check(this.#characters);
  }

  check(characters: number): void {
    if (characters > this.#limits.textCharacters)
      throw tooLarge("The file's text", "textCharacters", this.#limits);
  }

  warn(code: Code): void {
    const slides = this.#slidesByCode.get(code) ?? new Set();
    this.#slidesByCode.set(code, this.slide ? slides.add(this.slide) : slides);
  }

  has(code: Code): boolean {
    return this.#slidesByCode.has(code);
  }

  /** One damaged part costs only its own text. */
  async tolerate<Result>(reading: Promise<Result>): Promise<Result | undefined> {
    try {
      return await reading;
    } catch (error) {
      if (!(error instanceof AttacheError) || error.code !== "corrupt_file") throw error;
      this.warn("content_not_read");
      return undefined;
    }
  }

  /** Keeps the warnings of a file within this one. */
  passOn(warnings: readonly Warning[]): void {
    for (const { code, message } of warnings) {
      this.#passedOn.set(code, { code, message: `In an embedded file: ${message}` });
    }
  }

  get warnings(): Warning[] {
    const own = [...this.#slidesByCode].map(([code, slides]) => ({
      code,
      message: `${MESSAGES[code]}${placeOf(slides)}.`,
    }));
    return [...own, ...this.#passedOn.values()];
  }
}

function placeOf(slides: ReadonlySet<number>): string {
  if (slides.size === 0) return "";
  const named = [...slides].slice(0, MOST_SLIDES_NAMED).join(", ");
  const more = slides.size > MOST_SLIDES_NAMED ? " and others" : "";
  return `: ${slides.size > 1 ? "slides" : "slide"} ${named}${more}`;
}
