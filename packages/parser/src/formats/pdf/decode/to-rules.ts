import { type Box, boundsOf, centreX, centreY, heightOf, widthOf } from "../../../layout/box.ts";
import type { Rule } from "../../../layout/page-content.ts";
import { gather, groupBy } from "../../../sequences.ts";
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

function edgesOf({ left, top, right, bottom }: Box): Rule[] {
  return [
    { left, top, right, bottom: top, isShade: true },
    { left, top: bottom, right, bottom, isShade: true },
    { left, top, right: left, bottom, isShade: true },
    { left: right, top, right, bottom, isShade: true },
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

const stripeOf = (colour: Colour | undefined, { top, bottom }: Box): string =>
  `${colour} ${Math.round(top)} ${Math.round(bottom)}`;

/** The lines that a reader sees: strokes, thin bars, and the edges of shaded areas. */
export function toRules(shapes: Shape[]): Rule[] {
  const fills = shapes.filter((shape) => shape.fill !== undefined && !shape.hasCurve);
  const shades = fills.filter((shape) => isThick(shape) && !shape.outlines?.length);
  const shadesByColour = groupBy(shades, (shape) => shape.fill);
  shadesByColour.delete(WHITE);
  // A stripe's narrow cells, and the strokes that seal its seams, have its colour and its height.
  const stripes = new Set(shades.map((shade) => stripeOf(shade.fill, shade)));
  const colours = new Set(shades.map(({ fill }) => fill));
  const shows = (colour: Colour | undefined, line: Box): boolean =>
    (colour !== WHITE || shadesByColour.size > 0) &&
    !(colours.has(colour) && stripes.has(stripeOf(colour, line)));
  const strokes = gather(shapes, ({ stroke, lines }) =>
    lines.filter((line) => shows(stroke, line)),
  );
  const bars = fills.filter((shape) => !isThick(shape) && shows(shape.fill, shape)).map(middleLine);
  const shadeEdges = gather(
    [...shadesByColour.values()].filter((alike) => alike.length <= MOST_SHADES),
    (alike) => gather(wholeAreas(alike.map(boxAround)), edgesOf),
  );
  return strokes.concat(bars, shadeEdges);
}

/** Shapes that no table is drawn with. */
export function toDrawings(shapes: Shape[]): Box[] {
  return shapes.filter((shape) => shape.hasCurve).map(boxAround);
}
