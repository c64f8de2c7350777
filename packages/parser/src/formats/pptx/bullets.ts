import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { autoNumber } from "../../ooxml/drawing-text.ts";

const BULLET_KINDS = new Set(["a:buNone", "a:buChar", "a:buBlip", "a:buAutoNum"]);
const DEEPEST_LEVEL = 8;

export interface Bullet {
  depth: number;
  /** The number as it is shown; a plain bullet has none. */
  number?: string;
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
    const own = paragraph.child("a:pPr");
    const level = Number.parseInt(own?.attribute("lvl") ?? "", 10) || 0;
    const depth = Math.min(Math.max(level, 0), DEEPEST_LEVEL);
    const kind = [own, ...this.#listStyles.map((style) => style?.child(`a:lvl${depth + 1}pPr`))]
      .map((properties) => properties?.children.find(({ name }) => BULLET_KINDS.has(name)))
      .find(Boolean);
    const before = this.#sequences[depth];
    this.#sequences.length = depth;
    if (kind === undefined || kind.name === "a:buNone") return undefined;
    if (kind.name !== "a:buAutoNum") return { depth };
    const scheme = `${kind.attribute("type")} ${kind.attribute("startAt") ?? 1}`;
    const count = before?.scheme === scheme ? before.count + 1 : 1;
    this.#sequences[depth] = { scheme, count };
    return { depth, number: autoNumber(kind, count) };
  }
}
