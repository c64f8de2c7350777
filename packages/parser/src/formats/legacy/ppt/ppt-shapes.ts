import { UNKNOWN_PAINT } from "../../../model/slides/backdrops.ts";
import { type Place, scaled } from "../../../model/slides/reading-order.ts";
import type { Shape } from "../../../model/slides/slide-part.ts";
import { WHITE } from "../../../model/visibility.ts";
import { ART, propertiesOf } from "../../../ooxml/binary/office-art.ts";
import {
  childOf,
  childrenOf,
  findRecords,
  type OfficeRecord,
} from "../../../ooxml/binary/records.ts";
import { lineEnds } from "../../../ooxml/drawing/line-ends.ts";

export const UNITS_PER_POINT = 8;
const PROPERTY = {
  rotation: 0x0004,
  image: 0x0104,
  fillKind: 0x0180,
  fillColor: 0x0181,
  opacity: 0x0182,
  fillFlags: 0x01bf,
  startArrow: 0x01d0,
  endArrow: 0x01d1,
  table: 0x039f,
};
/** The flag that says "filled" is stated, and that flag itself. */
const FILLED = { stated: 0x100000, on: 0x10 };
const FROM_SCHEME = 0x08;
const CONNECTOR_RULE = 0xf012;
/** The kinds of shape that are a line, or a straight, bent or curved connector. */
const LINE_KINDS = [20, 32, 33, 34, 35, 36, 37, 38, 39, 40];
const FLIPS = { across: 0x40, down: 0x80 };
/** In 65,536ths of a degree. */
const RIGHT_ANGLE = 90 << 16;
/** The other ends of a line are a diamond and a dot. */
const ARROWS = [1, 2, 5];

export interface PptShape {
  record: OfficeRecord;
  place?: Place;
  /** A table is a group of boxes, and only their places tell its rows and columns. */
  cells?: PptShape[];
}

/** A page's shapes, from back to front. */
export function shapesOf(page: OfficeRecord | undefined): PptShape[] {
  const [drawing] = findRecords(page ? [page] : [], ART.drawing);
  return membersOf(childOf(drawing, ART.group), (place) => place);
}

/** Gives a shape's id and, if it is a line, its ends. A rule names the shapes that it is glued to, and then the line. */
export function connectorsOf(
  page: OfficeRecord,
): (shape: PptShape) => Pick<Shape, "id" | "connector"> {
  const rules = new Map(
    findRecords([page], CONNECTOR_RULE).map(({ body }) => [body.readUInt32LE(12), body]),
  );
  return ({ record, place }) => {
    const identity = childOf(record, ART.identity);
    const [id, flags = 0] = [0, 4].map((offset) => identity?.body.readUInt32LE(offset));
    const rule = rules.get(id ?? 0);
    if (!rule && !LINE_KINDS.includes(identity?.instance ?? 0)) return { id };
    const properties = propertiesOf(record);
    const points = lineEnds(place, {
      flipsAcross: (flags & FLIPS.across) > 0,
      flipsDown: (flags & FLIPS.down) > 0,
      rightAngles: (Number(properties.get(PROPERTY.rotation)) | 0) / RIGHT_ANGLE,
    });
    const end = (index: number, arrow: number) => ({
      id: rule?.readUInt32LE(4 + 4 * index) || undefined,
      point: points[index],
      hasArrow: ARROWS.includes(Number(properties.get(arrow))),
    });
    return { connector: [end(0, PROPERTY.startArrow), end(1, PROPERTY.endArrow)] };
  };
}

export function backgroundShapeOf(page: OfficeRecord | undefined): OfficeRecord | undefined {
  return childOf(findRecords(page ? [page] : [], ART.drawing)[0], ART.shape);
}

/** A group's first shape is the group itself. */
function membersOf(group: OfficeRecord | undefined, toSlide: (place: Place) => Place): PptShape[] {
  return childrenOf(group)
    .slice(1)
    .flatMap((member): PptShape[] => {
      const record = member.type === ART.group ? childOf(member, ART.shape) : member;
      if (!record) return [];
      const own = placeOf(childOf(record, ART.placeInGroup) ?? childOf(record, ART.place));
      const place = own && toSlide(own);
      if (record === member) return [{ record, place }];
      const space = placeOf(childOf(record, ART.groupSpace));
      const members = membersOf(member, (inner) =>
        toSlide(own && space ? scaled(inner, space, own) : inner),
      );
      return propertiesOf(record).get(PROPERTY.table)
        ? [{ record, place, cells: members }]
        : members;
    });
}

function placeOf(record: OfficeRecord | undefined): Place | undefined {
  if (!record) return undefined;
  const bytes = record.body.length < 16 ? 2 : 4;
  const [first = 0, second = 0, right = 0, bottom = 0] = [0, 1, 2, 3].map(
    (index) => record.body.readIntLE(bytes * index, bytes) / UNITS_PER_POINT,
  );
  const [x, y] = record.type === ART.place ? [second, first] : [first, second];
  return { x, y, width: right - x, height: bottom - y };
}

/** A colour of three bytes, or the one of a scheme. */
export function colorOf(
  value: number,
  scheme: Buffer | undefined,
  index: number | undefined,
): string {
  const bytes = Buffer.of(value, value >> 8, value >> 16);
  const color = index === undefined ? bytes : scheme?.subarray(4 * index, 4 * index + 3);
  return color?.toString("hex").toUpperCase() || UNKNOWN_PAINT;
}

/** What a shape paints over its place, if anything. */
export function paintOf(
  shape: OfficeRecord | undefined,
  scheme: Buffer | undefined,
): string | undefined {
  const properties = propertiesOf(shape);
  const value = (name: keyof typeof PROPERTY): number =>
    Number(properties.get(PROPERTY[name]) ?? 0);
  if (!shape || value("image") || value("table")) return UNKNOWN_PAINT;
  if (value("fillFlags") & FILLED.stated && !(value("fillFlags") & FILLED.on)) return undefined;
  const color = value("fillColor");
  const kind = color >>> 24;
  if (
    value("fillKind") ||
    properties.has(PROPERTY.opacity) ||
    (kind & ~0x06 && kind !== FROM_SCHEME)
  )
    return UNKNOWN_PAINT;
  // A shape that states nothing may take its fill from the master.
  if (!properties.has(PROPERTY.fillColor))
    return value("fillFlags") & FILLED.on ? WHITE : UNKNOWN_PAINT;
  return colorOf(color, scheme, kind === FROM_SCHEME ? color & 0xff : undefined);
}
