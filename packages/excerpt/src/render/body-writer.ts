import type { Document } from "@attache/protocol/core";
import { blocksWithin } from "../structure/blocks-of.ts";
import { type Span, sectionAt } from "../view.ts";
import { defuseText, FORGERY, FORGERY_WITHOUT_FILES } from "./defuse.ts";

/** A picture that could be attached, after the mark that ends at `offset` of the body. */
export interface PicturePlace {
  key: string;
  /** Its mark in the Document. */
  span: Span;
  offset: number;
}

export interface Rendered {
  body: string;
  /** Whether any of the text had to be changed to be safe. */
  defused: boolean;
  /** Whether a note says that something is left out. */
  omits: boolean;
  pictures: PicturePlace[];
}

/** Joins our markup and a file's text. Text is defused a run at a time, so no forgery spans a seam. */
export class BodyWriter {
  readonly #document: Document;
  readonly #forgery: RegExp;
  readonly #rendered: Rendered = { body: "", defused: false, omits: false, pictures: [] };
  #text = "";
  #pictures: PicturePlace[] = [];
  #followsMarker = false;

  constructor(document: Document) {
    this.#document = document;
    const isCurrent = document.sections.some(({ blocks, file }) => blocks || file !== undefined);
    this.#forgery = isCurrent ? FORGERY : FORGERY_WITHOUT_FILES;
  }

  /** Opens a section or a file. */
  marker(words: string): void {
    this.#flush();
    this.#append(`<!-- ${words} -->`, "\n\n");
    this.#followsMarker = true;
  }

  /** Says what is left out. */
  note(omission: string): void {
    this.marker(`truncated: ${omission}`);
    this.#followsMarker = false;
    this.#rendered.omits = true;
  }

  text([index, start, end]: Span, gap = "\n\n"): void {
    const section = sectionAt(this.#document, index);
    const text = section.markdown.slice(start, end);
    if (text === "") return;
    this.#text += this.#text === "" ? text : gap + text;
    if (!this.#document.pictures) return;
    for (const block of blocksWithin(section, start, end)) {
      if (block.picture === undefined || block.end > end) continue;
      const offset = this.#text.length - (end - block.end);
      this.#pictures.push({ key: block.picture, span: [index, block.start, block.end], offset });
    }
  }

  finish(): Rendered {
    this.#flush();
    return this.#rendered;
  }

  #append(text: string, gap: string): void {
    this.#rendered.body += this.#rendered.body === "" ? text : gap + text;
  }

  #flush(): void {
    if (this.#text === "") return;
    const forged: number[] = [];
    const safe = defuseText(this.#text, this.#forgery, forged);
    this.#rendered.defused ||= safe !== this.#text;
    this.#append(safe, this.#followsMarker ? "\n" : "\n\n");
    const start = this.#rendered.body.length - safe.length;
    for (const place of this.#pictures) {
      const growth = "lt;".length * forged.filter((at) => at < place.offset).length;
      this.#rendered.pictures.push({ ...place, offset: start + place.offset + growth });
    }
    this.#text = "";
    this.#pictures = [];
  }
}
