import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block, Inline, Picture, Style } from "../../../model/blocks.ts";
import { labelledText } from "../../../model/inlines.ts";
import { toPoints } from "../../../model/to-points.ts";
import { drawingRuns } from "../../../ooxml/drawing/drawing-blocks.ts";
import {
  descriptionOf,
  relatedPicture,
  UNITS_PER_POINT,
} from "../../../ooxml/drawing/drawing-picture.ts";
import { linkTarget } from "../../../ooxml/office-package.ts";
import { INSERTS, lossOf } from "../../../ooxml/read-insert.ts";
import type { PartContext } from "../context.ts";
import { isPainted } from "./is-painted.ts";

/** In points. Separates a header's logo or band from art that reaches behind the body. */
const TALLEST_MARGIN_ART = 150;

export type ReadTextBox = (content: XmlElement, isOnFill: boolean) => Block[];

export interface Graphic {
  /** They stand where the graphic does. */
  pictures: (Picture & Style)[];
  /** Text boxes, charts and the like, which follow its paragraph. */
  blocks: Block[];
}

/** What the nearest shape around an element says of itself. */
interface Frame extends Pick<Picture, "alternativeText" | "width" | "height"> {
  link?: string;
  /** Whether the elements within it add nothing. */
  isFinal?: boolean;
}

/** A drawing, a VML picture, an embedded object or an imported chunk, with any groups in it. */
export function readGraphic(
  root: XmlElement,
  context: PartContext,
  readTextBox: ReadTextBox,
): Graphic {
  const { relationships, officePackage, whiteText, tally } = context;
  const graphic: Graphic = { pictures: [], blocks: [] };
  const isOnFill = isPainted(root);
  const frames = new Set<Frame>();
  const pictured = new Set<string | undefined>();

  function visit(element: XmlElement, outer: Frame): void {
    const { name } = element;
    const frame = frameOf(element, outer, context);
    frames.add(frame);
    if (name === "w:txbxContent") add(readTextBox(element, isOnFill));
    else if (name === "a:txBody") addText(drawingRuns(element, { relationships }));
    else if (name === "v:textpath") addText(element.attribute("string") ?? "");
    else if (INSERTS.has(name)) add(insertOf(element, context));
    else if (name === "w:control" || name === "w:objectLink")
      tally.warn("embedded_object_not_read");
    else if (name === "a:blip" || name === "v:imagedata") addPicture(element, frame);
    else for (const child of element.children) visit(child, frame);
  }

  function add(blocks: Block[]): void {
    for (const block of blocks) graphic.blocks.push(block);
  }

  function addText(text: Inline): void {
    if (text.length > 0) graphic.blocks.push({ kind: "paragraph", text });
  }

  function addPicture(image: XmlElement, frame: Frame): void {
    // An object's picture is its icon or preview.
    if (root.name === "w:object") return;
    pictured.add(frame.alternativeText).add(frame.link);
    if (context.isMargin) return;
    const id = image.attribute("r:embed") ?? image.attribute("r:id");
    const { isFinal: _isFinal, ...details } = frame;
    graphic.pictures.push({ ...relatedPicture(id, relationships, officePackage), ...details });
  }

  visit(root, {});
  for (const [label, key] of [
    ["Description", "alternativeText"],
    ["Link", "link"],
  ] as const) {
    for (const text of new Set([...frames].map((frame) => frame[key])))
      if (text && !pictured.has(text)) add(labelledText(label, text));
  }
  if (isOnFill && isFloating(root)) {
    whiteText.addArt();
    const isTall = [...frames].some(({ height = 0 }) => height > TALLEST_MARGIN_ART);
    if (context.isMargin && isTall) whiteText.hasPageArt = true;
  }
  return graphic;
}

function isFloating(root: XmlElement): boolean {
  return root.children.some(
    (shape) =>
      shape.name === "wp:anchor" || /position: ?absolute/.test(shape.attribute("style") ?? ""),
  );
}

function insertOf(element: XmlElement, { insertOf, tally }: PartContext): Block[] {
  const blocks = insertOf.get(element);
  if (!blocks) tally.warn(lossOf(element));
  return blocks ?? [];
}

function frameOf(element: XmlElement, outer: Frame, { relationships }: PartContext): Frame {
  if (element.name.startsWith("v:") && element.attribute("style")) {
    const length = (side: string): number | undefined =>
      toPoints(new RegExp(`(?:^|;) *${side}:([^;]*)`).exec(element.attribute("style") ?? "")?.[1]);
    return {
      alternativeText: element.attribute("alt")?.trim(),
      link: element.attribute("href"),
      width: length("width") ?? outer.width,
      height: length("height") ?? outer.height,
    };
  }
  // A lone picture repeats the description of the drawing that holds it, or keeps an older one.
  if (element.name === "a:graphicData" && element.child("pic:pic") && outer.alternativeText)
    return { ...outer, isFinal: true };
  const properties =
    element.child("wp:docPr") ??
    element.child("wps:cNvPr") ??
    element.child("pic:nvPicPr")?.child("pic:cNvPr");
  if (!properties || outer.isFinal) return outer;
  // Within a group, a shape's own extent is in the group's units, so the drawing's stands for it.
  const extent = element.child("wp:extent");
  const side = (name: string): number => Number(extent?.attribute(name)) / UNITS_PER_POINT;
  return {
    alternativeText: descriptionOf(properties),
    link: linkTarget(properties.child("a:hlinkClick"), relationships) ?? outer.link,
    width: side("cx") || outer.width,
    height: side("cy") || outer.height,
  };
}
