import type { Run } from "../../../model/blocks.ts";
import { symbolOf } from "../../../model/symbol-fonts.ts";
import type { Tally } from "../../../model/tally.ts";
import { drawField, fieldName } from "../../../ooxml/word-fields.ts";
import type { StandIns } from "../stand-ins.ts";
import { type DocFile, noteMarks, STORY, storyStart } from "./doc-file.ts";
import { isShaded, isWhite, PROPERTY, readFonts, styleOf } from "./doc-format.ts";
import { DocObjects } from "./doc-objects.ts";
import { numberIn, type Properties, readSpans, type Span } from "./doc-spans.ts";
import type { Edit } from "./with-edits.ts";

const MARK = { object: "\x01", anchor: "\x08", begin: "\x13", separate: "\x14", end: "\x15" };
const TEXT_OR_MARK = /(\P{Cc}+)|./gsu;

interface Field {
  from: number;
  code: string;
  /** Undefined while its code is being read. */
  result?: string;
  dataOffset?: number;
  /** How many edits came before it. */
  editCount: number;
}

/** Finds the edits that put stand-ins for what anydoc would lose, and take out deleted text. */
export class DocEditor {
  readonly #file: DocFile;
  readonly #standIns: StandIns;
  readonly #tally: Tally;
  readonly #objects: DocObjects;
  readonly #fonts: string[];
  readonly #noteMarks: Set<number>;
  readonly #edits: Edit[] = [];
  readonly #fields: Field[] = [];

  constructor(file: DocFile, standIns: StandIns, tally: Tally) {
    this.#file = file;
    this.#standIns = standIns;
    this.#tally = tally;
    this.#objects = new DocObjects(file);
    this.#fonts = readFonts(file);
    this.#noteMarks = noteMarks(file);
  }

  edits(): Edit[] {
    const { text } = this.#file;
    const spans = readSpans(this.#file);
    const inShadedRows = spansInShadedRows(spans);
    let wasInTable = true;
    for (const span of spans) {
      const { from, to, properties } = span;
      const isInTable = has(properties, "inTable");
      // anydoc puts a table before a list that no other paragraph has ended.
      if (isInTable && !wasInTable && text[from - 1] === "\r")
        this.#edits.push({ from, to: from, text: `${this.#standIns.for([])}\r` });
      wasInTable = isInTable;
      if (has(properties, "deleted") || has(properties, "inserted"))
        this.#tally.warn("tracked_changes");
      for (const { 0: found, 1: words, index } of text.slice(from, to).matchAll(TEXT_OR_MARK)) {
        if (words) this.#readText(words, from + index, properties, inShadedRows.has(span));
        else this.#readMark(found, from + index, properties);
      }
    }
    return this.#edits;
  }

  #readText(text: string, from: number, properties: Properties, isRowShaded: boolean): void {
    const field = this.#fields.at(-1);
    if (field && field.result === undefined) field.code += text;
    else if (field) field.result += text;
    if (this.#isInCode() || this.#noteMarks.has(from)) return;
    const style = styleOf(properties, this.#fonts);
    if (isWhite(properties) && !isRowShaded && !isShaded(properties) && /\S/.test(text)) {
      if (this.#objects.hasArt) this.#tally.warn("hidden_text_kept");
      else style.hidden = true;
    }
    const symbol = properties.get(PROPERTY.symbol);
    const sign = symbol && symbolOf(numberIn(symbol.subarray(2)), this.#fonts[numberIn(symbol)]);
    if (!sign && !has(properties, "deleted") && !Object.values(style).some(Boolean)) return;
    const run = sign
      ? { ...style, text: sign.repeat(text.length), font: undefined }
      : { ...style, text };
    this.#replace(from, from + text.length, [run], properties);
  }

  #readMark(mark: string, at: number, properties: Properties): void {
    const field = this.#fields.at(-1);
    const operand = properties.get(PROPERTY.dataOffset);
    const dataOffset = operand?.length === 4 ? operand.readUInt32LE(0) : undefined;
    if (mark === MARK.begin)
      this.#fields.push({ from: at, code: "", editCount: this.#edits.length });
    else if (mark === MARK.separate && field) field.result = "";
    else if (mark === MARK.end) this.#endField(at, properties);
    else if (mark === "\r" && field?.result === undefined) this.#fields.pop();
    if (field && this.#isInCode()) field.dataOffset ??= dataOffset;
    else if (mark === MARK.object || mark === MARK.anchor) {
      const isObject = /^\s*(?:EMBED|LINK|CONTROL)\b/.test(field?.code ?? "");
      if (isObject) this.#tally.warn("embedded_object_not_read");
      const pictures =
        mark === MARK.anchor || dataOffset === undefined
          ? this.#objects.floating(at)
          : this.#objects.inline(dataOffset);
      const isInMargin =
        at >= storyStart(this.#file, STORY.margins) && at < storyStart(this.#file, STORY.comments);
      this.#replace(at, at + 1, isObject || isInMargin ? [] : pictures, properties);
    }
  }

  #endField(at: number, properties: Properties): void {
    const field = this.#fields.pop();
    if (!field || field.result?.trim() || this.#isInCode()) return;
    const isForm = /^FORM(?:CHECKBOX|DROPDOWN)$/.test(fieldName(field.code));
    const runs = drawField(field.code, isForm ? this.#objects.form(field.dataOffset) : {});
    if (runs.length === 0) return;
    this.#edits.length = field.editCount;
    this.#replace(field.from, at + 1, runs, properties);
  }

  #isInCode(): boolean {
    return this.#fields.some(({ result }) => result === undefined);
  }

  #replace(from: number, to: number, runs: Run[], properties: Properties): void {
    const shown = has(properties, "hidden") ? runs.map((run) => ({ ...run, hidden: true })) : runs;
    const isGone = runs.length === 0 || has(properties, "deleted");
    this.#edits.push({ from, to, text: isGone ? "" : this.#standIns.for(shown) });
  }
}

function has(properties: Properties, name: keyof typeof PROPERTY): boolean {
  return numberIn(properties.get(PROPERTY[name])) > 0;
}

/** The mark that ends a row holds the shading of its cells. */
function spansInShadedRows(spans: Span[]): Set<Span> {
  let isRowShaded = false;
  const shaded = spans.toReversed().filter(({ properties }) => {
    const mayEndRow = has(properties, "endsRow") || properties.has(PROPERTY.storedElsewhere);
    if (mayEndRow) isRowShaded = isShaded(properties);
    return isRowShaded && has(properties, "inTable");
  });
  return new Set(shaded);
}
