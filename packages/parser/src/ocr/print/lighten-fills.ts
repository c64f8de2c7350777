import type { Area } from "../../formats/image/area.ts";
import {
  type GrayImage,
  shadeAt,
  shadesWithin,
  WHITE,
  widen,
} from "../../formats/image/gray-image.ts";
import { heightOf, holdsCentre, widthOf } from "../../layout/box.ts";
import type { Rule } from "../../layout/page-content.ts";
import { alongRows, findRuns } from "./erase-rules.ts";

/** In letters. A fill's plain rows above and below its text are no further apart than `text`. */
const SIZE = { narrowest: 4, lowest: 1.4, text: 4, slack: 0.5 };
/** A fill is darker than this, and its shade varies by less. */
const SHADE = { palest: 225, spread: 30 };
const LEAST_CONTRAST = 50;

/** Evenly shaded rectangles, such as a table's header row. */
function findFills(image: GrayImage, letterSize: number): Area[] {
  const fills: Area[] = [];
  let open: Area[] = [];
  const isShaded = (area: Area): boolean => shadeAt(shadesWithin(image, area), 0.55) < SHADE.palest;
  const runs = findRuns(image.pixels, alongRows(image), SHADE.palest, SIZE.narrowest * letterSize);
  for (const { line, from, to } of runs) {
    open = open.filter(({ bottom }) => line - bottom <= SIZE.text * letterSize);
    const fill = open.findLast(
      ({ left, right }) =>
        Math.max(Math.abs(left - from), Math.abs(right - to)) < SIZE.slack * letterSize,
    );
    if (fill && (fill.bottom === line || isShaded({ ...fill, top: fill.bottom, bottom: line }))) {
      fill.bottom = line + 1;
    } else {
      const started = { left: from, top: line, right: to, bottom: line + 1 };
      fills.push(started);
      open.push(started);
    }
  }
  const tall = fills.filter((fill) => heightOf(fill) >= SIZE.lowest * letterSize);
  // The ground between a fill's words is a part of it, and must not be inverted again.
  const holds = (outer: Area, inner: Area): boolean =>
    holdsCentre(outer, inner) &&
    widthOf(outer) * heightOf(outer) > widthOf(inner) * heightOf(inner);
  return tall.filter((fill) => !tall.some((other) => holds(other, fill)));
}

/** Makes the text on fills dark on white, in place, and gives their edges. */
export function lightenFills(image: GrayImage, letterSize: number): Rule[] {
  return findFills(image, letterSize).flatMap((fill) => {
    const shades = shadesWithin(image, widen(fill, -3, image));
    const [darkest, low, ground, high, lightest] = [0.002, 0.3, 0.5, 0.7, 0.998].map((share) =>
      shadeAt(shades, share),
    ) as [number, number, number, number, number];
    const ink = ground - darkest > lightest - ground ? darkest : lightest;
    if (high - low > SHADE.spread || Math.abs(ink - ground) < LEAST_CONTRAST) return [];
    const outer = widen(fill, 2, image);
    const inner = widen(fill, -3, image);
    for (let y = outer.top; y < outer.bottom; y++) {
      for (let x = outer.left; x < outer.right; x++) {
        const index = y * image.width + x;
        const isEdge = y < inner.top || y >= inner.bottom || x < inner.left || x >= inner.right;
        const share = isEdge ? 1 : ((image.pixels[index] as number) - ink) / (ground - ink);
        image.pixels[index] = WHITE * Math.min(1, Math.max(0, share));
      }
    }
    const { left, top, right, bottom } = fill;
    const edges = [{ bottom: top }, { top: bottom }, { right: left }, { left: right }];
    return edges.map((edge) => ({ ...fill, ...edge, isShade: true }));
  });
}
