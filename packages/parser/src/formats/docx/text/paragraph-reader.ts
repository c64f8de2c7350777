import { isOn, type XmlElement } from "../../../containers/xml/xml-element.ts";
import { runsOf } from "../../../model/inlines.ts";
import { symbolOf } from "../../../model/symbol-fonts.ts";
import { toLatex } from "../../../ooxml/equations/to-latex.ts";
import { linkTarget } from "../../../ooxml/office-package.ts";
import type { PartContext } from "../context.ts";
import { type ReadTextBox, readGraphic } from "../graphics/read-graphic.ts";
import { type RunFormat, runFormat } from "../styles/run-format.ts";
import { textProperty } from "../xml/properties.ts";
import type { Fields } from "./fields.ts";
import { ParagraphText, printable } from "./paragraph-text.ts";
import { dropNotes, isRemoval } from "./removals.ts";

const CHARACTERS = new Map([
  ["w:tab", "\t"],
  ["w:ptab", "\t"],
  ["w:br", "\n"],
  ["w:cr", "\n"],
  ["w:noBreakHyphen", "-"],
]);

/** Reads the content of one paragraph. */
export class ParagraphReader {
  readonly text: ParagraphText;
  readonly #context: PartContext;
  readonly #fields: Fields;
  readonly #readTextBox: ReadTextBox;

  constructor(context: PartContext, fields: Fields, readTextBox: ReadTextBox) {
    this.text = new ParagraphText(context, fields);
    this.#context = context;
    this.#fields = fields;
    this.#readTextBox = readTextBox;
  }

  read(element: XmlElement, format: RunFormat): void {
    switch (element.name) {
      case "w:r":
        this.#readRun(element, format);
        break;
      case "w:t":
        this.text.add({ text: printable(element.text) }, format);
        break;
      case "w:rPr":
      case "w:pPr":
        break;
      case "w:lastRenderedPageBreak":
        this.#context.pageBreaks?.add("saved");
        break;
      case "w:instrText":
        this.#fields.addCode(element.text);
        break;
      case "w:fldChar":
        this.#readFieldMark(element, format);
        break;
      case "w:fldSimple":
        this.#fields.begin();
        this.#fields.addCode(element.attribute("w:instr") ?? "");
        this.#fields.separate();
        this.#readChildren(element, format);
        this.#endField(format);
        break;
      case "w:hyperlink":
        this.#readLink(element, format);
        break;
      case "w:ruby":
        this.#readRuby(element, format);
        break;
      case "w:sym": {
        const code = Number.parseInt(element.attribute("w:char") ?? "", 16);
        this.text.add({ text: symbolOf(code, element.attribute("w:font")), font: "" }, format);
        break;
      }
      case "m:oMath":
      case "m:oMathPara": {
        const display = element.name === "m:oMathPara";
        this.text.add({ kind: "equation", latex: toLatex(element), display }, format);
        break;
      }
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

  #readChildren(element: XmlElement | undefined, format: RunFormat): void {
    for (const child of element?.children ?? []) this.read(child, format);
  }

  #readOther(element: XmlElement, format: RunFormat): void {
    const character = CHARACTERS.get(element.name);
    if (character) this.text.add({ text: character }, format);
    else if (isRemoval(element)) dropNotes(element, this.#context);
    else if (element.name === "w:subDoc" || element.name === "w:contentPart")
      this.#context.tally.warn("embedded_object_not_read");
    else this.#readChildren(element, format);
    if (character && element.attribute("w:type") === "page") this.#context.pageBreaks?.add("typed");
    // Some programs nest paragraphs, which Word then shows one after the other.
    if (element.name === "w:p") this.text.add({ text: "\n" }, {});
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
        const label = format.hidden ? "" : labels.labelOf(id, hasCustomMark);
        this.text.add({ kind: "note", label }, { hidden: format.hidden });
        return true;
      }
      case "w:commentReference":
        this.text.commentIds.push(id);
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
    else if (type === "end") this.#endField(format);
  }

  #endField(format: RunFormat): void {
    for (const run of this.#fields.end()) this.text.add(run, { ...format, font: undefined });
  }

  #readLink(element: XmlElement, format: RunFormat): void {
    const target = linkTarget(element, this.#context.relationships);
    const anchor = element.attribute("w:anchor");
    const outer = this.text.link;
    if (target) this.text.link = anchor ? `${target}#${anchor}` : target;
    this.#readChildren(element, format);
    this.text.link = outer;
  }

  #readRuby(element: XmlElement, format: RunFormat): void {
    this.#readChildren(element.child("w:rubyBase"), format);
    const guide = element.child("w:rt")?.findAll("w:t") ?? [];
    this.text.annotate(guide.map(({ text }) => printable(text)).join(""));
  }

  #readGraphic(element: XmlElement, format: RunFormat): void {
    const { pictures, blocks } = readGraphic(element, this.#context, this.#readTextBox);
    for (const picture of pictures) this.text.add(picture, { hidden: format.hidden });
    const [first] = blocks;
    const isWithinLine = blocks.length === 1 && element.child("wp:inline") !== undefined;
    if (format.hidden) {
      // One run is enough to have the loss reported.
      if (first) this.text.add({ text: "…" }, format);
    } else if (isWithinLine && first?.kind === "paragraph") this.text.addApart(runsOf(first.text));
    else for (const block of blocks) this.text.floating.push(block);
  }
}
