import type { VectorGraphics, VectorLine, VectorShape } from "@llamaindex/liteparse";
import {
  type Box,
  boundsOf,
  boxOf,
  centreX,
  centreY,
  heightOf,
  widthOf,
} from "../../../layout/box.ts";
import { gather, groupBy } from "../../../layout/sequences.ts";

/** A filled rectangle no thicker than this is a line. */
const THICKEST_RULE = 3.5;
/** More shaded areas of one colour than this are a picture, not a table's cells. */
const MOST_SHADES = 1500;
const SLACK = 0.6;
const WHITE = "ffffffff";

const isClear = (colour?: string): boolean => colour?.startsWith("00") === true;

const isThick = ({ bbox }: VectorShape): boolean =>
  bbox.width > THICKEST_RULE && bbox.height > THICKEST_RULE;

function surrounds(outer: Box, inner: Box): boolean {
  return (
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK
  );
}

function lineBox({ x1, y1, x2, y2 }: VectorLine): Box {
  const [left, right] = x1 < x2 ? [x1, x2] : [x2, x1];
  const [top, bottom] = y1 < y2 ? [y1, y2] : [y2, y1];
  return { left, top, right, bottom };
}

function middleLine(bar: Box): Box {
  return widthOf(bar) > heightOf(bar)
    ? { ...bar, top: centreY(bar), bottom: centreY(bar) }
    : { ...bar, left: centreX(bar), right: centreX(bar) };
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
    else if (!areas.some((area) => surrounds(area, shade))) areas.push(shade);
  }
  return areas;
}

/** One filled path may hold many thin bars; each shows as two close edges of equal length. */
function barsAmong(edges: Box[]): Box[] {
  const byExtent = groupBy(edges, (edge) =>
    widthOf(edge) > heightOf(edge)
      ? `level ${Math.round(edge.left)} ${Math.round(edge.right)}`
      : `upright ${Math.round(edge.top)} ${Math.round(edge.bottom)}`,
  );
  return gather([...byExtent.values()], (parallel) => {
    const offset = (edge: Box): number => edge.left + edge.top;
    const sorted = parallel.sort((one, other) => offset(one) - offset(other));
    return sorted.filter((edge, index) => {
      const distance = offset(sorted[index + 1] ?? edge) - offset(edge);
      return distance > 0.2 && distance <= THICKEST_RULE;
    });
  });
}

/** The lines that a reader sees: strokes, thin bars, and the edges of shaded areas. */
export function toRules({ lines, shapes }: VectorGraphics): Box[] {
  const fills = shapes.filter(
    (shape) => shape.fill && !shape.hasCurve && !isClear(shape.fillColor),
  );
  const shadesByColour = groupBy(fills.filter(isThick), (shape) => shape.fillColor);
  shadesByColour.delete(WHITE);
  const shows = (colour?: string): boolean =>
    !isClear(colour) && (colour !== WHITE || shadesByColour.size > 0);
  const strokes = lines.filter((line) => line.stroke && shows(line.strokeColor)).map(lineBox);
  const bars = fills
    .filter((shape) => !isThick(shape) && shows(shape.fillColor))
    .map((shape) => middleLine(boxOf(shape.bbox)));
  const outlines = lines.filter((line) => !line.stroke && shadesByColour.has(line.fillColor));
  const shadeEdges = gather(
    [...shadesByColour.values()].filter((shades) => shades.length <= MOST_SHADES),
    (shades) => gather(wholeAreas(shades.map((shade) => boxOf(shade.bbox))), edgesOf),
  );
  return [...strokes, ...bars, ...barsAmong(outlines.map(lineBox)), ...shadeEdges];
}

/** Shapes that no table is drawn with. */
export function toDrawings({ shapes }: VectorGraphics): Box[] {
  return shapes.filter((shape) => shape.hasCurve).map((shape) => boxOf(shape.bbox));
}
