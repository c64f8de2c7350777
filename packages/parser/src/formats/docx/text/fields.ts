import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Run } from "../../../model/blocks.ts";
import type { Tally } from "../../../model/tally.ts";
import { formatOrdinal } from "../../../ooxml/format-ordinal.ts";
import { addressOf, drawField, type FormState, fieldName } from "../../../ooxml/word-fields.ts";
import { integerProperty, switchProperty } from "../xml/properties.ts";

/** Word nests fields 20 deep at most; any more are fields that were never ended. */
const MOST_OPEN = 32;
const LONGEST_CODE = 8192;

interface Field {
  code: string;
  form: XmlElement | undefined;
  inResult: boolean;
  /** The start of its result. */
  result: string;
  /** Whether it began in the current paragraph. */
  isRecent: boolean;
  url?: string;
}

/** The fields that are open at a point of the text. They nest, and may span paragraphs. */
export class Fields {
  /** The results of the fields that count pages, which are those of whichever page came last. */
  readonly pageNumbers: string[] = [];
  readonly #open: Field[] = [];
  readonly #tally: Tally;
  #automaticNumber = 0;

  constructor(tally: Tally) {
    this.#tally = tally;
  }

  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  /** The address of the link that the text is in. */
  get url(): string | undefined {
    return this.#open.findLast((field) => field.url)?.url;
  }

  begin(form?: XmlElement): void {
    if (this.#open.length === MOST_OPEN) this.#open.shift();
    this.#open.push({ code: "", form, inResult: false, result: "", isRecent: true });
  }

  addCode(code: string): void {
    const field = this.#open.findLast(({ inResult }) => !inResult);
    if (field && field.code.length < LONGEST_CODE) field.code += code;
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (!field) return;
    field.inResult = true;
    field.url = addressOf(field.code);
  }

  /** Takes text that is part of a code, as a nested field's result is. False if it is to be shown. */
  absorb(text: string): boolean {
    const innermost = this.#open.at(-1);
    if (!innermost) return false;
    if (innermost.inResult) innermost.result ||= text;
    if (!this.#open.some((field) => !field.inResult && field.isRecent)) return false;
    this.addCode(text);
    return true;
  }

  /** Codes go on as `w:instrText`, so a field that is never ended cannot swallow later paragraphs. */
  endParagraph(): void {
    for (const field of this.#open) field.isRecent = false;
  }

  /** Returns what Word draws for a field that stores no result. */
  end(): Run[] {
    const field = this.#open.pop();
    if (!field) return [];
    const name = fieldName(field.code);
    if (/^(?:PAGE|NUMPAGES|SECTIONPAGES)$/.test(name)) this.pageNumbers.push(field.result);
    if (field.result) return [];
    if (name === "LISTNUM") this.#tally.warn("content_not_read");
    if (!name.startsWith("AUTONUM")) return drawField(field.code, formState(field.form));
    const format = name === "AUTONUMOUT" ? "upperRoman" : "decimal";
    return [{ text: `${formatOrdinal(++this.#automaticNumber, format)}.` }];
  }
}

function formState(form: XmlElement | undefined): FormState {
  const box = form?.child("w:checkBox");
  const list = form?.child("w:ddList");
  const chosen = integerProperty(list, "w:result") ?? integerProperty(list, "w:default") ?? 0;
  return {
    checked: switchProperty(box, "w:checked") ?? switchProperty(box, "w:default"),
    choice: list?.childrenNamed("w:listEntry")[chosen]?.attribute("w:val"),
  };
}
