import { link, strikethrough, subscript, superscript } from "../../model/markdown/index.ts";
import type { RunFormat } from "./run-format.ts";

/** Raised for their looks alone: 1st, 2ème, Acme®. */
const ORDINAL_ENDING = /^(?:st|nd|rd|th|er|re|ème)\W*$/;
const MARKS_ONLY = /^[\s®™©°*†‡]*$/;

interface Span {
  text: string;
  alignment: string | undefined;
  struck: boolean;
  url: string | undefined;
  /** Kept apart, since looking into a text that is still growing copies it. */
  endsInSpace: boolean;
}

/** A paragraph's text. Word splits runs at will, so neighbours that look alike are joined. */
export class InlineText {
  readonly #spans: Span[] = [];
  #needsSpace = false;

  get isEmpty(): boolean {
    return this.#spans.length === 0;
  }

  /** Adds what must not run into the words around it, such as a picture's description. */
  addApart(text: string, url?: string): void {
    this.#needsSpace = true;
    this.add(text, {}, url);
    this.#needsSpace = true;
  }

  /** Returns the length that this adds, the address of a new link included. */
  add(text: string, { alignment, struck = false }: RunFormat, url: string | undefined): number {
    const last = this.#spans.at(-1);
    if (this.#needsSpace && last && !/^[\s.,;:)]/.test(text) && !last.endsInSpace) last.text += " ";
    this.#needsSpace = false;
    const endsInSpace = text.endsWith(" ");
    const continuesLink = last?.url === url;
    if (last && continuesLink && last.alignment === alignment && last.struck === struck)
      Object.assign(last, { text: last.text + text, endsInSpace });
    else this.#spans.push({ text, alignment, struck, url, endsInSpace });
    return continuesLink ? text.length : Math.max(text.length, url?.length ?? 0);
  }

  toString(): string {
    const pieces: string[] = [];
    let linked = "";
    this.#spans.forEach((span, index) => {
      linked += styled(span, this.#spans[index - 1]);
      const next = this.#spans[index + 1];
      if (next && next.url === span.url) return;
      pieces.push(span.url && linked.trim() ? link(linked, span.url) : linked);
      linked = "";
    });
    return detached(pieces);
  }
}

/** Joining two or more pieces copies them, which frees the XML that they were cut from. */
export function detached(pieces: string[]): string {
  return [" ", ...pieces].join("").trim();
}

/** Word shows a line feed within a text as a space, and a soft hyphen only at a line's end. */
export function printable(text: string): string {
  return text.replace(/\r\n?|[\n\u00ad]/g, (character) => (character === "\u00ad" ? "" : " "));
}

function styled({ text, alignment, struck }: Span, previous: Span | undefined): string {
  let markdown = text;
  if (alignment === "subscript") markdown = subscript(text);
  if (alignment === "superscript" && !isRaisedForLooks(text, previous?.text ?? ""))
    markdown = superscript(text);
  return struck ? strikethrough(markdown) : markdown;
}

function isRaisedForLooks(text: string, before: string): boolean {
  return MARKS_ONLY.test(text) || (/\d/.test(before.slice(-1)) && ORDINAL_ENDING.test(text));
}
