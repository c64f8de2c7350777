import type { Document, Section } from "@attache/protocol/core";
import type { Range } from "./ranges.ts";

/** Where the text stops: after this many whole sections, and this many characters of the next. */
export interface Cut {
  sections: number;
  characters: number;
  /** Whether the note of omission also gives the names of the sheets left out. */
  namesSheets?: true;
}

/** The part of a Document that a request shows, as plain JSON. `{}` is all of it. */
export interface View {
  /** Indexes into the Document's sections. */
  selected?: Range[];
  /** Counted within the selected sections. */
  cut?: Cut;
}

export function selectedSections(document: Document, { selected }: View): Section[] {
  if (!selected) return document.sections;
  return selected.flatMap(([first, last]) => document.sections.slice(first, last + 1));
}
