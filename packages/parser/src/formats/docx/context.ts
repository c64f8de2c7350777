import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Block } from "../../model/blocks.ts";
import type { Host } from "../../ooxml/embedded-file.ts";
import type { Relationships } from "../../ooxml/office-package.ts";
import type { CommentRanges } from "./notes/comment-ranges.ts";
import type { NoteKind, NoteLabels } from "./notes/note-labels.ts";
import type { ListCounters } from "./styles/list-counters.ts";
import type { Numbering } from "./styles/numbering.ts";
import type { Styles } from "./styles/styles.ts";
import type { PageBreaks } from "./text/page-breaks.ts";
import type { WhiteText } from "./text/white-text.ts";

/** What all parts of one document share. */
export interface DocumentContext extends Host {
  styles: Styles;
  numbering: Numbering;
  notes: Record<NoteKind, NoteLabels>;
  commentRanges: CommentRanges;
  whiteText: WhiteText;
}

/** What the text of one part, such as the body or a header, shares. */
export interface PartContext extends DocumentContext {
  relationships: Relationships;
  counters: ListCounters;
  /** Word numbers the paragraphs of all text boxes apart from those around them. */
  textBoxCounters: ListCounters;
  /** The blocks for each element that stands for another part. */
  insertOf: WeakMap<XmlElement, Block[]>;
  /** The relationship ids of the headers and footers that its sections use. */
  marginIds: Set<string | undefined>;
  /** Only the body's own flow has them. */
  pageBreaks?: PageBreaks;
  /** In a header or footer, whose pictures are the page's art. */
  isMargin?: boolean;
  /** In a cell or text box that has a colour. */
  isOnFill?: boolean;
  isInTextBox?: boolean;
}
