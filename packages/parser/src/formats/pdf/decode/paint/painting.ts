// What a page's content paints, in points from the top left corner of the page as it is shown.
import type { Box } from "../../../../layout/box.ts";
import type { Font } from "../fonts/font.ts";
import type { Colour } from "./colours.ts";
import type { Matrix } from "./matrix.ts";

/** How some glyphs are painted. Those that follow each other share one. */
export interface Ink {
  font: Font;
  size: number;
  /** Degrees clockwise by which the baseline is turned. */
  angle: number;
  /** Undefined if the glyphs leave no mark. */
  colour: Colour | undefined;
  /** Whether the outline is drawn as well, which is how bold type is faked. */
  isOutlined: boolean;
  clip: Box;
  /** The id that ties it to the tag tree. */
  contentId: number | undefined;
  /** How many shapes and images were painted before it. */
  order: number;
}

/** Its place is measured along and across its own baseline: for level text, on the page. */
export interface Glyph {
  text: string;
  x: number;
  y: number;
  width: number;
  ink: Ink;
}

export interface Point {
  x: number;
  y: number;
}

export interface SmallOutline extends Box {
  points: Point[];
}

export interface Shape extends Box {
  fill: Colour | undefined;
  stroke: Colour | undefined;
  strokeWidth: number;
  hasCurve: boolean;
  /** Whether one of its straight edges is neither level nor upright. */
  isSlanted: boolean;
  /** Whether it is known to cover its whole box, so that nothing shows through. */
  isSolid: boolean;
  /** Its level and upright edges, if it is stroked. */
  lines: Box[];
  /** Those of its parts that are as small and simple as a tick. */
  outlines?: SmallOutline[];
  order: number;
}

export interface PlacedImage extends Box {
  /** Equal for equal images. One within the page's content has none. */
  id?: string;
  /** Where all of it would lie, if nothing clipped it. */
  whole: Box;
  pixelWidth: number;
  pixelHeight: number;
  contentId?: number;
  alternativeText?: string;
}

/** The visible part of a page, and the way from the PDF's coordinates to it. */
export interface View {
  width: number;
  height: number;
  matrix: Matrix;
}

export interface Painting extends View {
  glyphs: Glyph[];
  shapes: Shape[];
  images: PlacedImage[];
}
