import { tooLarge } from "@attache/protocol/core";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { labelled, paragraph } from "../../model/markdown/index.ts";
import { drawingText } from "../../ooxml/drawing-text.ts";
import type { OfficePackage, Relationships } from "../../ooxml/office-package.ts";
import { Bullets } from "./bullets.ts";
import type { Losses } from "./losses.ts";
import { PlainPage } from "./plain-page.ts";
import { describeShape, isOn, readGraphic } from "./read-graphic.ts";
import { placeholderOf, Templates } from "./templates.ts";

const SHAPES = new Set(["p:sp", "p:pic", "p:graphicFrame", "p:cxnSp", "p:grpSp"]);
const MARGIN_TYPES = new Set(["hdr", "ftr", "dt", "sldNum"]);

interface Shape {
  element: XmlElement;
  /** The type of the placeholder that it fills, or "". */
  type: string;
  hidden: boolean;
}

/** Reads the shapes of slides and notes pages in their stored order, which screen readers follow. */
export class PageReader {
  readonly #package: OfficePackage;
  readonly #losses: Losses;
  readonly #templates: Templates;
  readonly #notesMargins = new Set<string>();
  #graphicCharacters = 0;

  constructor(officePackage: OfficePackage, losses: Losses) {
    this.#package = officePackage;
    this.#losses = losses;
    this.#templates = new Templates(officePackage, losses);
  }

  async read(root: XmlElement, relationships: Relationships): Promise<PlainPage> {
    const page = new PlainPage();
    const shapes = shapesOf(root.find("p:spTree"));
    for (const shape of shapes) {
      if (!MARGIN_TYPES.has(shape.type)) await this.#addShape(shape, relationships, page);
    }
    const margins = shapes.filter(({ type, hidden }) => MARGIN_TYPES.has(type) && !hidden);
    for (const shape of margins) {
      const text = marginText(shape, relationships);
      if (root.name !== "p:notes") page.addMarkdown(text);
      else if (shape.type !== "dt" && !this.#notesMargins.has(text)) {
        this.#notesMargins.add(text);
        page.addMarkdown(labelled(shape.type === "hdr" ? "Header" : "Footer", text));
      }
    }
    return page;
  }

  async #addShape(shape: Shape, relationships: Relationships, page: PlainPage): Promise<void> {
    const { element, type, hidden } = shape;
    const body = element.child("p:txBody");
    if (hidden && body) {
      page.addMarkdown(labelled("Hidden text", paragraph(drawingText(body, relationships))));
    } else if (body && (type === "title" || type === "ctrTitle")) {
      page.addTitle(body, relationships);
    } else if (body?.find("a:t") || body?.find("a14:m")) {
      const placeholder = placeholderOf(element);
      const inherited =
        placeholder && (await this.#templates.listStyles(placeholder, relationships));
      const bullets = new Bullets([body.child("a:lstStyle"), ...(inherited ?? [])]);
      page.addText(body, relationships, bullets);
    }
    if (!hidden) page.addMarkdown(describeShape(element, relationships));
    if (element.name === "p:pic") this.#losses.add("images_not_read");
    if (element.name === "p:graphicFrame") await this.#addGraphic(shape, relationships, page);
  }

  async #addGraphic(shape: Shape, relationships: Relationships, page: PlainPage): Promise<void> {
    const { element, hidden } = shape;
    if (element.find("p:oleObj")) this.#losses.add("embedded_object_not_read");
    const graphic = await this.#losses.tolerate(() =>
      readGraphic(element, relationships, this.#package),
    );
    page.addMarkdown(hidden ? labelled("Hidden text", graphic ?? "") : graphic);
    // A deck can show one large chart any number of times.
    this.#graphicCharacters += graphic?.length ?? 0;
    const { limits } = this.#package.archive;
    if (this.#graphicCharacters > limits.textCharacters) {
      throw tooLarge("The file's text", "textCharacters", limits);
    }
  }
}

/** A group comes before its members, and hides them with itself. */
function shapesOf(group: XmlElement | undefined, groupIsHidden = false): Shape[] {
  return (group?.children ?? [])
    .filter(({ name }) => SHAPES.has(name))
    .flatMap((element) => {
      const hidden = groupIsHidden || isOn(element.children[0]?.child("p:cNvPr"), "hidden");
      const shape = { element, type: placeholderOf(element)?.attribute("type") ?? "", hidden };
      return [shape, ...shapesOf(element, hidden)];
    });
}

/** The section's marker already gives the slide's number. */
function marginText({ element, type }: Shape, relationships: Relationships): string {
  const text = drawingText(element, relationships);
  return type === "sldNum" && !/\p{L}{2}/u.test(text) ? "" : paragraph(text);
}
