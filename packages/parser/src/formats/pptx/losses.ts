import { AttacheError, type Warning } from "@attache/protocol/core";

const MESSAGES = {
  content_not_read: "Damaged or missing parts, such as a chart or a whole slide, are left out",
  embedded_object_not_read: "Embedded objects, such as a workbook, are left out",
  images_not_read: "Pictures are not read; only their alternative text is kept",
};
const MOST_NAMED = 20;

/** What a deck's text lacks, and on which slides. */
export class Losses {
  /** The slide that is being read. */
  slideNumber = 1;
  readonly #slidesByCode = new Map<keyof typeof MESSAGES, Set<number>>();

  add(code: keyof typeof MESSAGES): void {
    this.#slidesByCode.set(code, (this.#slidesByCode.get(code) ?? new Set()).add(this.slideNumber));
  }

  /** One damaged part costs only its own text. */
  async tolerate<Result>(read: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof AttacheError) || error.code !== "corrupt_file") throw error;
      this.add("content_not_read");
      return undefined;
    }
  }

  has(code: keyof typeof MESSAGES): boolean {
    return this.#slidesByCode.has(code);
  }

  warnings(): Warning[] {
    return [...this.#slidesByCode].map(([code, slides]) => {
      const named = [...slides].slice(0, MOST_NAMED).join(", ");
      const place = `${slides.size > 1 ? "slides" : "slide"} ${named}`;
      const more = slides.size > MOST_NAMED ? " and others" : "";
      return { code, message: `${MESSAGES[code]}: ${place}${more}.` };
    });
  }
}
