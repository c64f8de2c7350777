import { isOn, type XmlElement } from "../../../containers/xml/xml-element.ts";
import { integerProperty, textProperty } from "../xml/properties.ts";
import { isShaded, type RunFormat, restsOnLooks, runFormat } from "./run-format.ts";

const BODY_OUTLINE_LEVEL = 9;
const LONGEST_CHAIN = 64;
/** Word stores the English name in every language; other programs store their own. */
const HEADING_NAME =
  /^(?:heading|überschrift|titre|t[ií]tulo|titolo|kop|rubrik|overskrift|otsikko|nagłówek|nadpis|címsor|başlık|заголовок|標題|标题|見出し|제목) ?([1-9])$/i;
const TITLE_NAME =
  /^(?:title|titel|titre|t[ií]tulo|titolo|tytuł|název|название|標題|标题|表題|제목)$/i;

export interface ParagraphFormat {
  /** From 1; 0 for body text. */
  headingLevel: number;
  listId?: number;
  listLevel?: number;
  /** The style that named the list, by which a list level may be linked to it. */
  listStyle?: string;
  run: RunFormat;
}

/** The format of a `w:pPr`, over the one that it inherits. */
export function paragraphFormat(
  properties: XmlElement | undefined,
  inherited: ParagraphFormat,
): ParagraphFormat {
  const outline = integerProperty(properties, "w:outlineLvl");
  const numbering = properties?.child("w:numPr");
  const isOnFill = isShaded(properties?.child("w:shd"));
  if (outline === undefined && !numbering && !isOnFill) return inherited;
  const format = { ...inherited };
  if (isOnFill) format.run = { ...format.run, isSetOff: true };
  if (outline !== undefined)
    format.headingLevel = outline >= 0 && outline < BODY_OUTLINE_LEVEL ? outline + 1 : 0;
  format.listId = integerProperty(numbering, "w:numId") ?? inherited.listId;
  const listLevel = integerProperty(numbering, "w:ilvl");
  if (listLevel !== undefined) Object.assign(format, { listLevel, listStyle: undefined });
  return format;
}

/** The styles part, with each style resolved through those it is based on. */
export class Styles {
  /** Whether any style's meaning rests on its font, size or colour. */
  readonly restOnLooks: boolean;
  readonly #elements = new Map<string | undefined, XmlElement>();
  readonly #paragraphFormats = new Map<string | undefined, ParagraphFormat>();
  readonly #chains = new Map<string, XmlElement[]>();
  #defaultId: string | undefined;

  constructor(root: XmlElement | undefined) {
    for (const style of root?.childrenNamed("w:style") ?? []) {
      const id = style.attribute("w:styleId");
      if (id === undefined) continue;
      this.#elements.set(id, style);
      if (style.attribute("w:type") === "paragraph" && isOn(style.attribute("w:default")))
        this.#defaultId = id;
    }
    this.restOnLooks = [...this.#elements.values()].some(
      (style) =>
        style.attribute("w:type") !== "table" && restsOnLooks(runFormat(style.child("w:rPr"), {})),
    );
  }

  paragraph(id: string | undefined = this.#defaultId): ParagraphFormat {
    let format = this.#paragraphFormats.get(id);
    if (!format) {
      format = this.#resolveParagraph(id ?? "");
      this.#paragraphFormats.set(id, format);
    }
    return format;
  }

  /** A character style, over the format that the paragraph gives its runs. */
  run(id: string | undefined, inherited: RunFormat): RunFormat {
    if (id === undefined) return inherited;
    return this.#chain(id).reduce(
      (format, style) => runFormat(style.child("w:rPr"), format),
      inherited,
    );
  }

  /** Whether a table style shades its table, or formats some rows or columns apart and so may. */
  mayShadeTable(id: string | undefined): boolean {
    return this.#chain(id ?? "").some(
      (style) => style.child("w:tblStylePr") || style.findAll("w:shd").some(isShaded),
    );
  }

  #resolveParagraph(id: string): ParagraphFormat {
    let format: ParagraphFormat = {
      headingLevel: this.#elements.has(id) ? 0 : (levelOfName(id) ?? 0),
      run: {},
    };
    for (const style of this.#chain(id)) {
      const properties = style.child("w:pPr");
      const named = levelOfName(textProperty(style, "w:name") ?? "");
      format = { ...paragraphFormat(properties, format) };
      format.run = runFormat(style.child("w:rPr"), format.run);
      if (named !== undefined) format.headingLevel = named;
      if (properties?.child("w:numPr")) format.listStyle = style.attribute("w:styleId");
    }
    return format;
  }

  /** A style's ancestors and then itself. */
  #chain(id: string): XmlElement[] {
    let chain = this.#chains.get(id);
    if (chain) return chain;
    chain = [];
    let style = this.#elements.get(id);
    while (style && !chain.includes(style) && chain.length < LONGEST_CHAIN) {
      chain.unshift(style);
      style = this.#elements.get(textProperty(style, "w:basedOn"));
    }
    this.#chains.set(id, chain);
    return chain;
  }
}

function levelOfName(name: string): number | undefined {
  if (TITLE_NAME.test(name)) return 1;
  // Some templates base these on the title or on a heading, for their looks alone.
  if (/^(?:subtitle|author|date|toc heading)$/i.test(name)) return 0;
  const level = HEADING_NAME.exec(name)?.[1];
  return level ? Number(level) : undefined;
}
