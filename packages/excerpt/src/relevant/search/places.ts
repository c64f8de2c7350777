import { termsOf } from "./terms.ts";

// A place is what a question can point to by a word and a number: `page 7`, `Table 2`, `clause 3.4`.

const NUMBER = String.raw`\d{1,4}(?:\.\d{1,2}){0,4}[A-Z]?`;
const NAMED = new RegExp(String.raw`(?<!\p{L})(\p{L}{3,32}|§)[^\p{L}\d]{0,3}(${NUMBER})\b`, "giu");
/** What opens a caption or a numbered part, such as `Figure 9:`. */
const LABEL = new RegExp(String.raw`^(?:#+ )?\p{L}{3,}\.? ${NUMBER}(?=[.:] )`, "u");
/** A heading's number, or a clause's. */
const SECTION_NUMBER = /^(?:#+ (?=\d)|(?=\d+\.\d))([\d.]*\d)\.? /;
const SECTION_WORD = /^(?:§|(?:sub)?section|clause|chapter)s?$/i;
const LONGEST_LABEL = 32;

export function placesNamedIn(text: string): string[] {
  return Array.from(
    text.matchAll(NAMED),
    ([, word = "", number = ""]) =>
      `${SECTION_WORD.test(word) ? "§" : termsOf(word)} ${number.toUpperCase()}`,
  );
}

/** The place that the text from this offset on is, by its label or its number. */
export function placesOpenedAt(markdown: string, offset: number): string[] {
  const opening = markdown.slice(offset, offset + LONGEST_LABEL);
  const number = SECTION_NUMBER.exec(opening)?.[1];
  const label = number ? `§ ${number}` : LABEL.exec(opening)?.[0];
  return label ? placesNamedIn(label) : [];
}
