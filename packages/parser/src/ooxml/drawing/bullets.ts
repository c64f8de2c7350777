import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { meaningfulBullet } from "../../model/symbol-fonts.ts";
import { formatOrdinal } from "../format-ordinal.ts";

const BULLET_KINDS = new Set(["a:buNone", "a:buChar", "a:buBlip", "a:buAutoNum"]);
const LEVEL_NAMES = Array.from({ length: 9 }, (_, depth) => `a:lvl${depth + 1}pPr`);
const NUMBER_FORMATS: Record<string, string> = {
  alphaLc: "lowerLetter",
  alphaUc: "upperLetter",
  romanLc: "lowerRoman",
  romanUc: "upperRoman",
  circleNum: "decimalEnclosedCircle",
};

export interface Bullet {
  depth: number;
  /** The number or check box as it is shown; a plain bullet has none. */
  marker?: string;
}

/** Finds the bullet or number of each paragraph of one shape, in order. */
export class Bullets {
  readonly #listStyles: readonly (XmlElement | undefined)[];
  readonly #sequences: ({ scheme: string; count: number } | undefined)[] = [];

  /** The nearest list style comes first. */
  constructor(listStyles: readonly (XmlElement | undefined)[]) {
    this.#listStyles = listStyles;
  }

  next(paragraph: XmlElement): Bullet | undefined {
    let properties = paragraph.child("a:pPr");
    const level = Number.parseInt(properties?.attribute("lvl") ?? "", 10) || 0;
    const depth = Math.min(Math.max(level, 0), LEVEL_NAMES.length - 1);
    let kind = bulletKind(properties);
    for (const style of this.#listStyles) {
      if (kind) break;
      properties = style?.child(LEVEL_NAMES[depth] ?? "");
      kind = bulletKind(properties);
    }
    const before = this.#sequences[depth];
    this.#sequences.length = depth;
    if (kind === undefined || kind.name === "a:buNone") return undefined;
    if (kind.name !== "a:buAutoNum") {
      const font = properties?.child("a:buFont")?.attribute("typeface");
      return { depth, marker: meaningfulBullet(kind.attribute("char") ?? "", font) };
    }
    const scheme = `${kind.attribute("type")} ${kind.attribute("startAt") ?? 1}`;
    const count = before?.scheme === scheme ? before.count + 1 : 1;
    this.#sequences[depth] = { scheme, count };
    return { depth, marker: autoNumber(kind, count) };
  }
}

function bulletKind(properties: XmlElement | undefined): XmlElement | undefined {
  return properties?.children.find(({ name }) => BULLET_KINDS.has(name));
}

/** The marker of the `count`th paragraph (from 1) that an `a:buAutoNum` numbers. */
function autoNumber(numbering: XmlElement, count: number): string {
  const type = numbering.attribute("type") ?? "";
  const format = NUMBER_FORMATS[type.match(/^(?:(?:alpha|roman)[LU]c|circleNum)/)?.[0] ?? ""];
  const start = Number(numbering.attribute("startAt")) || 1;
  const number = formatOrdinal(start + count - 1, format ?? "decimal");
  if (type.endsWith("ParenBoth")) return `(${number})`;
  if (type.endsWith("ParenR")) return `${number})`;
  return type.endsWith("Plain") ? number : `${number}.`;
}
