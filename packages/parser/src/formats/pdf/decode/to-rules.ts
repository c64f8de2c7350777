import { type Box, boundsOf, centreX, centreY, heightOf, widthOf } from "../../../layout/box.ts";
import type { Rule } from "../../../layout/page-content.ts";
import { gather, groupBy } from "../../../layout/sequences.ts";
import { type Colour, WHITE } from "./paint/colours.ts";
import { surrounds } from "./paint/matrix.ts";
import type { Shape } from "./paint/painting.ts";

/** A filled rectangle no thicker than this is a line. */
const THICKEST_RULE = 3.5;
/** More shaded areas of one colour than this are a picture, not a table's cells. */
const MOST_SHADES = 1500;
const SLACK = 0.6;

const isThick = (box: Box): boolean =>
  widthOf(box) > THICKEST_RULE && heightOf(box) > THICKEST_RULE;
const boxAround = ({ left, top, right, bottom }: Box): Box => ({ left, top, right, bottom });

function middleLine(bar: Box): Box {
  const { left, top, right, bottom } = bar;
  return widthOf(bar) > heightOf(bar)
    ? { left, top: centreY(bar), right, bottom: centreY(bar) }
    : { left: centreX(bar), top, right: centreX(bar), bottom };
}

function edgesOf(box: Box): Box[] {
  return [
    { ...box, bottom: box.top },
    { ...box, top: box.bottom },
    { ...box, right: box.left },
    { ...box, left: box.right },
  ];
}

/** Word processors shade a cell line by line, and again behind the text: only the whole counts. */
function wholeAreas(shades: Box[]): Box[] {
  const areas: Box[] = [];
  for (const shade of shades) {
    const last = areas.at(-1);
    const continuesLast =
      last &&
      Math.abs(last.left - shade.left) + Math.abs(last.right - shade.right) < SLACK &&
      Math.abs(last.bottom - shade.top) < 0.2;
    if (continuesLast) areas[areas.length - 1] = boundsOf([last, shade]);
    else if (!areas.some((area) => surrounds(area, shade, SLACK))) areas.push(shade);
  }
  return areas;
}

/** Thin fills, but for the narrow cells of a shaded row, which share its colour and its height. */
function barsAmong(fills: Shape[]): Shape[] {
  const rowOf = ({ fill, top, bottom }: Shape) =>
    `${fill} ${Math.round(top)} ${Math.round(bottom)}`;
  const shadedRows = new Set(fills.filter(isThick).map(rowOf));
  return fills.filter((shape) => !isThick(shape) && !shadedRows.has(rowOf(shape)));
}

/** The lines that a reader sees: strokes, thin bars, and the edges of shaded areas. */
export function toRules(shapes: Shape[]): Rule[] {
  const fills = shapes.filter((shape) => shape.fill !== undefined && !shape.hasCurve);
  const shadesByColour = groupBy(fills.filter(isThick), (shape) => shape.fill);
  shadesByColour.delete(WHITE);
  const shows = (colour: Colour | undefined): boolean =>
    colour !== WHITE || shadesByColour.size > 0;
  const strokes = gather(shapes, ({ stroke, lines }) => (shows(stroke) ? lines : []));
  const bars = barsAmong(fills)
    .filter((shape) => shows(shape.fill))
    .map(middleLine);
  const shadeEdges = gather(
    [...shadesByColour.values()].filter((shades) => shades.length <= MOST_SHADES),
    (shades) => gather(wholeAreas(shades.map(boxAround)), edgesOf),
  );
  return [...strokes, ...bars, ...shadeEdges.map((edge) => ({ ...edge, isShade: true }))];
}

/** Shapes that no table is drawn with. */
export function toDrawings(shapes: Shape[]): Box[] {
  return shapes.filter((shape) => shape.hasCurve).map(boxAround);
}
