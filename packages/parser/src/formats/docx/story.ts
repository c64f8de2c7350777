import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Block } from "./blocks.ts";
import type { PartContext } from "./context.ts";
import { Fields } from "./fields.ts";
import { detached, printable } from "./inline-text.ts";
import { BULLET } from "./list-counters.ts";
import { ParagraphReader } from "./paragraph-reader.ts";
import { switchProperty, textProperty } from "./properties.ts";
import { dropNotes, isRemoval } from "./removals.ts";
import { isPlain } from "./run-format.ts";
import { type ParagraphFormat, paragraphFormat } from "./styles.ts";
import { TableBuilder } from "./table-builder.ts";

/** A flow of paragraphs and tables: the body, a cell, a note, a header or a text box. */
export class Story {
  readonly fields: Fields;
  readonly #context: PartContext;
  readonly #blocks: Block[] = [];
  #paragraph: ParagraphReader | undefined;
  #table: TableBuilder | undefined;

  constructor(context: PartContext, fields: Fields = new Fields(context.tally)) {
    this.#context = context;
    this.fields = fields;
  }

  /** The blocks of an element's content. */
  static read(container: XmlElement, context: PartContext, fields?: Fields): Block[] {
    const story = new Story(context, fields);
    for (const child of container.children) story.add(child);
    return story.finish();
  }

  add(element: XmlElement): void {
    switch (element.name) {
      case "w:p":
        this.#addParagraph(element);
        break;
      case "w:tr":
        this.#addRow(element);
        break;
      case "w:tbl":
        for (const child of element.children) this.add(child);
        this.#endTable();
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
    this.#paragraph ??= new ParagraphReader(this.#context, this.fields, (box) =>
      Story.read(box, { ...this.#context, counters: this.#context.textBoxCounters }),
    );
    return this.#paragraph;
  }

  #addParagraph(element: XmlElement): void {
    const { styles } = this.#context;
    const properties = element.child("w:pPr");
    const format = paragraphFormat(
      properties,
      styles.paragraph(textProperty(properties, "w:pStyle")),
    );
    const plain = this.#plainText(element, properties, format);
    if (plain !== undefined) {
      this.#context.tally.spend(plain.length);
      this.#addBlock(plain, format);
      return;
    }
    const reader = this.#reader();
    for (const child of element.children) if (child !== properties) reader.read(child, format.run);
    if (joinsNext(properties)) return;
    const isMarkHidden =
      switchProperty(properties?.child("w:rPr"), "w:vanish") ?? format.run.hidden;
    const isBare = reader.isEmpty && (isMarkHidden || properties?.child("w:sectPr"));
    this.#endParagraph(isBare ? undefined : format);
  }

  /** The text of a paragraph that is one unformatted run, as most are, which needs no reader. */
  #plainText(
    { children }: XmlElement,
    properties: XmlElement | undefined,
    { run }: ParagraphFormat,
  ): string | undefined {
    const last = children[properties ? 1 : 0];
    if (
      last?.name !== "w:t" ||
      !last.text ||
      children.length > (properties ? 2 : 1) ||
      !isPlain(run)
    )
      return undefined;
    if (this.#paragraph || this.fields.isOpen || this.#context.commentRanges.isOpen)
      return undefined;
    return joinsNext(properties) ? undefined : detached([printable(last.text)]);
  }

  #endParagraph(format?: ParagraphFormat): void {
    if (!this.#paragraph) return;
    const { text, floating } = this.#paragraph.finish();
    this.#paragraph = undefined;
    this.#addBlock(text, format);
    for (const each of floating) this.#blocks.push(each);
  }

  #addBlock(text: string, format: ParagraphFormat | undefined): void {
    const block = this.#blockOf(text, format);
    if (block) this.#blocks.push(block);
  }

  #blockOf(text: string, format: ParagraphFormat | undefined): Block | undefined {
    const item = format && this.#context.counters.next(format);
    const number = item && item.marker !== BULLET ? item.marker : "";
    if (text === "" && number === "") return undefined;
    this.#context.tally.spend(number.length);
    if (format?.headingLevel)
      return { kind: "heading", level: format.headingLevel, text: `${number} ${text}`.trim() };
    return item ? { kind: "item", text, ...item } : { kind: "paragraph", text };
  }

  #addRow(row: XmlElement): void {
    this.#endParagraph();
    this.#table ??= new TableBuilder(this.#context.tally);
    if (row.child("w:trPr")?.child("w:del")) dropNotes(row, this.#context);
    else this.#table.addRow(row, (cell) => this.#readCell(cell));
  }

  #readCell(cell: XmlElement): Block[] {
    if (!cell.child("w:tcPr")?.child("w:cellDel"))
      return Story.read(cell, this.#context, this.fields);
    dropNotes(cell, this.#context);
    return [];
  }

  #endTable(): void {
    for (const block of this.#table?.toBlocks() ?? []) this.#blocks.push(block);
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
