import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { symbolOf } from "../../model/symbol-fonts.ts";
import { formatOrdinal } from "../../ooxml/format-ordinal.ts";
import { integerProperty, switchProperty } from "./properties.ts";
import type { Tally } from "./tally.ts";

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
  end(): string {
    const field = this.#open.pop();
    if (!field) return "";
    const [name = "", ...rest] = wordsOf(field.code);
    if (/^(?:PAGE|NUMPAGES|SECTIONPAGES)$/i.test(name)) this.pageNumbers.push(field.result);
    return field.result ? "" : this.#draw(name.toUpperCase(), rest, field);
  }

  #draw(name: string, rest: string[], { form, code }: Field): string {
    switch (name) {
      case "FORMCHECKBOX": {
        const box = form?.child("w:checkBox");
        return (switchProperty(box, "w:checked") ?? switchProperty(box, "w:default")) ? "☒" : "☐";
      }
      case "FORMDROPDOWN": {
        const list = form?.child("w:ddList");
        const chosen = integerProperty(list, "w:result") ?? integerProperty(list, "w:default") ?? 0;
        return list?.childrenNamed("w:listEntry")[chosen]?.attribute("w:val") ?? "";
      }
      case "SYMBOL":
        return symbolOf(Number(rest[0]), argumentOf(rest, "\\f") ?? "");
      case "MACROBUTTON":
      case "GOTOBUTTON":
        return rest.slice(1).join(" ");
      case "AUTONUM":
      case "AUTONUMLGL":
        return `${++this.#automaticNumber}.`;
      case "AUTONUMOUT":
        return `${formatOrdinal(++this.#automaticNumber, "upperRoman")}.`;
      case "EQ":
        return equationField(code.trim().slice(name.length));
      case "LISTNUM":
        this.#tally.warn("content_not_read");
        return "";
      default:
        return "";
    }
  }
}

function wordsOf(code: string): string[] {
  return [...code.matchAll(/"([^"]*)"?|[^\s"]+/g)].map(([word, quoted]) => quoted ?? word);
}

function argumentOf(words: string[], option: string): string | undefined {
  const index = words.indexOf(option);
  return index < 0 ? undefined : words[index + 1];
}

/** The target of a HYPERLINK field, unless it is a place in the same document. */
function addressOf(code: string): string | undefined {
  if (!/^\s*HYPERLINK\b/i.test(code)) return undefined;
  const words = wordsOf(code).slice(1);
  const address = words.find(
    (word, index) => !/^\\[a-z*]$/i.test(word) && !/^\\[lot*]$/.test(words[index - 1] ?? ""),
  );
  const anchor = argumentOf(words, "\\l");
  return address ? address.replaceAll("\\\\", "\\") + (anchor ? `#${anchor}` : "") : undefined;
}

/** Old files keep phonetic guides and fractions in EQ fields. Other layouts stay in their notation. */
function equationField(code: string): string {
  const [, guide, base] =
    /\\o(?:\\a[dlcr])?\(\\s\\up ?\d+\(([^()]*)\)[,;]([^()]*)\)/.exec(code) ?? [];
  if (base) return `${base}(${guide})`;
  return code.replace(/\\f\((\w+)[,;](\w+)\)/gi, "$1/$2").trim();
}
