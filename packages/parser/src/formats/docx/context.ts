import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { OfficePackage, Relationships } from "../../ooxml/office-package.ts";
import type { ReaderInput } from "../../reading.ts";
import type { CommentRanges } from "./comment-ranges.ts";
import type { ListCounters } from "./list-counters.ts";
import type { NoteKind, NoteLabels } from "./note-labels.ts";
import type { Numbering } from "./numbering.ts";
import type { Styles } from "./styles.ts";
import type { Tally } from "./tally.ts";

/** What all parts of one document share. */
export interface DocumentContext {
  officePackage: OfficePackage;
  readNested: ReaderInput["readNested"];
  styles: Styles;
  numbering: Numbering;
  notes: Record<NoteKind, NoteLabels>;
  commentRanges: CommentRanges;
  tally: Tally;
  /** The Markdown of charts, diagrams and embedded files by part name, so that each is read once. */
  inserts: Map<string, string | undefined>;
}

/** What the text of one part, such as the body or a header, shares. */
export interface PartContext extends DocumentContext {
  relationships: Relationships;
  counters: ListCounters;
  /** Word numbers the paragraphs of all text boxes apart from those around them. */
  textBoxCounters: ListCounters;
  /** The Markdown for each element that stands for another part. */
  insertOf: WeakMap<XmlElement, string>;
  /** The relationship ids of the headers and footers that its sections use. */
  marginIds: Set<string | undefined>;
}
