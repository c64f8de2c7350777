import { type Box, byLeft, heightOf, widthOf } from "../../layout/box.ts";
import { gather, groupBy, runsOf } from "../../sequences.ts";
import { type PaintedShape, textShareOf } from "./painted-page.ts";

/** The share of a chart's bars that differ in their ends. A table's cells repeat theirs. */
const DISTINCT_SHARE = 0.6;
const LEAST_BARS = 3;
/** In thicknesses of a bar. */
const WIDEST_PITCH = 5;
/** In points. A cell's border may lie between its shading and its neighbour's. */
const SEAM = 1.5;
/** Fills that text covers to this share are highlights, or the shading of lines. */
const MOST_TEXT = 0.55;
/** Enough bars to judge all of them by. */
const SAMPLE = 12;

/** A fill, seen so that its length is level. */
interface Bar extends Box {
  shape: PaintedShape;
}

const level = (shape: PaintedShape): Bar => {
  const { left, top, right, bottom } = shape;
  return { left, top, right, bottom, shape };
};

const upright = (shape: PaintedShape): Bar => {
  const { left, top, right, bottom } = shape;
  return { left: top, top: left, right: bottom, bottom: right, shape };
};

/** A row's cells of one shade, unlike the parts of a stacked bar, are one stripe. */
function stripesOf(row: Bar[]): Bar[][] {
  return runsOf(
    row.sort(byLeft),
    (previous, bar) => bar.shape.fill === previous.shape.fill && bar.left - previous.right < SEAM,
  );
}

function chartedOf(alike: Bar[], text: Box[]): Bar[] {
  if (alike.length < LEAST_BARS) return [];
  const rows = groupBy(alike, ({ top }) => Math.round(top));
  const stripes = gather([...rows.values()], stripesOf);
  const bars = gather(stripes, (stripe) => (stripe.length === 1 ? stripe : []));
  const distinct = (keyOf: (bar: Bar) => unknown): number => new Set(bars.map(keyOf)).size;
  const ends = distinct(({ left, right }) => `${Math.round(left)} ${Math.round(right)}`);
  if (ends < DISTINCT_SHARE * stripes.length) return [];
  if (distinct((bar) => Math.round(widthOf(bar) / 2)) < LEAST_BARS) return [];
  const tops = bars.map(({ top }) => Math.round(top)).sort((one, other) => one - other);
  const pitches = tops.map((top, index) => top - (tops[index - 1] ?? top));
  const thickness = heightOf(bars[0] as Bar);
  if (!pitches.some((pitch) => pitch > thickness - SEAM && pitch < WIDEST_PITCH * thickness))
    return [];
  const sample = bars.slice(0, SAMPLE);
  const covered = sample.filter(({ shape }) => textShareOf(shape, text) > MOST_TEXT);
  return covered.length < sample.length / 2 ? bars : [];
}

/** Of some filled rectangles, those that are a chart's bars: alike in thickness, not in length. */
export function findBars(fills: PaintedShape[], text: Box[]): Set<PaintedShape> {
  const groups = gather([level, upright], (view) => [
    ...groupBy(fills.map(view), (bar) => Math.round(heightOf(bar))).values(),
  ]);
  return new Set(gather(groups, (alike) => chartedOf(alike, text)).map(({ shape }) => shape));
}
