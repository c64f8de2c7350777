import { spacesOf } from "../../../containers/xml/odf-markup.ts";
import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Font, Piece } from "../display/cell-look.ts";
import type { OdsStyles } from "./ods-styles.ts";

export const isObject = ({ name }: XmlElement): boolean => name.startsWith("draw:object");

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

  open(name: string, attributes: Pick<XmlAttributes, "get">): void {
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
    const spaces = spacesOf(name, attributes.get("text:c"));
    if (spaces) this.add(spaces.replaceAll("\t", " "));
  }

  /** An embedded object's own paragraphs are passed over. */
  addTree(element: XmlElement): void {
    if (isObject(element)) return;
    this.open(element.name, { get: (name) => element.attribute(name) });
    if (element.text) this.add(element.text);
    for (const child of element.children) this.addTree(child);
    this.close();
  }

  add(text: string): void {
    const state = this.#open.at(-1);
    if (state) this.pieces.push({ ...state, text });
  }

  close(): void {
    this.#open.pop();
  }
}
