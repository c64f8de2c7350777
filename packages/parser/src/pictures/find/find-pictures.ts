import { type Box, boundsOf, centreY, holdsCentre } from "../../layout/box.ts";
import type { PictureArea, Span } from "../../layout/page-content.ts";
import type { PlaceOnPage } from "../../model/blocks.ts";
import { hasSizeOfLogo, isOrnament } from "../../model/pictures/decoration.ts";
import type { ParseOptions } from "../../reading.ts";
import { groupBy, sum } from "../../sequences.ts";
import { findFigures } from "./find-figures.ts";
import { joinPieces, joinTiles, type Piece, pieceOf, SEAM } from "./join-pieces.ts";
import { fillsPage, type PaintedPage, pixelsOf, sizeOf, textShareOf } from "./painted-page.ts";
import { toPicture } from "./to-picture.ts";

/** An image that is only this many pixels wide or high, and is stretched, is a colour or a fade. */
const PIXELS_OF_FILL = 4;
/** The share of a page's height, at its top and its foot, where logos and stamps stand. */
const MARGIN = 0.1;
/** More text on an image than a title or some labels makes it that text's background. */
const MOST_TEXT = { characters: 150, share: 0.2 };

function isFill({ images }: Piece): boolean {
  const along = (side: "pixelWidth" | "pixelHeight") => sum(images, (image) => image[side]);
  return Math.min(along("pixelWidth"), along("pixelHeight")) <= PIXELS_OF_FILL;
}

function isInMargin(box: Box, { height }: PaintedPage): boolean {
  return centreY(box) < MARGIN * height || centreY(box) > (1 - MARGIN) * height;
}

function isDecoration(box: Box, page: PaintedPage): boolean {
  return isOrnament(sizeOf(box)) || (isInMargin(box, page) && hasSizeOfLogo(sizeOf(box)));
}

function layerOf(image: Piece, page: PaintedPage, text: Span[]) {
  if (fillsPage(image, page)) {
    const body = text.filter((span) => holdsCentre(image, span) && !isInMargin(span, page));
    return sum(body, (span) => span.text.length) > MOST_TEXT.characters ? "backdrop" : "whole";
  }
  const isPanel = !isOrnament(sizeOf(image)) && textShareOf(image, text) > MOST_TEXT.share;
  return isPanel || isFill(image) ? "shading" : "placed";
}

/** Where a page has pictures and drawn figures. No image is decoded. */
export function findPictures(
  page: PaintedPage,
  { limits, pictures }: Pick<ParseOptions, "limits" | "pictures">,
): PictureArea[] {
  const text = page.spans.filter((span) => !span.hidden && !span.isDiagonal);
  const oversized = page.images.filter((image) => pixelsOf(image) > limits.imagePixels);
  const isOversized = oversized.length > 0;
  const toAreas = (pieces: Piece[], role?: PlaceOnPage["role"]): PictureArea[] =>
    pieces.map((piece) => ({
      ...boundsOf([piece]),
      picture: toPicture(piece, page, role ? [] : text, { role, isOversized }),
    }));

  const layers = groupBy(joinTiles(page.images), (image) => layerOf(image, page, text));
  const layer = (name: ReturnType<typeof layerOf>): Piece[] => layers.get(name) ?? [];
  const placed = joinPieces([...layer("placed"), ...findFigures(page, text)], SEAM);
  const whole = joinPieces(
    layer("whole").filter((image) => !isFill(image)),
    SEAM,
  );
  const areas = toAreas([...whole, ...placed.filter((piece) => !isDecoration(piece, page))]);
  // The mark of such an image is what keeps its page from being drawn.
  if (isOversized && areas.length === 0) return toAreas(joinTiles(oversized));
  if (pictures !== "attach" || text.length === 0) return areas;
  const paper = pieceOf({ left: 0, top: 0, right: page.width, bottom: page.height }, [], []);
  const backdrops = layer("backdrop").filter((image) => !isFill(image));
  return [...areas, ...toAreas(backdrops, "backdrop"), ...toAreas([paper], "paper")];
}
