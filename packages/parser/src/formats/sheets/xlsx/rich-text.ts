import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import type { Font, Piece } from "../display/cell-look.ts";
import { addFontProperty, type Colors } from "./read-font.ts";

/** A string with fonts of its own, or with phonetic guides, each by the offset where it ends. */
interface RichString {
  pieces: Piece[];
  guides: { end: number; text: string }[];
}

export type StoredText = string | RichString;

/** Gathers a string's runs: the same markup serves shared strings and inline ones. */
export class RichText {
  readonly #colors: Colors;
  #string: RichString = { pieces: [], guides: [] };
  #text: string | undefined;
  #font: Font | undefined;
  #guideEnd: number | undefined;

  constructor(colors: Colors) {
    this.#colors = colors;
  }

  open(name: string, attributes: XmlAttributes): void {
    if (name === "x:t") this.#text = "";
    else if (name === "x:rPr") this.#font = {};
    else if (name === "x:rPh") this.#guideEnd = Number(attributes.get("eb"));
    else if (this.#font) addFontProperty(this.#font, name, attributes.raw(), this.#colors);
  }

  text(text: string): void {
    if (this.#text !== undefined) this.#text += text;
  }

  close(name: string): void {
    if (name === "x:r") this.#font = undefined;
    else if (name === "x:rPh") this.#guideEnd = undefined;
    if (name !== "x:t") return;
    const text = decodeEscapes(this.#text ?? "");
    this.#text = undefined;
    if (this.#guideEnd === undefined) this.#string.pieces.push({ text, font: this.#font });
    else this.#string.guides.push({ end: this.#guideEnd, text });
  }

  /** The string so far; the next one starts empty. */
  take(): StoredText {
    const string = this.#string;
    const { pieces, guides } = string;
    if (pieces.length === 0) return "";
    this.#string = { pieces: [], guides: [] };
    const isRich = guides.length > 0 || pieces.some((piece) => piece.font);
    return isRich ? string : pieces.map((piece) => piece.text).join("");
  }
}

/** Japanese Excel keeps a guide for all that is typed, but shows it only where a cell asks. */
export function piecesOf({ pieces, guides }: RichString, showsGuides: boolean): Piece[] {
  if (!showsGuides) return pieces;
  const rubyByEnd = new Map(guides.map(({ end, text }) => [end, text]));
  let end = 0;
  return pieces.flatMap(({ text, font }) =>
    Array.from(text, (character) => {
      end += character.length;
      return { text: character, font, ruby: rubyByEnd.get(end) };
    }),
  );
}

/** `_x000D_` stands for a character that XML cannot hold, and `_x005F_` for a literal `_`. */
export function decodeEscapes(text: string): string {
  if (!text.includes("_x")) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
}
