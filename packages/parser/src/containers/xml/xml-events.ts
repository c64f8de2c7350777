/// <reference path="./saxen.d.ts" />
import { type Limits, tooLarge } from "@attache/protocol/core";
import { Parser } from "saxen";
import { damagedPart } from "../../file-errors.ts";
import { AlternateContent } from "./alternate-content.ts";
import { decodeReferences } from "./decode-references.ts";
import type { NamespaceScope } from "./namespace-scope.ts";
import type { XmlAttributes, XmlHandler } from "./walk-xml.ts";

type ParseAttributes = () => Record<string, string>;

/** Passes saxen's events on to a handler. saxen's own namespace mode costs a third more time. */
export class XmlEvents implements XmlAttributes {
  readonly #parser = new Parser();
  readonly #alternatives = new AlternateContent();
  readonly #handler: XmlHandler;
  readonly #limits: Limits;
  /** The names of the open elements that are not skipped. */
  readonly #names: string[] = [];
  #scope: NamespaceScope;
  #parseAttributes: ParseAttributes = () => ({});
  #attributes: Record<string, string> | undefined;
  #depth = 0;
  /** The depth of the element that is being skipped, or 0. */
  #skipped = 0;
  #openedCount = 0;
  #nextMayDeclare = false;
  /** From the first comment or CDATA section on, what looks like a tag may not be one. */
  #mayShorten = true;

  constructor(handler: XmlHandler, limits: Limits, scope: NamespaceScope) {
    this.#scope = scope;
    this.#handler = handler;
    this.#limits = limits;
    this.#parser
      .on("openTag", (name, attributes) => this.#open(name, attributes))
      .on("closeTag", () => this.#close())
      .on("text", (text) => this.#skipped || handler.text?.(decodeReferences(text)))
      .on("cdata", (text) => this.#skipped || handler.text?.(text))
      .on("error", (cause) => {
        throw damagedPart("it holds malformed XML", cause);
      });
  }

  /** Only the first tag of `xml` may declare namespaces. Returns whether it held any element. */
  write(xml: string): boolean {
    const before = this.#openedCount;
    this.#nextMayDeclare = true;
    this.#mayShorten &&= !/<!/.test(xml);
    const shortened = (this.#mayShorten ? this.#handler.shorten?.(xml) : undefined) ?? xml;
    this.#parser.write(shortened);
    return this.#openedCount > before || shortened.length < xml.length;
  }

  end(): void {
    this.#parser.end();
  }

  raw(): Record<string, string> {
    this.#attributes ??= this.#scope.attributes(this.#parseAttributes());
    return this.#attributes;
  }

  get(name: string): string | undefined {
    const value = this.raw()[name];
    return value && decodeReferences(value);
  }

  #open(written: string, parseAttributes: ParseAttributes): void {
    const mayDeclare = this.#nextMayDeclare;
    this.#nextMayDeclare = false;
    this.#openedCount++;
    if (++this.#depth > this.#limits.nestingDepth) {
      throw tooLarge("The nesting of the file's XML", "nestingDepth", this.#limits);
    }
    if (this.#skipped) return;
    if (mayDeclare) this.#scope = this.#scope.enter(parseAttributes(), this.#depth);
    this.#parseAttributes = parseAttributes;
    this.#attributes = undefined;
    const name = this.#scope.elementName(written);
    const outcome = isCompatibilityMarkup(name)
      ? this.#alternatives.open(name, this.get("Requires"), this.#scope)
      : this.#handler.open(name, this);
    if (outcome === "skip") this.#skipped = this.#depth;
    else this.#names.push(name);
  }

  #close(): void {
    const depth = this.#depth--;
    if (this.#scope.depth === depth) this.#scope = this.#scope.parent ?? this.#scope;
    if (this.#skipped) {
      if (this.#skipped === depth) this.#skipped = 0;
      return;
    }
    const name = this.#names.pop() ?? "";
    if (isCompatibilityMarkup(name)) this.#alternatives.close(name);
    else this.#handler.close?.(name);
  }
}

function isCompatibilityMarkup(name: string): boolean {
  return name === "mc:AlternateContent" || name === "mc:Choice" || name === "mc:Fallback";
}
