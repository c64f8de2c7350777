import { type Area, scaleArea } from "../../formats/image/area.ts";
import type { GrayImage } from "../../formats/image/gray-image.ts";
import { type Box, heightOf, widthOf } from "../../layout/box.ts";
import { findFrames } from "../../layout/tables/find-frames.ts";
import { joinRules } from "../../layout/tables/join-rules.ts";
import { count } from "../../sequences.ts";
import { BODY_POINTS } from "../to-spans.ts";

/** In pixels: the distance across which a soft edge makes its whole step. */
const ACROSS = 2;
/** A pale grid line differs from its ground by more; JPEG's blocks, by less. */
const LEAST_STEP = 12;
/** Where two rules cross, neither has an edge. */
const LONGEST_BREAK = 6;
/** The share of a table that a rule crosses beside merged cells, and without them. */
const SPAN = { part: 0.3, whole: 0.85 };
const RULES_OF_TWO_ROWS = 3;

type Run = [line: number, from: number, to: number];

/** Straight edges along `lines` rows or columns of `length` pixels. */
function findRuns(
  pixels: Buffer,
  [lines, lineStep]: [number, number],
  [length, step]: [number, number],
  shortest: number,
): Run[] {
  const runs: Run[] = [];
  for (let line = 0; line < lines - ACROSS; line++) {
    let from = 0;
    let to = 0;
    for (let at = 0, index = line * lineStep; at <= length + LONGEST_BREAK; at++, index += step) {
      const isEdge =
        at < length &&
        Math.abs((pixels[index] as number) - (pixels[index + ACROSS * lineStep] as number)) >=
          LEAST_STEP;
      if (isEdge) {
        if (from === to) from = at;
        to = at + 1;
      } else if (at - to >= LONGEST_BREAK && to > from) {
        if (to - from >= shortest) runs.push([line + ACROSS / 2, from, to]);
        from = to;
      }
    }
  }
  return runs;
}

/** The level and upright lines of an image without text, and the edges of its fills. */
export function findRules({ width, height, pixels }: GrayImage, shortest: number): Area[] {
  const level = findRuns(pixels, [height, width], [width, 1], shortest);
  const upright = findRuns(pixels, [width, 1], [height, width], shortest);
  return [
    ...level.map(([y, left, right]) => ({ left, right, top: y, bottom: y })),
    ...upright.map(([x, top, bottom]) => ({ top, bottom, left: x, right: x })),
  ];
}

/** The rules of grids, and long level ones. A picture has many other edges, which make false cells. */
export function rulesOfTables(edges: Box[], textSize: number): Box[] {
  const scale = BODY_POINTS / textSize;
  const rules = joinRules(edges.map((edge) => scaleArea(edge, scale)));
  const frames = findFrames(rules);
  const grids = frames.flatMap((frame) => {
    const level = frame.level.filter((rule) => widthOf(rule) > SPAN.part * widthOf(frame));
    const upright = frame.upright.filter((rule) => heightOf(rule) > SPAN.part * heightOf(frame));
    const across = count(level, (rule) => widthOf(rule) > SPAN.whole * widthOf(frame));
    return across >= RULES_OF_TWO_ROWS ? [...level, ...upright] : [];
  });
  const framed = new Set(frames.flatMap(({ level }) => level));
  const lone = rules.level.filter((rule) => !framed.has(rule));
  return [...grids, ...lone].map((rule) => scaleArea(rule, 1 / scale));
}
