import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block, Inline } from "../../../model/blocks.ts";
import { isShown, joinInlines } from "../../../model/inlines.ts";
import { blendsIn, WHITE } from "../../../model/visibility.ts";
import type { PartContext } from "../context.ts";
import { isPlain } from "../styles/run-format.ts";
import { type ParagraphFormat, paragraphFormat } from "../styles/styles.ts";
import { switchProperty, textProperty } from "../xml/properties.ts";
import { Fields } from "./fields.ts";
import type { PageBreaks } from "./page-breaks.ts";
import { ParagraphReader } from "./paragraph-reader.ts";
import { printable } from "./paragraph-text.ts";
import { dropNotes, isRemoval } from "./removals.ts";
import { TableBuilder } from "./table-builder.ts";

/** A flow of paragraphs and tables: the body, a cell, a note, a header or a text box. */
export class Story {
  readonly fields: Fields;
  readonly #context: PartContext;
  /** Set for the body, whose blocks get pages. A cell's lie on those of its table. */
  readonly #pages: PageBreaks | undefined;
  readonly #blocks: Block[] = [];
  #paragraph: ParagraphReader | undefined;
  #table: TableBuilder | undefined;

  /** A cell goes on with the fields of the story around it. */
  constructor(context: PartContext, outerFields?: Fields) {
    this.#context = context;
    this.fields = outerFields ?? new Fields(context.tally);
    this.#pages = outerFields ? undefined : context.pageBreaks;
  }

  /** The blocks of an element's content. */
  static read(container: XmlElement, context: PartContext, outerFields?: Fields): Block[] {
    const story = new Story(context, outerFields);
    for (const child of container.children) story.add(child);
    return story.finish();
  }

  add(element: XmlElement): void {
    switch (element.name) {
      case "w:p":
        this.#addParagraph(element);
        break;
      case "w:tblPr":
        this.#openTable().setProperties(element);
        break;
      case "w:tr":
        this.#addRow(element);
        break;
      case "w:tbl":
        for (const child of element.children) this.add(child);
        this.#endTable();
        break;
      case "w:sectPr":
        this.#pages?.endSection(element);
        break;
      case "w:background":
        this.#context.whiteText.isPageColored =
          element.children.length > 0 || !blendsIn(element.attribute("w:color") ?? WHITE, WHITE);
        break;
      case "w:r":
      case "w:t":
      case "w:hyperlink":
      case "w:altChunk":
      case "w:commentRangeStart":
      case "w:commentRangeEnd":
      case "m:oMath":
      case "m:oMathPara":
        this.#reader().read(element, {});
        if (element.name === "w:altChunk") this.#endParagraph();
        break;
      default:
        if (isRemoval(element)) dropNotes(element, this.#context);
        else for (const child of element.children) this.add(child);
    }
  }

  finish(): Block[] {
    this.#endTable();
    this.#endParagraph();
    return this.#blocks;
  }

  #reader(): ParagraphReader {
    this.#paragraph ??= new ParagraphReader(this.#context, this.fields, (box, isOnFill) => {
      const counters = this.#context.textBoxCounters;
      const own = { counters, isOnFill, isInTextBox: true, pageBreaks: undefined };
      return Story.read(box, { ...this.#context, ...own });
    });
    return this.#paragraph;
  }

  #addParagraph(element: XmlElement): void {
    const { styles, whiteText, pageBreaks, tally } = this.#context;
    const properties = element.child("w:pPr");
    const style = styles.paragraph(textProperty(properties, "w:pStyle"));
    const format = paragraphFormat(properties, style);
    const section = properties?.child("w:sectPr");
    const plain = this.#plainText(element, properties, format);
    whiteText.paragraph++;
    if (plain !== undefined) {
      tally.spend(plain.length);
      if (plain) pageBreaks?.text();
      this.#addBlocks(this.#blockOf(plain, format));
    } else {
      const reader = this.#reader();
      for (const child of element.children)
        if (child !== properties) reader.read(child, format.run);
      const isMarkHidden =
        switchProperty(properties?.child("w:rPr"), "w:vanish") ?? format.run.hidden;
      const isBare = (isMarkHidden || section) && reader.text.isEmpty;
      if (!joinsNext(properties)) this.#endParagraph(isBare ? undefined : format);
    }
    if (section) this.#pages?.endSection(section);
  }

  /** The text of a paragraph that is one unformatted run, as most are, which needs no reader. */
  #plainText(
    { children }: XmlElement,
    properties: XmlElement | undefined,
    { run }: ParagraphFormat,
  ): string | undefined {
    const last = children[properties ? 1 : 0];
    if (last?.name !== "w:t" || !last.text || children.length > (properties ? 2 : 1))
      return undefined;
    if (this.#paragraph || this.fields.isOpen || this.#context.commentRanges.isOpen)
      return undefined;
    return !isPlain(run) || joinsNext(properties) ? undefined : printable(last.text).trim();
  }

  #endParagraph(format?: ParagraphFormat): void {
    if (!this.#paragraph) return;
    const { text } = this.#paragraph;
    this.#paragraph = undefined;
    this.#addBlocks(this.#blockOf(text.finish(), format), text.floating);
  }

  #addBlocks(first: Block | undefined, rest?: readonly Block[]): void {
    const from = this.#blocks.length;
    if (first) this.#blocks.push(first);
    // Copies, since a chart that is shown twice stands on two pages.
    if (rest) for (const block of rest) this.#blocks.push({ ...block });
    this.#pages?.place(this.#blocks, from);
  }

  #blockOf(text: Inline, format: ParagraphFormat | undefined): Block | undefined {
    const item = format && this.#context.counters.next(format);
    const marker = item?.marker;
    const isEmpty = typeof text === "string" ? text === "" : !text.some(isShown);
    if (isEmpty && !marker) return text.length > 0 ? { kind: "paragraph", text } : undefined;
    this.#context.tally.spend(marker?.length ?? 0);
    if (format?.headingLevel) {
      const title = marker ? joinInlines([marker, text], " ") : text;
      return { kind: "heading", level: format.headingLevel, text: title };
    }
    return item ? { kind: "item", text, depth: item.depth, marker } : { kind: "paragraph", text };
  }

  #openTable(): TableBuilder {
    this.#endParagraph();
    this.#table ??= new TableBuilder(this.#context, (cell, context) =>
      Story.read(cell, context, this.fields),
    );
    return this.#table;
  }

  #addRow(row: XmlElement): void {
    const table = this.#openTable();
    const pages = this.#pages;
    pages?.startRow();
    if (row.child("w:trPr")?.child("w:del")) dropNotes(row, this.#context);
    else table.addRow(row, () => pages?.startCell());
    pages?.endRow();
  }

  #endTable(): void {
    if (this.#table) this.#addBlocks(undefined, this.#table.toBlocks());
    this.#table = undefined;
  }
}

/** A deleted paragraph mark joins two paragraphs, and a drop cap is the next one's first letter. */
function joinsNext(properties: XmlElement | undefined): boolean {
  const dropCap = properties?.child("w:framePr")?.attribute("w:dropCap");
  return (
    dropCap === "drop" ||
    dropCap === "margin" ||
    properties?.child("w:rPr")?.children.some(isRemoval) === true
  );
}
