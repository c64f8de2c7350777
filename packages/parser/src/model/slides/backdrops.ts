import type { Place } from "./reading-order.ts";

/** The paint of a picture, a gradient or anything else that is not one known colour. */
export const UNKNOWN_PAINT = "unknown";
/** Of a slide's width and height. A picture that covers as much is its background. */
const LEAST_BACKGROUND_SHARE = 0.9;

export interface Painted {
  place?: Place;
  paint: string;
}

/** The one colour behind a place, given what is painted before it, or else `UNKNOWN_PAINT`. */
export function paintBehind(
  place: Place | undefined,
  painted: readonly Painted[],
  background: string,
): string {
  const paints = new Set<string>();
  const isCovered = painted.findLast(({ place: below, paint }) => {
    if (place && below && !overlaps(place, below)) return false;
    paints.add(paint);
    return place && below && contains(below, place);
  });
  if (!isCovered) paints.add(background);
  return (paints.size === 1 && [...paints][0]) || UNKNOWN_PAINT;
}

export function overlaps(one: Place, other: Place): boolean {
  return (
    one.x <= other.x + other.width &&
    other.x <= one.x + one.width &&
    one.y <= other.y + other.height &&
    other.y <= one.y + one.height
  );
}

function contains(outer: Place, inner: Place): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.width >= inner.x + inner.width &&
    outer.y + outer.height >= inner.y + inner.height
  );
}

/** What a picture block says of its size. */
export function pictureSize(
  place: Place | undefined,
  slide: Place | undefined,
): { width?: number; height?: number; fillsPage?: boolean } {
  if (!place) return {};
  const { width, height } = place;
  const share = slide ? Math.min(width / slide.width, height / slide.height) : 0;
  return { width, height, fillsPage: share >= LEAST_BACKGROUND_SHARE };
}
