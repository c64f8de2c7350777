import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { inFont } from "../../../model/symbol-fonts.ts";
import { integerOf, integerProperty, switchProperty, textProperty } from "../xml/properties.ts";
import type { Styles } from "./styles.ts";

export const LEVEL_COUNT = 9;
/** Word's own limit is lower still. */
const LONGEST_TEMPLATE = 255;

export interface ListLevel {
  start: number;
  format: string;
  /** Such as `%1.%2`, where `%1` is the number of the first level. */
  template: string;
  /** Shows every level's number in digits. */
  legal: boolean;
  /** It starts again after an item of one of this many outermost levels. */
  restartedBy: number;
  style: string | undefined;
}

export interface List {
  /** Lists of one definition share their counters. */
  definition: XmlElement;
  levels: (ListLevel | undefined)[];
  /** The levels that start again where this list first uses them. */
  restarts: Set<number>;
}

/** The numbering part: lists by their `w:numId`. */
export class Numbering {
  readonly #definitions: Map<number | undefined, XmlElement>;
  readonly #instances: Map<number | undefined, XmlElement>;
  readonly #definitionByStyle = new Map<string | undefined, XmlElement>();
  readonly #lists = new Map<number, List | undefined>();
  readonly #styles: Styles;

  constructor(root: XmlElement | undefined, styles: Styles) {
    this.#definitions = byId(root, "w:abstractNum", "w:abstractNumId");
    this.#instances = byId(root, "w:num", "w:numId");
    this.#styles = styles;
    for (const definition of this.#definitions.values()) {
      this.#definitionByStyle.set(textProperty(definition, "w:styleLink"), definition);
    }
  }

  list(id: number): List | undefined {
    if (!this.#lists.has(id)) this.#lists.set(id, this.#resolve(id));
    return this.#lists.get(id);
  }

  #resolve(id: number): List | undefined {
    const definition = this.#followStyleLink(this.#definitionOf(id));
    if (!definition) return undefined;
    const list: List = { definition, levels: [], restarts: new Set() };
    for (const [index, level] of byLevel(definition, "w:lvl"))
      list.levels[index] = readLevel(level, index);
    for (const [index, override] of byLevel(this.#instances.get(id), "w:lvlOverride")) {
      const replacement = override.child("w:lvl");
      const level = replacement
        ? readLevel(replacement, index, list.levels[index])
        : list.levels[index];
      const start = integerProperty(override, "w:startOverride");
      list.levels[index] = level && { ...level, start: start ?? level.start };
      if (start !== undefined) list.restarts.add(index);
    }
    return list;
  }

  #definitionOf(id: number | undefined): XmlElement | undefined {
    return this.#definitions.get(integerProperty(this.#instances.get(id), "w:abstractNumId"));
  }

  #followStyleLink(definition: XmlElement | undefined): XmlElement | undefined {
    const style = textProperty(definition, "w:numStyleLink");
    if (style === undefined) return definition;
    return (
      this.#definitionByStyle.get(style) ??
      this.#definitionOf(this.#styles.paragraph(style).listId) ??
      definition
    );
  }
}

function byId(
  root: XmlElement | undefined,
  name: string,
  id: string,
): Map<number | undefined, XmlElement> {
  return new Map(
    root?.childrenNamed(name).map((element) => [integerOf(element.attribute(id)) ?? -1, element]),
  );
}

function byLevel(parent: XmlElement | undefined, name: string): [number, XmlElement][] {
  return (parent?.childrenNamed(name) ?? [])
    .map((element): [number, XmlElement] => [integerOf(element.attribute("w:ilvl")) ?? 0, element])
    .filter(([index]) => index >= 0 && index < LEVEL_COUNT);
}

function readLevel(level: XmlElement, index: number, replaced?: ListLevel): ListLevel {
  const format = level.child("w:numFmt");
  const template = (textProperty(level, "w:lvlText") ?? replaced?.template ?? "").slice(
    0,
    LONGEST_TEMPLATE,
  );
  const font = level.child("w:rPr")?.child("w:rFonts")?.attribute("w:ascii");
  return {
    start: integerProperty(level, "w:start") ?? replaced?.start ?? 0,
    format:
      format?.attribute("w:format") ?? format?.attribute("w:val") ?? replaced?.format ?? "decimal",
    template: template.includes("%") ? template : inFont(template, font),
    legal: switchProperty(level, "w:isLgl") ?? false,
    restartedBy: Math.min(integerProperty(level, "w:lvlRestart") ?? index, index),
    style: textProperty(level, "w:pStyle") ?? replaced?.style,
  };
}
