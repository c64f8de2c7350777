import { createHash } from "node:crypto";
import { type Box, boundsOf, heightOf, widthOf } from "../../layout/box.ts";
import type { Picture, PlaceOnPage } from "../../model/blocks.ts";
import { best, count } from "../../sequences.ts";
import type { Piece } from "./join-pieces.ts";
import {
  areaOf,
  fillsPage,
  type PaintedPage,
  pixelsOf,
  sharedArea,
  sizeOf,
} from "./painted-page.ts";

/** So many small filled curves may be words whose letters were turned to outlines. */
const OUTLINED = { letters: 8, tallestPoints: 40 };

/** Equal where the same images show the same part of themselves, or the same shapes are drawn. */
function identityOf(piece: Piece): string | undefined {
  if (piece.images.some(({ id }) => id === undefined)) return undefined;
  const place = ({ left, top, right, bottom }: Box): number[] =>
    [left - piece.left, top - piece.top, right - piece.left, bottom - piece.top].map(Math.round);
  const parts = [
    piece.images.map((image) => [image.id, place(image.whole ?? image)]),
    piece.shapes.map(place),
  ];
  return createHash("sha256").update(String(parts)).digest("base64");
}

/** A plot's dots are as wide as they are high. Letters are not, and one path may hold a word. */
function mayHoldWords({ images, shapes }: Piece): boolean {
  const small = shapes.filter(
    (shape) =>
      shape.hasCurve && shape.fill !== undefined && heightOf(shape) < OUTLINED.tallestPoints,
  );
  return (
    images.length > 0 ||
    count(small, (shape) => Math.abs(widthOf(shape) / heightOf(shape) - 1) > 0.05) >=
      OUTLINED.letters ||
    small.some((shape) => widthOf(shape) > 2 * heightOf(shape))
  );
}

/** The block for a piece of a page, over which some of `text` may stand. */
export function toPicture(
  piece: Piece,
  page: PaintedPage,
  text: Box[],
  details: Pick<PlaceOnPage, "role" | "isOversized">,
): Picture {
  const area = boundsOf([piece]);
  const largest = best(piece.images, areaOf);
  const alternativeTexts = new Set(piece.images.flatMap((image) => image.alternativeText || []));
  return {
    kind: "picture",
    id: identityOf(piece),
    alternativeText: [...alternativeTexts].join("; "),
    ...sizeOf(area),
    // With nothing on it, it is no background, however often it recurs.
    fillsPage: fillsPage(area, page) && page.spans.length > 0,
    onPage: {
      area,
      text: text.filter((span) => sharedArea(span, area) > 0).map((span) => boundsOf([span])),
      pageWidth: page.width,
      pageHeight: page.height,
      turn: page.turn,
      density: largest && Math.sqrt(pixelsOf(largest) / areaOf(largest.whole ?? largest)),
      isWordless: !mayHoldWords(piece),
      ...details,
    },
  };
}
