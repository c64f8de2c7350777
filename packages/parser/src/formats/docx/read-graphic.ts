import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { image, link } from "../../model/markdown/index.ts";
import { drawingText } from "../../ooxml/drawing-text.ts";
import type { Block } from "./blocks.ts";
import type { PartContext } from "./context.ts";
import { INSERTS } from "./read-insert.ts";

export type ReadTextBox = (content: XmlElement) => Block[];

export interface Graphic {
  /** Alternative texts and links, which stand where the graphic does. */
  labels: Set<string>;
  /** Text boxes, charts and the like, which follow its paragraph. */
  blocks: Block[];
}

/** A drawing, a VML picture, an embedded object or an imported chunk, with any groups in it. */
export function readGraphic(
  root: XmlElement,
  context: PartContext,
  readTextBox: ReadTextBox,
): Graphic {
  const graphic: Graphic = { labels: new Set(), blocks: [] };
  const isGroup = root.find("a:graphicData")?.child("pic:pic") === undefined;
  const addText = (kind: "paragraph" | "markdown", text: string | undefined): void => {
    context.tally.spend(text?.length ?? 0);
    if (text?.trim()) graphic.blocks.push({ kind, text });
  };
  const visit = (element: XmlElement): void => {
    const { name } = element;
    // A lone picture repeats the description of the drawing that holds it, or keeps an older one.
    const isRepeat = name === "pic:cNvPr" && graphic.labels.size > 0 && !isGroup;
    const label = isRepeat ? "" : labelOf(element, context);
    if (label) graphic.labels.add(label);
    if (name === "w:txbxContent")
      for (const block of readTextBox(element)) graphic.blocks.push(block);
    else if (name === "a:txBody") addText("paragraph", drawingText(element, context.relationships));
    else if (name === "v:textpath") addText("paragraph", element.attribute("string"));
    else if (INSERTS.has(name)) addText("markdown", insertOf(element, context));
    else if (name === "w:control" || name === "w:objectLink")
      context.tally.warn("embedded_object_not_read");
    else if (isPicture(element) && root.name !== "w:object") context.tally.warn("images_not_read");
    else element.children.forEach(visit);
  };
  visit(root);
  return graphic;
}

function isPicture({ name }: XmlElement): boolean {
  return name === "pic:blipFill" || name === "v:imagedata";
}

function insertOf(element: XmlElement, { insertOf, tally }: PartContext): string | undefined {
  const markdown = insertOf.get(element);
  const isObject = element.name === "o:OLEObject" || element.name === "w:objectEmbed";
  if (markdown === undefined)
    tally.warn(isObject ? "embedded_object_not_read" : "content_not_read");
  return markdown;
}

function labelOf(element: XmlElement, { relationships }: PartContext): string {
  if (element.name.startsWith("v:"))
    return link(image(element.attribute("alt")), element.attribute("href"));
  if (element.name !== "wp:docPr" && !element.name.endsWith(":cNvPr")) return "";
  const texts = new Set([element.attribute("title")?.trim(), element.attribute("descr")?.trim()]);
  const target = relationships.get(element.child("a:hlinkClick")?.attribute("r:id") ?? "")?.target;
  return link(
    image([...texts].filter(Boolean).join(": ")),
    target?.startsWith("#") ? undefined : target,
  );
}
