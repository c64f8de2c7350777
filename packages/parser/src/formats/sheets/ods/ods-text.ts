import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import type { Font, Piece } from "../display/cell-look.ts";
import type { OdsStyles } from "./ods-styles.ts";

const SPACES = new Map([
  ["text:s", " "],
  ["text:tab", " "],
  ["text:line-break", "\n"],
]);
/** More spaces than these only align what follows. */
const MOST_SPACES = 100;

/** Gathers the paragraphs of one cell, shape or comment. */
export class OdsText {
  readonly pieces: Piece[] = [];
  readonly #styles: OdsStyles;
  readonly #font: Font;
  /** The font and link of each open element within a paragraph, the paragraph included. */
  readonly #open: Pick<Piece, "font" | "link">[] = [];
  #paragraphs = 0;

  constructor(styles: OdsStyles, font: Font = {}) {
    this.#styles = styles;
    this.#font = font;
  }

  get hasParagraph(): boolean {
    return this.#paragraphs > 0;
  }

  get plain(): string {
    return this.pieces.map(({ text }) => text).join("");
  }

  open(name: string, attributes: XmlAttributes): void {
    let state = this.#open.at(-1);
    if (!state) {
      if (name !== "text:p" && name !== "text:h") return;
      if (this.#paragraphs++ > 0) this.pieces.push({ text: "\n" });
      state = {};
    } else if (name === "text:span") {
      const { font } = this.#styles.get("text", attributes.get("text:style-name"));
      state = { ...state, font: { ...(state.font ?? this.#font), ...font } };
    } else if (name === "text:a") state = { ...state, link: attributes.get("xlink:href") };
    this.#open.push(state);
    const space = SPACES.get(name);
    if (space)
      this.add(
        space.repeat(Math.min(Math.abs(Number(attributes.get("text:c"))) || 1, MOST_SPACES)),
      );
  }

  add(text: string): void {
    const state = this.#open.at(-1);
    if (state) this.pieces.push({ ...state, text });
  }

  close(): void {
    this.#open.pop();
  }
}
