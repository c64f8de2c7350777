import { isOn, type XmlElement } from "../../containers/xml/xml-element.ts";
import { type Block, type Cell, MERGED_FROM_ABOVE } from "../../model/blocks.ts";
import { labelledText } from "../../model/inlines.ts";
import { plainText } from "../../model/plain-text.ts";
import { overlaps, paintBehind, pictureSize, UNKNOWN_PAINT } from "../../model/slides/backdrops.ts";
import type { Place } from "../../model/slides/reading-order.ts";
import type { Shape } from "../../model/slides/slide-part.ts";
import { blendsIn } from "../../model/visibility.ts";
import {
  type DrawingContext,
  drawingBlocks,
  drawingRuns,
} from "../../ooxml/drawing/drawing-blocks.ts";
import { descriptionOf, relatedPicture } from "../../ooxml/drawing/drawing-picture.ts";
import type { Host } from "../../ooxml/embedded-file.ts";
import { linkTarget, type Relationships } from "../../ooxml/office-package.ts";
import { INSERTS, lossOf, readInsert } from "../../ooxml/read-insert.ts";
import { readConnector } from "./read-connector.ts";
import { type DrawnShape, fillOf, type Palette, paintOf, shapesOf } from "./shapes.ts";
import { backgroundOf, basesOf, paletteOf, type Template } from "./templates.ts";

const ROLES: Record<string, Shape["role"]> = {
  title: "title",
  ctrTitle: "title",
  hdr: "margin",
  ftr: "margin",
  dt: "margin",
  sldNum: "margin",
};

export interface Deck extends Host {
  slideSize?: Place;
}

/** A slide or a notes page. */
export interface Page extends Deck {
  relationships: Relationships;
  template: Template;
}

/** The shapes of a page, each with the type of the placeholder that it fills. */
export async function readPage(
  root: XmlElement,
  page: Page,
): Promise<(Shape & { type: string })[]> {
  const { template, tally, slideSize } = page;
  const palette = paletteOf(root, template);
  const painted = root.attribute("showMasterSp") === "0" ? [] : [...template.painted];
  const shapes: (Shape & { type: string })[] = [];
  const common = root.child("p:cSld");
  if (common?.child("p:controls")?.children.length) tally.warn("embedded_object_not_read");
  for (const shape of shapesOf(common?.child("p:spTree"))) {
    const { element, placeholder } = shape;
    const type = placeholder?.attribute("type") ?? "";
    const bases = basesOf(placeholder, template);
    const place = shape.place ?? bases.find((base) => base.place)?.place;
    const paint = [shape, ...bases]
      .map((each) => paintOf(each, palette))
      .find((each) => each !== undefined);
    const context = textContext(
      page,
      palette,
      () => paint || paintBehind(place, painted, backgroundOf(root, template)),
    );
    const blocks = [
      ...readText(element, type, bases, context, template),
      ...describe(shape, place, page),
    ];
    if (element.name === "p:graphicFrame")
      blocks.unshift(...((await tally.tolerate(readGraphic(element, page, palette))) ?? []));
    if (paint && !shape.hidden) painted.push({ place, paint });
    const isHidden = shape.hidden || (place && slideSize && !overlaps(place, slideSize));
    const id = element.children[0]?.child("p:cNvPr")?.attribute("id");
    const diagram = { id, isFilled: Boolean(paint), connector: readConnector(shape) };
    if (!isHidden) shapes.push({ blocks, place, role: ROLES[type], type, ...diagram });
    else if (blocks.length > 0)
      shapes.push({ blocks: [{ kind: "aside", label: "Hidden text", blocks }], type });
  }
  // A slide that was exported as an image often has it as its background.
  const image =
    shapes.every(({ blocks, role }) => role === "margin" || blocks.length === 0) &&
    common?.child("p:bg")?.find("a:blip");
  if (image) shapes.push({ blocks: [pictureOf(image, slideSize, page)], type: "" });
  return shapes;
}

function textContext(
  { relationships }: Page,
  palette: Palette,
  backdrop: () => string,
): DrawingContext {
  return {
    relationships,
    blendsIn(properties) {
      const color = fillOf(properties, palette);
      const isSetOff =
        fillOf(properties.child("a:ln"), palette) ||
        properties.child("a:highlight") ||
        properties.child("a:effectLst")?.children.length;
      if (color === undefined || isSetOff) return false;
      return color === "" || blendsIn(color, backdrop());
    },
  };
}

function readText(
  element: XmlElement,
  type: string,
  bases: DrawnShape[],
  context: DrawingContext,
  { bodyStyle }: Template,
): Block[] {
  const body = element.child("p:txBody");
  if (!body) return [];
  if (!ROLES[type]) {
    const styles = bases.map((base) => base.element.child("p:txBody")?.child("a:lstStyle"));
    const isBody = element.children[0]?.child("p:nvPr")?.child("p:ph") && type !== "subTitle";
    const listStyles = isBody ? [...styles, bodyStyle] : styles.slice(0, -1);
    return drawingBlocks(body, { ...context, listStyles });
  }
  const text = drawingRuns(body, context);
  // The section's marker already gives the slide's number.
  if (text.length === 0 || (type === "sldNum" && !/\p{L}{2}/u.test(plainText(text)))) return [];
  return [
    ROLES[type] === "title" ? { kind: "heading", level: 1, text } : { kind: "paragraph", text },
  ];
}

/** A shape's picture or alternative text, and the address that a click on it opens. */
function describe({ element, hidden }: DrawnShape, place: Place | undefined, page: Page): Block[] {
  const properties = element.children[0]?.child("p:cNvPr");
  const alternativeText = descriptionOf(properties);
  const link = labelledText(
    "Link",
    linkTarget(properties?.child("a:hlinkClick"), page.relationships) ?? "",
  );
  if (hidden) return [];
  const fill = element.child("p:spPr")?.child("a:blipFill");
  const isPicture =
    element.name === "p:pic" || (fill && !element.find("a:t") && !element.find("a14:m"));
  if (!isPicture) return [...labelledText("Description", alternativeText), ...link];
  return [{ ...pictureOf(element.find("a:blip"), place, page), alternativeText }, ...link];
}

function pictureOf(image: XmlElement | undefined, place: Place | undefined, page: Page) {
  const picture = relatedPicture(
    image?.attribute("r:embed"),
    page.relationships,
    page.officePackage,
  );
  return { ...picture, ...pictureSize(place, page.slideSize) };
}

/** The table, chart, SmartArt or embedded file in a `p:graphicFrame`. */
async function readGraphic(frame: XmlElement, page: Page, palette: Palette): Promise<Block[]> {
  const [graphic] = frame.find("a:graphicData")?.children ?? [];
  if (graphic?.name === "a:tbl") return [readTable(graphic, page, palette)];
  const insert = graphic && INSERTS.has(graphic.name) ? graphic : frame.find("p:oleObj");
  const blocks = insert && (await readInsert(insert, page));
  if (insert && !blocks) page.tally.warn(lossOf(insert));
  return blocks ?? [];
}

/** Every row lists every column. Text in a cell that a merge covers is never shown. */
function readTable(table: XmlElement, page: Page, palette: Palette): Block {
  const cellOf = (cell: XmlElement): Cell => {
    if (isOn(cell.attribute("hMerge"))) return undefined;
    if (isOn(cell.attribute("vMerge"))) return MERGED_FROM_ABOVE;
    const backdrop = (): string => fillOf(cell.child("a:tcPr"), palette) || UNKNOWN_PAINT;
    return { blocks: drawingBlocks(cell.child("a:txBody"), textContext(page, palette, backdrop)) };
  };
  const rows = table.childrenNamed("a:tr").map((row) => row.childrenNamed("a:tc").map(cellOf));
  return { kind: "table", rows };
}
