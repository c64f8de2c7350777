import type { Picture } from "../model/blocks.ts";
import type { Box } from "./box.ts";

export interface Style {
  /** The font's height in points. */
  size: number;
  font: string;
  bold: boolean;
  italic?: boolean;
  colour: string;
  isFixedPitch?: boolean;
}

/** What a tagged PDF says of some text. */
export interface Tag {
  headingLevel?: number;
  /** `next` is the column of the next cell in the row, or of its end. */
  cell?: { table: number; row: number; column: number; next: number; isLast: boolean };
}

/** Text in one style on one line. Its box is one font size high, whatever the font claims. */
export interface Span extends Box {
  text: string;
  style: Style;
  /** Degrees by which the text is turned, as the decoder's orientation corrections count them. */
  rotation: number;
  /** Whether it runs at an angle that is far from any right one. */
  isDiagonal?: boolean;
  tag?: Tag;
  /** Whether the decoder found a space after it, however narrow. */
  endsWord?: boolean;
  /** Where its cell ends, if a wall or a clip shows that right after it. No line runs on past it. */
  cellEnd?: number;
  isFieldValue?: boolean;
  /** A line runs through it. */
  struck?: boolean;
  /** Set above or below the baseline of its neighbour, like a power or an index. */
  raised?: boolean;
  lowered?: boolean;
  /** A person who looks at the page does not see it. */
  hidden?: boolean;
  /** The icon that it stands for. */
  picture?: Picture;
  /** The span that this one was cut from or turned from. */
  source?: Span;
  /** Whether the page was mirrored, because it is read from the right. */
  mirrored?: boolean;
  /** The links that end in this text, each with the words that it covers. */
  links?: { label: string; address: string }[];
}

export interface Rule extends Box {
  /** Whether it is only the edge of a shaded area. */
  isShade?: boolean;
}

export interface Link extends Box {
  address: string;
}

export interface Field extends Box {
  /** The field's own description, for when the page prints no label. */
  label: string;
  value: string | boolean;
}

export interface Comment {
  text: string;
  author?: string;
  /** The marked lines that the comment is about. */
  marks: Box[];
}

/** Where a picture or a drawn figure stands. `picture` becomes its block, and is plain data. */
export interface PictureArea extends Box {
  picture: Picture;
}

/** One page as a decoder found it, before any layout. */
export interface PageContent {
  number: number;
  width: number;
  height: number;
  /** The degrees by which the page was turned back about its middle, to stand upright. */
  turn?: number;
  /** Its size before that, in the same units. Needed only where `turn` is no right angle. */
  shown?: { width: number; height: number };
  spans: Span[];
  /** Level and upright lines, as boxes without height or without width. */
  rules: Rule[];
  /** Curved and slanted shapes: charts, diagrams, and letters turned to outlines. */
  drawings: Box[];
  links: Link[];
  fields: Field[];
  comments: Comment[];
  pictures?: PictureArea[];
  /** Every image, however small. `id` is equal for equal ones. */
  images?: (Box & Pick<Picture, "id" | "alternativeText">)[];
}

export type PageSize = Pick<PageContent, "width" | "height" | "turn" | "shown">;

/** The share of a span's height that lies above its baseline. */
export const ASCENT = 0.8;

export function baselineOf(span: Box): number {
  return span.top + ASCENT * (span.bottom - span.top);
}

export function isInNextCell({ cellEnd }: Span, span: Span): boolean {
  return cellEnd !== undefined && span.left > cellEnd - span.style.size / 8;
}

export function emptyPage(number: number): PageContent {
  const nothing = { spans: [], rules: [], drawings: [], links: [], fields: [], comments: [] };
  return { number, width: 0, height: 0, ...nothing };
}
