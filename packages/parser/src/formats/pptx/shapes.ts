import { isOn, type XmlElement } from "../../containers/xml/xml-element.ts";
import { UNKNOWN_PAINT } from "../../model/slides/backdrops.ts";
import { type Place, scaled } from "../../model/slides/reading-order.ts";
import { UNITS_PER_POINT } from "../../ooxml/drawing/drawing-picture.ts";

const SHAPES = new Set(["p:sp", "p:pic", "p:graphicFrame", "p:cxnSp", "p:grpSp"]);
const FILL = /^a:(?:no|solid|grad|blip|patt|grp)Fill$/;
/** In 60,000ths of a degree. */
export const RIGHT_ANGLE = 5_400_000;

/** The colours of a theme, by the names that slides use. */
export type Palette = ReadonlyMap<string | undefined, string | undefined>;

export interface DrawnShape {
  element: XmlElement;
  /** Its `p:ph`, if it fills a placeholder. */
  placeholder?: XmlElement;
  place?: Place;
  hidden: boolean;
}

/** From back to front. A group comes before its members, and moves and hides them with itself. */
export function shapesOf(
  group: XmlElement | undefined,
  toSlide = (place: Place): Place => place,
  isHidden = false,
): DrawnShape[] {
  return (group?.children ?? []).flatMap((element) => {
    if (!SHAPES.has(element.name)) return [];
    const [identity] = element.children;
    const hidden = isHidden || isOn(identity?.child("p:cNvPr")?.attribute("hidden"));
    const transform =
      (element.child("p:spPr") ?? element.child("p:grpSpPr"))?.child("a:xfrm") ??
      element.child("p:xfrm");
    const own = placeOf(transform?.child("a:off"), transform?.child("a:ext"));
    const place = own && toSlide(turned(own, Number(transform?.attribute("rot"))));
    const shape = { element, placeholder: identity?.child("p:nvPr")?.child("p:ph"), place, hidden };
    if (element.name !== "p:grpSp") return shape;
    const inner = placeOf(transform?.child("a:chOff"), transform?.child("a:chExt"));
    const fromGroup = (member: Place): Place =>
      toSlide(own && inner ? scaled(member, inner, own) : member);
    return [shape, ...shapesOf(element, fromGroup, hidden)];
  });
}

export function placeOf(
  offset: XmlElement | undefined,
  extent: XmlElement | undefined,
): Place | undefined {
  const points = (element: XmlElement | undefined, name: string): number =>
    (Number(element?.attribute(name)) || 0) / UNITS_PER_POINT;
  if (!extent) return undefined;
  const [width, height] = [points(extent, "cx"), points(extent, "cy")];
  return { x: points(offset, "x"), y: points(offset, "y"), width, height };
}

function turned(place: Place, angle: number): Place {
  if (!(Math.round(angle / RIGHT_ANGLE) % 2)) return place;
  const { x, y, width, height } = place;
  const shift = (width - height) / 2;
  return { x: x + shift, y: y - shift, width: height, height: width };
}

/** The fill among some properties: a colour, `UNKNOWN_PAINT`, "" for none, or undefined if unsaid. */
export function fillOf(properties: XmlElement | undefined, palette: Palette): string | undefined {
  const fill = properties?.children.find(({ name }) => FILL.test(name));
  if (!fill) return undefined;
  if (fill.name === "a:noFill" || fill.children[0]?.child("a:alpha")?.attribute("val") === "0")
    return "";
  return fill.name === "a:solidFill" ? colorOf(fill, palette) : UNKNOWN_PAINT;
}

/** A tint or shade of a colour is not worked out. */
export function colorOf({ children: [color] }: XmlElement, palette: Palette): string {
  if (!color || color.children.length > 0) return UNKNOWN_PAINT;
  const value = color.attribute("lastClr") ?? color.attribute("val");
  if (color.name === "a:prstClr") return value === "white" ? "FFFFFF" : UNKNOWN_PAINT;
  return (color.name === "a:schemeClr" ? palette.get(value) : value) ?? UNKNOWN_PAINT;
}

/** What a shape paints over its place, as `fillOf` gives it. */
export function paintOf({ element }: DrawnShape, palette: Palette): string | undefined {
  if (element.name === "p:pic" || element.name === "p:graphicFrame") return UNKNOWN_PAINT;
  const isThemed = Number(element.child("p:style")?.child("a:fillRef")?.attribute("idx")) > 0;
  return fillOf(element.child("p:spPr"), palette) ?? (isThemed ? UNKNOWN_PAINT : undefined);
}
