import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block, Picture } from "../../../model/blocks.ts";
import { labelledText } from "../../../model/inlines.ts";
import { plainText } from "../../../model/plain-text.ts";
import { chartBlocks } from "../../../ooxml/charts/chart-blocks.ts";
import { drawingBlocks, drawingRuns } from "../../../ooxml/drawing/drawing-blocks.ts";
import {
  descriptionOf,
  relatedPicture,
  UNITS_PER_POINT,
} from "../../../ooxml/drawing/drawing-picture.ts";
import { smartArtBlocks } from "../../../ooxml/drawing/smart-art-blocks.ts";
import { type Anchor, sizeOf } from "../anchor.ts";
import type { Control } from "../sheet.ts";
import type { SheetPart } from "./add-drawings.ts";

/** A drawing part: `relationships` are its own. */
interface Drawing extends SheetPart {
  /** The labels of the check boxes that are read already, which a drawing repeats. */
  labels: ReadonlySet<string>;
}

/** The text boxes, charts, SmartArt and pictures of a drawing part, from the top. */
export async function readDrawings(
  part: string,
  source: SheetPart,
  controls: readonly Control[],
): Promise<Block[]> {
  const anchors = (await source.workbook.tree(part))?.children ?? [];
  const labels = controls.flatMap((control) =>
    control.kind === "box" ? lettersOf(control.label) : [],
  );
  const relationships = await source.workbook.relationships(part);
  const drawing = { ...source, relationships, labels: new Set(labels) };
  const placed = anchors.map((anchor) => ({ anchor, ...edgesOf(anchor) }));
  placed.sort((one, other) => one.top - other.top || one.left - other.left);
  const blocks: Block[][] = [];
  for (const { anchor } of placed) {
    for (const shape of shapesOf(anchor)) blocks.push(await readShape(shape, anchor, drawing));
  }
  return blocks.flat();
}

function lettersOf(label: string): string {
  return label.replace(/\s+/g, "");
}

function edgesOf(anchor: XmlElement): Anchor {
  const edge = (corner: string, name: string) =>
    Number(anchor.child(corner)?.child(name)?.text) || 0;
  return {
    left: edge("xdr:from", "xdr:col"),
    top: edge("xdr:from", "xdr:row"),
    right: edge("xdr:to", "xdr:col"),
    bottom: edge("xdr:to", "xdr:row"),
  };
}

function shapesOf(group: XmlElement): XmlElement[] {
  return group.children.flatMap((child) => (child.name === "xdr:grpSp" ? shapesOf(child) : child));
}

async function readShape(
  shape: XmlElement,
  anchor: XmlElement,
  drawing: Drawing,
): Promise<Block[]> {
  const { workbook, relationships } = drawing;
  const target = (element: XmlElement | undefined, attribute: string) =>
    relationships.get(element?.attribute(attribute) ?? "")?.target;
  const chart = target(shape.find("c:chart") ?? shape.find("cx:chart"), "r:id");
  if (chart) return readSheetChart(chart, drawing);
  const diagram = target(shape.find("dgm:relIds"), "r:dm");
  if (diagram) return smartArtBlocks(workbook, diagram);
  const properties = shape.find("xdr:cNvPr");
  const url = target(properties?.child("a:hlinkClick"), "r:id") ?? "";
  const link = labelledText("Link", url.startsWith("#") ? "" : url);
  const alternativeText = descriptionOf(properties);
  if (shape.name === "xdr:pic") {
    const picture = relatedPicture(
      shape.find("a:blip")?.attribute("r:embed"),
      relationships,
      workbook,
    );
    return [{ ...picture, ...shownSize(shape, anchor), alternativeText }, ...link];
  }
  const body = shape.child("xdr:txBody");
  if (drawing.labels.has(lettersOf(plainText(drawingRuns(body))))) return link;
  const blocks = drawingBlocks(body, { relationships });
  if (blocks.length > 0) return [{ kind: "aside", label: "Text box", blocks }, ...link];
  return [...labelledText("Shape", alternativeText), ...link];
}

/** Some libraries give a picture no size of its own, but only the cells at its corners. */
function shownSize(shape: XmlElement, anchor: XmlElement): Pick<Picture, "width" | "height"> {
  for (const extent of [shape.find("a:xfrm")?.child("a:ext"), anchor.child("xdr:ext")]) {
    const width = Number(extent?.attribute("cx")) / UNITS_PER_POINT;
    const height = Number(extent?.attribute("cy")) / UNITS_PER_POINT;
    if (width > 0 && height > 0) return { width, height };
  }
  const size = sizeOf(edgesOf(anchor));
  return size.width > 0 && size.height > 0 ? size : {};
}

/** A chart of the workbook's own cells would only repeat them, so its titles are enough. */
async function readSheetChart(part: string, { workbook, isChartSheet }: Drawing): Promise<Block[]> {
  const blocks = await chartBlocks(workbook, part);
  const space = await workbook.tree(part);
  if (!space || isChartSheet || hasOwnData(space)) return blocks;
  const typedNames = space
    .findAll("c:ser")
    .map((series) => series.child("c:tx")?.child("c:v")?.text);
  const titles = [
    ...blocks.filter(({ kind }) => kind !== "table"),
    ...labelledText("Series", typedNames.filter(Boolean).join("; ")),
  ];
  const isBareLabel = titles.length === 1 && titles[0]?.kind === "paragraph";
  return isBareLabel ? [] : titles;
}

/** Typed values, or those of another workbook, which a formula names as `[1]`. */
function hasOwnData(space: XmlElement): boolean {
  if (space.find("c:numLit") ?? space.find("c:strLit")) return true;
  return space.findAll("c:f").some((formula) => /\[\d+\]/.test(formula.text));
}
