import type { Document } from "@attache/protocol/core";
import { type Piece, tokensOf } from "../../pieces/piece.ts";
import type { Shown } from "../../pieces/view-of.ts";
import { headingsAbove } from "../../structure/outline.ts";
import { sectionAt } from "../../view.ts";
import { passagesIn } from "./passages.ts";
import { placesNamedIn, placesOpenedAt } from "./places.ts";
import { forEachTerm } from "./terms.ts";

/** Where a term stands: `above` in a heading over the passage. */
export const FIELD = { text: 0, title: 1, above: 2 } as const;

/** A passage's first words name its subject, even where no heading was recognised. */
const OPENING_TERMS = 24;

export interface Passage extends Shown {
  /** Its terms are those from `firstTerm` up to `endTerm`. */
  firstTerm: number;
  endTerm: number;
  /** From 1 to 4. Tables and figures state many facts and name each once, which BM25 underrates. */
  lift: number;
  /** Its page, slide or sheet, and the captions and numbered parts that open in it. */
  places: string[];
}

/** A Document's terms in order. A scan finds words, phrases and nearness, and holds no text. */
export interface SearchIndex {
  passages: Passage[];
  terms: Int32Array;
  fields: Uint8Array;
  /** Of each term, in its section's Markdown. */
  offsets: Int32Array;
}

type Sections = Pick<Document, "sections">;

class TermList {
  length = 0;
  terms = new Int32Array(4096);
  offsets = new Int32Array(4096);
  fields = new Uint8Array(4096);

  add(text: string, start: number, field: number): void {
    forEachTerm(text, (term, offset) => {
      if (this.length === this.terms.length) this.#grow();
      this.terms[this.length] = term;
      this.offsets[this.length] = start + offset;
      this.fields[this.length++] = field;
    });
  }

  #grow(): void {
    const { terms, offsets, fields, length } = this;
    this.terms = new Int32Array(length * 2);
    this.offsets = new Int32Array(length * 2);
    this.fields = new Uint8Array(length * 2);
    this.terms.set(terms);
    this.offsets.set(offsets);
    this.fields.set(fields);
  }
}

/** Prose has few numbers, and a table of figures about as many as words. */
function liftOf(list: TermList, firstTerm: number, markdown: string, pieces: Piece[]): number {
  const offsets = list.offsets.subarray(firstTerm, list.length);
  const isDigit = (code: number) => code >= 0x30 && code <= 0x39;
  const numbers = offsets.reduce(
    (sum, offset) => sum + Number(isDigit(markdown.charCodeAt(offset))),
    0,
  );
  const inTables = tokensOf(pieces.filter(({ block }) => block.kind === "table"));
  return (
    (1 + inTables / tokensOf(pieces)) * (1 + Math.min(1, (2 * numbers) / (offsets.length || 1)))
  );
}

function placesOf(document: Sections, pieces: Piece[]): string[] {
  const { section, block } = pieces[0] as Piece;
  const { kind, number = block.page, markdown } = sectionAt(document, section);
  return [
    ...(number ? placesNamedIn(`${kind === "body" ? "page" : kind} ${number}`) : []),
    ...pieces.flatMap(({ start }) => placesOpenedAt(markdown, start)),
  ];
}

function addPassage(list: TermList, document: Sections, pieces: Piece[]): Passage {
  const { section, start, header } = pieces[0] as Piece;
  const { markdown, file = "" } = sectionAt(document, section);
  const firstTerm = list.length;
  for (const piece of pieces) {
    const field = piece.leads ? FIELD.title : FIELD.text;
    list.add(markdown.slice(piece.start, piece.end), piece.start, field);
  }
  // A row is found by its own cells: what all its table's rows share tells none of them apart.
  const lift = header ? 1 : liftOf(list, firstTerm, markdown, pieces);
  if (!header) {
    list.fields.fill(FIELD.title, firstTerm, Math.min(list.length, firstTerm + OPENING_TERMS));
    for (const { title } of headingsAbove(document, [section, start, start])) {
      list.add(title, start, FIELD.above);
    }
    list.add(file, start, FIELD.above);
  }
  const end = pieces.at(-1)?.end ?? start;
  return {
    section,
    start,
    end,
    tokens: tokensOf(pieces),
    header,
    firstTerm,
    endTerm: list.length,
    lift,
    places: header ? [] : placesOf(document, pieces),
  };
}

/** Pauses after each passage, so that a thread can take turns with other work. */
export function* buildSearchIndex(document: Sections): Generator<void, SearchIndex> {
  const list = new TermList();
  const passages: Passage[] = [];
  for (const index of document.sections.keys()) {
    for (const pieces of passagesIn(document, index)) {
      passages.push(addPassage(list, document, pieces));
      yield;
    }
  }
  return {
    passages,
    terms: list.terms.slice(0, list.length),
    fields: list.fields.slice(0, list.length),
    offsets: list.offsets.slice(0, list.length),
  };
}
