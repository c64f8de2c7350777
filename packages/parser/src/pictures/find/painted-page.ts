import { type Box, heightOf, overlapX, overlapY, widthOf } from "../../layout/box.ts";
import type { Span } from "../../layout/page-content.ts";
import { sum } from "../../sequences.ts";

export interface PaintedImage extends Box {
  /** Equal for every use of one image. */
  id?: string;
  /** Where all of it would lie, if nothing clipped it. */
  whole?: Box;
  pixelWidth: number;
  pixelHeight: number;
  alternativeText?: string;
}

export interface PaintedShape extends Box {
  /** 0xRRGGBB, negative if it is not known, or undefined if it is not painted. */
  fill: number | undefined;
  stroke: number | undefined;
  hasCurve: boolean;
  /** Whether one of its straight edges is neither level nor upright. */
  isSlanted: boolean;
  /** Its level and upright edges, if it is stroked. */
  lines: Box[];
}

/** All that a page shows, once it is turned back by `turn` degrees. */
export interface PaintedPage {
  width: number;
  height: number;
  turn: number;
  images: PaintedImage[];
  shapes: PaintedShape[];
  spans: Span[];
}

/** The share of a page that a background covers. */
const FULL_SHARE = 0.8;

export const sizeOf = (box: Box) => ({ width: widthOf(box), height: heightOf(box) });
export const pixelsOf = (image: PaintedImage): number => image.pixelWidth * image.pixelHeight;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

export function fillsPage(box: Box, page: PaintedPage): boolean {
  return areaOf(box) >= FULL_SHARE * page.width * page.height;
}

export function sharedArea(one: Box, other: Box): number {
  return Math.max(0, overlapX(one, other)) * Math.max(0, overlapY(one, other));
}

/** The share of a box that text covers. */
export function textShareOf(box: Box, spans: Box[]): number {
  return sum(spans, (span) => sharedArea(box, span)) / areaOf(box);
}
