import { type Box, boundsOf, overlapX, overlapY } from "../../layout/box.ts";
import { gather, groupBy } from "../../sequences.ts";
import type { PaintedImage, PaintedShape } from "./painted-page.ts";

/** In points. The strips that one image was cut into lie no further apart. */
export const SEAM = 1;
/** So many things that stand apart are a texture. They become one, which bounds the work. */
const MOST_PIECES = 400;

/** What a person would take for one thing: images, or shapes, or both. */
export interface Piece extends Box {
  images: PaintedImage[];
  shapes: PaintedShape[];
}

export function pieceOf(box: Box, images: PaintedImage[], shapes: PaintedShape[]): Piece {
  const { left, top, right, bottom } = box;
  return { left, top, right, bottom, images, shapes };
}

function merge(one: Piece, other: Piece): Piece {
  const countOf = ({ images, shapes }: Piece): number => images.length + shapes.length;
  const [larger, smaller] = countOf(one) < countOf(other) ? [other, one] : [one, other];
  for (const image of smaller.images) larger.images.push(image);
  for (const shape of smaller.shapes) larger.shapes.push(shape);
  return Object.assign(larger, boundsOf([one, other]));
}

/** Merges pieces, in place, until no two are within `gap` of each other. */
export function joinPieces(pieces: Piece[], gap: number): Piece[] {
  const joined: Piece[] = [];
  for (let piece of pieces) {
    const isNear = (other: Box): boolean =>
      joined.length > MOST_PIECES ||
      (overlapX(piece, other) >= -gap && overlapY(piece, other) >= -gap);
    for (let at = joined.findIndex(isNear); at >= 0; at = joined.findIndex(isNear)) {
      piece = merge(joined.splice(at, 1)[0] as Piece, piece);
    }
    joined.push(piece);
  }
  return joined;
}

/** Printer drivers cut an image into strips or tiles, which meet along a whole side. */
export function joinTiles(images: PaintedImage[]): Piece[] {
  const joinAlike = (pieces: Piece[], from: keyof Box, to: keyof Box): Piece[] => {
    const alike = groupBy(pieces, (piece) => `${Math.round(piece[from])} ${Math.round(piece[to])}`);
    return gather([...alike.values()], (tiles) => joinPieces(tiles, SEAM));
  };
  const tiles = images.map((image) => pieceOf(image, [image], []));
  return joinAlike(joinAlike(tiles, "left", "right"), "top", "bottom");
}
