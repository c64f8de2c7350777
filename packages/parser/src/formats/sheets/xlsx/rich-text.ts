import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Piece } from "../display/cell-look.ts";
import { type Colors, fontOf } from "./read-font.ts";

/** A string with fonts of its own, or with phonetic guides, each by the offset where it ends. */
interface RichString {
  pieces: Piece[];
  guides: { end: number; text: string }[];
}

export type StoredText = string | RichString;

/** The same markup serves shared strings and inline ones. */
export function storedText({ children }: XmlElement, colors: Colors): StoredText {
  const { pieces, guides }: RichString = { pieces: [], guides: [] };
  for (const run of children) {
    const written = run.name === "x:t" ? run : run.child("x:t");
    if (!written) continue;
    const [text, properties] = [decodeEscapes(written.text), run.child("x:rPr")];
    if (run.name === "x:rPh") guides.push({ end: Number(run.attribute("eb")), text });
    else pieces.push({ text, font: properties && fontOf(properties, colors) });
  }
  const isRich = pieces.some(({ font }) => font || guides.length > 0);
  return isRich ? { pieces, guides } : pieces.map(({ text }) => text).join("");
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
