import type { Document, Section } from "@attache/protocol/core";
import type { Range } from "./ranges.ts";

/** A range of text: a section's index in the Document, and offsets into its Markdown. */
export type Span = [section: number, start: number, end: number];

/** Where the text stops: after this many whole sections, and this many characters of the next. */
export interface Cut {
  sections: number;
  characters: number;
  /** Whether the note of omission also gives the names of the sheets and files left out. */
  namesSheets?: true;
}

/** The part of a Document that a request shows, as plain JSON. `{}` is all of it. */
export interface View {
  /** Indexes into the Document's sections. */
  selected?: Range[];
  /** Counted within the selected sections. */
  cut?: Cut;
  /** In place of a cut: all that is shown, in order. */
  passages?: Span[];
  /** Headings and table headers from what is left out. Each is shown before the next passage. */
  context?: Span[];
}

export function bySpanOrder(left: Span, right: Span): number {
  return left[0] - right[0] || left[1] - right[1];
}

export function sectionAt({ sections }: Pick<Document, "sections">, index: number): Section {
  const section = sections[index];
  if (!section) throw new RangeError(`The Document has no section ${index}.`);
  return section;
}

export function isSelected({ selected }: View, section: number): boolean {
  return selected?.some(([first, last]) => first <= section && section <= last) ?? true;
}

export function selectedIndexes({ sections }: Pick<Document, "sections">, view: View): number[] {
  return (view.selected ?? [[0, sections.length - 1]]).flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
  );
}

export function selectedSections(document: Document, view: View): Section[] {
  if (!view.selected) return document.sections;
  return selectedIndexes(document, view).map((index) => sectionAt(document, index));
}

/** What a View shows in its own place, which leaves out its context. */
export function passagesOf(document: Document, view: View): Span[] {
  const { passages, cut } = view;
  if (passages) return passages;
  const indexes = selectedIndexes(document, view);
  const whole = indexes
    .slice(0, cut?.sections)
    .map((index): Span => [index, 0, sectionAt(document, index).markdown.length]);
  const partial = cut?.characters ? indexes[cut.sections] : undefined;
  return cut && partial !== undefined ? [...whole, [partial, 0, cut.characters]] : whole;
}

/** Every span of the Document that the model sees under this View, in order. */
export function shownSpans(document: Document, view: View): Span[] {
  return [...passagesOf(document, view), ...(view.context ?? [])].sort(bySpanOrder);
}
