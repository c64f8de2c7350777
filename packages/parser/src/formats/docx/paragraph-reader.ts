import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { equation, noteReference } from "../../model/markdown/index.ts";
import { inFont, symbolOf } from "../../model/symbol-fonts.ts";
import { toLatex } from "../../ooxml/equations/to-latex.ts";
import type { Block } from "./blocks.ts";
import type { PartContext } from "./context.ts";
import type { Fields } from "./fields.ts";
import { InlineText, printable } from "./inline-text.ts";
import { isOn, textProperty } from "./properties.ts";
import { type ReadTextBox, readGraphic } from "./read-graphic.ts";
import { dropNotes, isRemoval } from "./removals.ts";
import { type RunFormat, runFormat } from "./run-format.ts";

const PLAIN: RunFormat = {};
const CHARACTERS = new Map([
  ["w:tab", "\t"],
  ["w:ptab", "\t"],
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["w:noBreakHyphen", "-"],
]);

/** Reads the content of one paragraph. */
export class ParagraphReader {
  readonly #context: PartContext;
  readonly #fields: Fields;
  readonly #readTextBox: ReadTextBox;
  readonly #text = new InlineText();
  readonly #floating: Block[] = [];
  /** Comment marks wait for the paragraph's end, so that they never split a sentence. */
  readonly #commentIds: string[] = [];
  #url: string | undefined;

  constructor(context: PartContext, fields: Fields, readTextBox: ReadTextBox) {
    this.#context = context;
    this.#fields = fields;
    this.#readTextBox = readTextBox;
  }

  get isEmpty(): boolean {
    return this.#text.isEmpty;
  }

  read(element: XmlElement, format: RunFormat): void {
    switch (element.name) {
      case "w:r":
        this.#readRun(element, format);
        break;
      case "w:t":
        this.#addText(inFont(printable(element.text), format.font), format);
        break;
      case "w:rPr":
      case "w:pPr":
        break;
      case "w:instrText":
        this.#fields.addCode(element.text);
        break;
      case "w:fldChar":
        this.#readFieldMark(element, format);
        break;
      case "w:fldSimple":
        this.#readSimpleField(element, format);
        break;
      case "w:hyperlink":
        this.#readLink(element, format);
        break;
      case "w:ruby":
        this.#readRuby(element, format);
        break;
      case "w:sym":
        this.#addText(
          symbolOf(
            Number.parseInt(element.attribute("w:char") ?? "", 16),
            element.attribute("w:font"),
          ),
          format,
        );
        break;
      case "m:oMath":
        this.#add(equation(toLatex(element)), PLAIN);
        break;
      case "m:oMathPara":
        this.#add(equation(toLatex(element), "display"), PLAIN);
        break;
      case "w:drawing":
      case "w:pict":
      case "w:object":
      case "w:altChunk":
        this.#readGraphic(element, format);
        break;
      default:
        if (!this.#readAnnotation(element, format)) this.#readOther(element, format);
    }
  }

  finish(): { text: string; floating: Block[] } {
    this.#fields.endParagraph();
    const { commentRanges, notes } = this.#context;
    const text = this.#text.toString();
    commentRanges.add(" ");
    for (const id of this.#commentIds) commentRanges.forgetIfRepeats(id, text);
    const marks = this.#commentIds.map((id) => noteReference(notes.comment.labelOf(id)));
    return { text: text + marks.join(""), floating: this.#floating };
  }

  #readChildren(element: XmlElement | undefined, format: RunFormat): void {
    for (const child of element?.children ?? []) this.read(child, format);
  }

  #readOther(element: XmlElement, format: RunFormat): void {
    const character = CHARACTERS.get(element.name);
    if (character) this.#addText(character, format);
    else if (isRemoval(element)) dropNotes(element, this.#context);
    else if (element.name === "w:subDoc" || element.name === "w:contentPart")
      this.#context.tally.warn("embedded_object_not_read");
    else this.#readChildren(element, format);
    // Some programs nest paragraphs, which Word then shows one after the other.
    if (element.name === "w:p") this.#add("\n", PLAIN);
  }

  #readRun(run: XmlElement, inherited: RunFormat): void {
    const properties = run.child("w:rPr");
    const styled = this.#context.styles.run(textProperty(properties, "w:rStyle"), inherited);
    const format = runFormat(properties, styled);
    if (format.hidden) dropNotes(run, this.#context);
    this.#readChildren(run, format);
  }

  #readAnnotation(element: XmlElement, format: RunFormat): boolean {
    const { notes, commentRanges } = this.#context;
    const id = element.attribute("w:id");
    if (id === undefined) return false;
    switch (element.name) {
      case "w:footnoteReference":
      case "w:endnoteReference": {
        const labels = element.name === "w:footnoteReference" ? notes.footnote : notes.endnote;
        const hasCustomMark = isOn(element.attribute("w:customMarkFollows"));
        if (!format.hidden) this.#add(noteReference(labels.labelOf(id, hasCustomMark)), PLAIN);
        return true;
      }
      case "w:commentReference":
        this.#commentIds.push(id);
        return true;
      case "w:commentRangeStart":
        commentRanges.begin(id);
        return true;
      case "w:commentRangeEnd":
        commentRanges.end(id);
        return true;
      default:
        return false;
    }
  }

  #readFieldMark(mark: XmlElement, format: RunFormat): void {
    const type = mark.attribute("w:fldCharType");
    if (type === "begin") this.#fields.begin(mark.child("w:ffData"));
    else if (type === "separate") this.#fields.separate();
    else if (type === "end") this.#addText(this.#fields.end(), format);
  }

  #readSimpleField(field: XmlElement, format: RunFormat): void {
    this.#fields.begin();
    this.#fields.addCode(field.attribute("w:instr") ?? "");
    this.#fields.separate();
    this.#readChildren(field, format);
    this.#addText(this.#fields.end(), format);
  }

  #readLink(element: XmlElement, format: RunFormat): void {
    const target = this.#context.relationships.get(element.attribute("r:id") ?? "")?.target;
    const anchor = element.attribute("w:anchor");
    const outer = this.#url;
    if (target && !target.startsWith("#")) this.#url = anchor ? `${target}#${anchor}` : target;
    this.#readChildren(element, format);
    this.#url = outer;
  }

  #readRuby(ruby: XmlElement, format: RunFormat): void {
    this.#readChildren(ruby.child("w:rubyBase"), format);
    const guide = (ruby.child("w:rt")?.findAll("w:t") ?? [])
      .map(({ text }) => printable(text))
      .join("");
    if (guide.trim()) this.#addText(`(${guide})`, format);
  }

  #readGraphic(element: XmlElement, format: RunFormat): void {
    if (format.hidden) {
      this.#context.tally.warn("hidden_text_dropped");
      return;
    }
    const { labels, blocks } = readGraphic(element, this.#context, this.#readTextBox);
    for (const label of labels) {
      this.#context.tally.spend(label.length);
      this.#text.addApart(label, this.#url ?? this.#fields.url);
    }
    const [first] = blocks;
    const isWithinLine = blocks.length === 1 && element.child("wp:inline") !== undefined;
    if (isWithinLine && first?.kind === "paragraph") this.#text.addApart(first.text);
    else for (const block of blocks) this.#floating.push(block);
  }

  #addText(text: string, format: RunFormat): void {
    if (text === "" || this.#fields.absorb(text)) return;
    if (!format.hidden) {
      this.#context.commentRanges.add(text);
      this.#add(text, format);
    } else if (text.trim()) this.#context.tally.warn("hidden_text_dropped");
  }

  #add(markdown: string, format: RunFormat): void {
    this.#context.tally.spend(this.#text.add(markdown, format, this.#url ?? this.#fields.url));
  }
}
