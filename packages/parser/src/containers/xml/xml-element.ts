import { decodeReferences } from "./decode-references.ts";
import type { XmlAttributes, XmlHandler } from "./walk-xml.ts";

const NO_ATTRIBUTES = {};

/** A node of XML that is held in memory: a small part, or a piece of a large one. */
export class XmlElement {
  readonly name: string;
  readonly children: XmlElement[] = [];
  /** Its own text, without that of its children. */
  text = "";
  /** With character references not yet decoded. */
  readonly attributes: Record<string, string>;

  constructor(name: string, attributes: Record<string, string> = NO_ATTRIBUTES) {
    this.name = name;
    this.attributes = attributes;
  }

  attribute(name: string): string | undefined {
    const value = this.attributes[name];
    return value && decodeReferences(value);
  }

  /** The first child of this name. */
  child(name: string): XmlElement | undefined {
    for (const child of this.children) if (child.name === name) return child;
    return undefined;
  }

  childrenNamed(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name);
  }

  /** The first descendant of this name. */
  find(name: string): XmlElement | undefined {
    for (const child of this.children) {
      const match = child.name === name ? child : child.find(name);
      if (match) return match;
    }
    return undefined;
  }

  /** The outermost descendants of this name, in order. */
  findAll(name: string, matches: XmlElement[] = []): XmlElement[] {
    for (const child of this.children) {
      if (child.name === name) matches.push(child);
      else child.findAll(name, matches);
    }
    return matches;
  }
}

/** A handler that builds elements. A streaming handler can forward a subtree's events to one. */
export class TreeBuilder implements XmlHandler {
  /** The last outermost element that was opened. */
  root: XmlElement | undefined;
  readonly #open: XmlElement[] = [];

  /** The innermost element that is still open. */
  get current(): XmlElement | undefined {
    return this.#open.at(-1);
  }

  open(name: string, attributes?: XmlAttributes): "skip" | undefined {
    const element = new XmlElement(name, attributes?.raw());
    const parent = this.#open.at(-1);
    if (parent) parent.children.push(element);
    else this.root = element;
    this.#open.push(element);
    return undefined;
  }

  text(text: string): void {
    const element = this.#open.at(-1);
    if (element) element.text += text;
  }

  close(): void {
    this.#open.pop();
  }
}

/** An attribute that is a switch. Word also writes `on`. */
export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true" || value === "on";
}

export const TEXT = "#text";

/** For markup in which text and elements alternate, so that each text is a child too. */
export class MixedTree extends TreeBuilder {
  override text(text: string): void {
    this.current?.children.push(Object.assign(new XmlElement(TEXT), { text }));
  }
}

/** All the text within an element. */
export function textOf(element: XmlElement | undefined): string {
  return element ? element.text + element.children.map(textOf).join("") : "";
}
