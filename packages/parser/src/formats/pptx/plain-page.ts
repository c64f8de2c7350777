import type { OfficeContentNode } from "officeparser";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { equation } from "../../model/markdown/index.ts";
import { inFont } from "../../model/symbol-fonts.ts";
import { toLatex } from "../../ooxml/equations/to-latex.ts";
import type { Relationships } from "../../ooxml/office-package.ts";
import type { Bullet, Bullets } from "./bullets.ts";

const NAMESPACES =
  'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"';
const TITLE = '<p:nvSpPr><p:nvPr><p:ph type="title"/></p:nvPr></p:nvSpPr>';
const EMPTY_TABLE = "<p:graphicFrame><a:tbl><a:tr/></a:tbl></p:graphicFrame>";

/**
 * A slide or notes page cut down to its text, since officeparser's time goes by the element.
 * What its tree cannot carry is held back here, and put into the tree by `supplement`.
 */
export class PlainPage {
  readonly #shapes: string[] = [];
  readonly #numbers: (string | undefined)[] = [];
  readonly #blocks: string[] = [];

  /** PowerPoint shows a title of several paragraphs as one. */
  addTitle(body: XmlElement, relationships: Relationships): void {
    const lines = paragraphsOf(body).map((paragraph) => runsXml(paragraph, relationships));
    this.#addShape(TITLE, `<a:p>${lines.join(runXml("\n"))}</a:p>`);
  }

  addText(body: XmlElement, relationships: Relationships, bullets: Bullets): void {
    const paragraphs = paragraphsOf(body).map((paragraph) => {
      const bullet = bullets.next(paragraph);
      if (bullet) this.#numbers.push(bullet.number);
      return `<a:p>${bulletXml(bullet)}${runsXml(paragraph, relationships)}</a:p>`;
    });
    if (paragraphs.length > 0) this.#addShape("", paragraphs.join(""));
  }

  /** An empty table keeps the place of finished Markdown. */
  addMarkdown(markdown: string | undefined): void {
    if (!markdown) return;
    this.#blocks.push(markdown);
    this.#shapes.push(EMPTY_TABLE);
  }

  get isEmpty(): boolean {
    return this.#shapes.length === 0;
  }

  toXml(): string {
    const shapes = `<p:spTree>${this.#shapes.join("")}</p:spTree>`;
    return `<p:sld ${NAMESPACES}>${shapes}</p:sld>`;
  }

  /** Completes the nodes that officeparser made of `toXml()`. */
  supplement(nodes: readonly OfficeContentNode[] = []): void {
    const numbers = this.#numbers.values();
    const blocks = this.#blocks.values();
    for (const node of nodes) {
      if (node.type === "table") node.rawContent = blocks.next().value;
      if (node.type === "list" && node.metadata) node.metadata.marker = numbers.next().value;
    }
  }

  #addShape(properties: string, paragraphs: string): void {
    this.#shapes.push(`<p:sp>${properties}<p:txBody>${paragraphs}</p:txBody></p:sp>`);
  }
}

function paragraphsOf(body: XmlElement): XmlElement[] {
  return body
    .childrenNamed("a:p")
    .filter((paragraph) => paragraph.children.some((run) => textOf(run).trim() !== ""));
}

function bulletXml(bullet: Bullet | undefined): string {
  if (!bullet) return "";
  return `<a:pPr lvl="${bullet.depth}"><a:${bullet.number ? "buAutoNum" : "buChar"}/></a:pPr>`;
}

/** Runs that differ only in their looks become one. */
function runsXml(paragraph: XmlElement, relationships: Relationships): string {
  const runs: { text: string; properties: string }[] = [];
  for (const child of paragraph.children) {
    const text = textOf(child);
    const properties = propertiesXml(child.child("a:rPr"), relationships);
    const last = runs.at(-1);
    if (last?.properties === properties) last.text += text;
    else if (text) runs.push({ text, properties });
  }
  return runs.map(({ text, properties }) => runXml(text, properties)).join("");
}

/** A break goes in as text, because officeparser would end a list item at it. */
function textOf(run: XmlElement): string {
  if (run.name === "a:br") return "\n";
  if (run.name === "a14:m") return equation(toLatex(run));
  const font = (name: string): string | undefined =>
    run.child("a:rPr")?.child(name)?.attribute("typeface");
  return inFont(run.child("a:t")?.text ?? "", font("a:latin"))
    .replace(/[\uf020-\uf0ff]+/g, (symbols) => inFont(symbols, font("a:sym")))
    .replace(/\v|_x000[ABD]_/g, "\n");
}

function propertiesXml(properties: XmlElement | undefined, relationships: Relationships): string {
  if (!properties) return "";
  const baseline = Math.sign(Number.parseFloat(properties.attribute("baseline") ?? ""));
  const isStruck = /^(?:sng|dbl)/.test(properties.attribute("strike") ?? "");
  const flags = `${baseline ? ` baseline="${baseline}"` : ""}${isStruck ? ' strike="sngStrike"' : ""}`;
  const target = relationships.get(properties.child("a:hlinkClick")?.attribute("r:id") ?? "");
  // officeparser passes an action on as it is, but cuts a relationship's address unless it is HTTP.
  const click = target?.external ? `<a:hlinkClick action="${escapeXml(target.target)}"/>` : "";
  return flags || click ? `<a:rPr${flags}>${click}</a:rPr>` : "";
}

function runXml(text: string, properties = ""): string {
  return `<a:r>${properties}<a:t>${escapeXml(text)}</a:t></a:r>`;
}

function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
