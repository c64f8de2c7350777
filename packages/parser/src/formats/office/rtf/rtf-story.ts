import type { Block, Run } from "../../../model/blocks.ts";
import { plainText } from "../../../model/plain-text.ts";
import { meaningfulBullet } from "../../../model/symbol-fonts.ts";
import type { Tally } from "../../../model/tally.ts";
import { toLatex } from "../../../ooxml/equations/to-latex.ts";
import { addressOf } from "../../../ooxml/word-fields.ts";
import { type Asides, paragraph } from "../asides.ts";
import { type Group, groupsIn, isGroup, type Word } from "./parse-rtf.ts";
import { applyWord, copyOf, type Format, type RtfDefinitions } from "./rtf-definitions.ts";
import { type CellShape, RtfFlow } from "./rtf-flow.ts";
import { drawnField, mathElement, pictureOf, propertyOf } from "./rtf-objects.ts";

export interface RtfDocument {
  definitions: RtfDefinitions;
  asides: Asides;
  tally: Tally;
  /** Whether a shape or a page colour may lie behind white text. */
  hasArt: boolean;
}

/** Groups without text of the document's own, and the copies that are kept for older readers. */
const SKIPPED =
  /^(?:(?:font|color|file|rev)tbl|stylesheet|list(?:override)?table|info|generator|template|bkmk(?:start|end)|fldinst|xe|tc|sp|pn|a?ftn(?:sepc?|cn)|nonshppict|nonesttables|shprslt)$/;
/** The optional groups that hold text or pictures. */
const ENTERED = /^(?:shpinst|shppict|ud|do|listtext|pntext)$/;
const DEEPEST_TABLE = 16;
/** A lone `o` is the hollow bullet of Word. */
const NUMBER = /^(?!o$).*[\p{L}\p{N}]/u;

/** One flow of text: the body, a note, a header or a text box. */
export class RtfStory {
  readonly #document: RtfDocument;
  readonly #flow: RtfFlow;
  #runs: Run[] = [];
  #marker: Run[] | undefined;
  /** The text boxes that are anchored in the paragraph. */
  #anchored: Block[] = [];
  #row = { shapes: [] as CellShape[], next: {} as CellShape, isShaded: false };
  #author: string | undefined;
  /** That of the paragraph's last text, for a paragraph that nothing ends. */
  #last: Format = { character: {}, paragraph: {} };

  private constructor(document: RtfDocument) {
    this.#document = document;
    this.#flow = new RtfFlow(document.tally);
  }

  static read(group: Group, document: RtfDocument, outer: Partial<Format> = {}): Block[] {
    const story = new RtfStory(document);
    story.#readItems(group, { character: {}, ...outer, paragraph: {} });
    story.#endParagraph(story.#last);
    return story.#flow.finish();
  }

  #readItems({ items }: Group, outer: Format): void {
    const format = copyOf(outer);
    for (const item of items) {
      if (isGroup(item)) this.#readGroup(item, format);
      else {
        const text = this.#document.definitions.characters(item, format);
        if (text !== undefined) this.#addText(text, format);
        else this.#readWord(item as Word, format);
      }
    }
  }

  #readWord(item: Word, format: Format): void {
    const { word, value } = item;
    const nested = Math.max(depthOf(format), 2);
    if (word === "deleted" || word === "revised") this.#document.tally.warn("tracked_changes");
    if (/^(?:par|sect|\r|\n)$/.test(word)) this.#endParagraph(format);
    else if (word === "cell" || word === "nestcell") {
      this.#endParagraph(format, word === "cell" ? 1 : nested);
      this.#flow.endCell(word === "cell" ? 1 : nested);
    } else if (word === "row" || word === "nestrow")
      this.#flow.endRow(word === "row" ? 1 : nested, this.#row.shapes);
    else if (word === "trowd") this.#row = { shapes: [], next: {}, isShaded: false };
    else if (word === "clvmrg") this.#row.next.isMergedFromAbove = true;
    else if (word.startsWith("clcbpat"))
      this.#row.isShaded ||= this.#document.definitions.paints(value);
    else if (word === "cellx") {
      this.#row.shapes.push({ ...this.#row.next, right: value });
      this.#row.next = {};
    } else applyWord(format, item);
  }

  #readGroup(group: Group, format: Format): void {
    const { definitions, asides, tally } = this.#document;
    const { name } = group;
    const story = (inner = group, more = {}): Block[] =>
      RtfStory.read(inner, this.#document, { isMargin: format.isMargin, ...more });
    if (/^(?:header|footer)[lrf]?$/.test(name)) {
      asides.addMargin(
        name.startsWith("h") ? "Header" : "Footer",
        story(group, { isMargin: true }),
      );
    } else if (name === "footnote") {
      if (!format.character.deleted)
        this.#add([format.character.v ? { text: "…" } : asides.addNote(story())], format);
    } else if (name === "atnauthor") this.#author = definitions.textOf(group).trim();
    else if (name === "annotation") asides.addComment(story(), this.#author);
    else if (name === "shptxt" || name === "dptxbxtext")
      this.#anchored.push(...story(group, { character: { v: format.character.v } }));
    else if (name === "field") this.#readField(group, format);
    else if (name === "listtext" || name === "pntext") {
      const before = this.#runs.length;
      this.#readItems(group, format);
      this.#marker = this.#runs.splice(before);
    } else if (name === "nesttableprops") {
      const outer = this.#row;
      this.#readItems(group, format);
      this.#row = outer;
    } else if (name === "mmath") {
      const latex = toLatex(mathElement(group, definitions));
      this.#add(
        [{ kind: "equation", latex, display: groupsIn(group, "moMathPara").length > 0 }],
        format,
      );
    } else if (name === "object") {
      tally.warn("embedded_object_not_read");
      // Its picture is an icon, or a copy that cannot be read.
      for (const result of groupsIn(group, "result"))
        this.#readItems(result, { ...format, isMargin: true });
    } else if (name === "upr")
      for (const unicode of groupsIn(group, "ud")) this.#readItems(unicode, format);
    else if (name === "pict" || name === "shp") {
      const [picture] =
        name === "pict" ? [group] : groupsIn(propertyOf(group, "pib", definitions), "pict");
      if (picture && !format.isMargin) this.#add([pictureOf(picture, group, definitions)], format);
      if (name === "shp") this.#readItems(group, format);
    } else if (!SKIPPED.test(name) && (!group.isOptional || ENTERED.test(name)))
      this.#readItems(group, format);
  }

  #readField(field: Group, format: Format): void {
    const { definitions, tally } = this.#document;
    const code = definitions.textOf(groupsIn(field, "fldinst")[0], format);
    const before = this.#runs.length;
    this.#readItems(field, { ...format, link: addressOf(code) ?? format.link });
    if (definitions.textOf(groupsIn(field, "fldrslt")[0]).trim() && !code.includes("FORMCHECKBOX"))
      return;
    const drawn = drawnField(field, code, definitions);
    if (drawn?.length === 0) return;
    if (!drawn) tally.warn("content_not_read");
    this.#runs.splice(before);
    this.#add(drawn ?? [{ text: "[?] " }], format);
  }

  #addText(text: string, format: Format): void {
    const { definitions, hasArt, tally } = this.#document;
    if (format.character.deleted) return;
    const isOnFill = depthOf(format) > 0 && this.#row.isShaded;
    const isWhite = !isOnFill && definitions.isWhiteOnWhite(format) && /\S/.test(text);
    if (isWhite && hasArt) tally.warn("hidden_text_kept");
    const run = { ...definitions.styleOf(format), text };
    run.hidden ||= isWhite && !hasArt;
    this.#runs.push(run);
    this.#last = format;
  }

  #add(runs: Run[], { character: { v, deleted }, link }: Format): void {
    if (!deleted) this.#runs.push(...runs.map((run) => ({ ...run, link, hidden: Boolean(v) })));
  }

  #endParagraph(format: Format, depth = depthOf(format)): void {
    const { definitions } = this.#document;
    const [text, stored] = [this.#runs, this.#marker && plainText(this.#marker).trim()];
    const isItem = Boolean(stored || (format.paragraph.ls && stored === undefined));
    const level = definitions.headingLevel(format);
    let blocks = paragraph(text);
    if (blocks.length > 0 && (isItem || level)) {
      const number =
        stored === undefined
          ? definitions.nextNumber(format)
          : NUMBER.test(stored)
            ? stored
            : undefined;
      const marker = number ?? meaningfulBullet(stored ?? "");
      blocks = level
        ? [{ kind: "heading", level, text: number ? [{ text: `${number} ` }, ...text] : text }]
        : [{ kind: "item", depth: format.paragraph.ilvl ?? 0, marker, text }];
    }
    this.#flow.add([...blocks, ...this.#anchored.splice(0)], depth);
    this.#runs = [];
    this.#marker = undefined;
  }
}

function depthOf({ paragraph: { itap, intbl = 0 } }: Format): number {
  return Math.min(Math.max(itap ?? 0, intbl, 0), DEEPEST_TABLE);
}
