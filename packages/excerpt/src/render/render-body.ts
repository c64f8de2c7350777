import type { Document, Section } from "@attache/protocol/core";
import {
  bySpanOrder,
  passagesOf,
  type Span,
  sectionAt,
  selectedSections,
  type View,
} from "../view.ts";
import { BodyWriter, type Rendered } from "./body-writer.ts";
import { escapeName } from "./defuse.ts";
import { describeOmission } from "./describe-omission.ts";
import { Gaps, tableAround } from "./gaps.ts";

function openFile(writer: BodyWriter, { file }: Section, previous: Section | undefined): boolean {
  const isNew = file !== undefined && file !== previous?.file;
  if (isNew) writer.marker(`file ${escapeName(file)}`);
  return isNew;
}

function openSection(writer: BodyWriter, { kind, number }: Section): void {
  if (kind !== "body") writer.marker(`${kind} ${number}`);
}

function writeFromStart(writer: BodyWriter, document: Document, view: View): void {
  let previous: Section | undefined;
  for (const span of passagesOf(document, view)) {
    const section = sectionAt(document, span[0]);
    openFile(writer, section, previous);
    openSection(writer, section);
    writer.text(span);
    previous = section;
  }
  if (view.cut) writer.note(describeOmission(selectedSections(document, view), view.cut));
}

function writePassages(writer: BodyWriter, document: Document, view: View): void {
  const gaps = new Gaps(document, view);
  const { passages = [], context = [] } = view;
  const note = (parts: string[]) =>
    parts.length > 0 && writer.note(`${parts.join(" and ")} omitted`);
  let previous: Span | undefined;
  let contextShown = 0;
  for (const span of passages) {
    const section = sectionAt(document, span[0]);
    let above = previous;
    if (!previous || !gaps.skipRows(previous, span)) {
      note(gaps.after(previous, span));
      const opensFile = openFile(writer, section, previous && sectionAt(document, previous[0]));
      if (opensFile) note(gaps.before(previous, span));
      if (previous?.[0] !== span[0]) openSection(writer, section);
    }
    for (let line = context[contextShown]; line && bySpanOrder(line, span) < 0; ) {
      writer.text(line);
      above = line;
      line = context[++contextShown];
    }
    const followsRow = above?.[0] === span[0] && tableAround(section, above[2], span[1]);
    writer.text(span, followsRow ? "\n" : "\n\n");
    previous = span;
  }
  note(gaps.after(previous, undefined));
}

export function renderView(document: Document, view: View): Rendered {
  const writer = new BodyWriter(document);
  (view.passages ? writePassages : writeFromStart)(writer, document, view);
  return writer.finish();
}

/** The text that a View stands for, with markers and without the wrapper. Counts nothing. */
export function renderBody(document: Document, view: View): string {
  return renderView(document, view).body;
}
