import {
  type Box,
  centreY,
  heightOf,
  holdsCentre,
  overlapX,
  overlapY,
  widthOf,
} from "../../../../layout/box.ts";
import { blendsIn, isTooSmallToSee } from "../../../../model/visibility.ts";
import { count } from "../../../../sequences.ts";
import { toBands } from "../bands.ts";
import { type Colour, hexOf, WHITE } from "../paint/colours.ts";
import { surrounds, touches } from "../paint/matrix.ts";
import type { Painting, Shape } from "../paint/painting.ts";
import { widened } from "../paint/path.ts";
import type { Run } from "./runs.ts";

/** In points: a thinner shape is a rule, which neither hides text nor stands behind it. */
const THINNEST_BACKDROP = 2;
/** Where more of the text than this has no paint, it is the transcript of a picture. */
const SCAN_SHARE = 0.5;
/** In font sizes. A table that is a little too wide for the paper keeps its last column. */
const LONGEST_OVERFLOW = 6;

const looksAlike = (one: Colour, other: Colour | undefined): boolean =>
  one === other ? one >= 0 : blendsIn(hexOf(one), hexOf(other));

/** The part of a run's box that its letters fill for certain. */
function bodyOf({ left, top, right, bottom, ink }: Run): Box {
  const inset = ink.size / 4;
  return {
    left: left + inset / 2,
    top: top + inset,
    right: right - inset / 2,
    bottom: bottom - inset,
  };
}

/** Whether all that may lie behind the run has its colour. */
function matchesBackdrop(run: Run, body: Box, colour: Colour, shapes: readonly Shape[]): boolean {
  for (let at = shapes.length - 1; at >= 0; at--) {
    const shape = shapes[at] as Shape;
    if (!touches(shape, body)) continue;
    const isBroad = shape.stroke !== undefined && shape.strokeWidth > THINNEST_BACKDROP;
    if (isBroad && !looksAlike(colour, shape.stroke)) return false;
    if (shape.fill === undefined) continue;
    if (!looksAlike(colour, shape.fill)) return false;
    if (shape.isSolid && shape.order < run.ink.order && surrounds(shape, body)) return true;
  }
  // Nearly all text is black.
  return colour !== 0 && looksAlike(colour, WHITE);
}

/**
 * Marks what a person does not see: text without paint, in the colour of its backdrop, under an
 * opaque box, clipped away, or tiny. In doubt, text is visible.
 */
export function markHidden(runs: Run[], { shapes, images, height }: Painting): void {
  const backdrops = shapes
    .map((shape) =>
      shape.strokeWidth > THINNEST_BACKDROP && shape.stroke !== undefined
        ? { ...shape, ...widened(shape, shape.strokeWidth / 2) }
        : shape,
    )
    .filter((shape) =>
      shape.fill === undefined
        ? shape.strokeWidth > THINNEST_BACKDROP
        : Math.min(widthOf(shape), heightOf(shape)) > THINNEST_BACKDROP || shape.hasCurve,
    );
  const backdropsAt = toBands(backdrops, height);
  const imagesAt = toBands(images, height);
  const isMiniature = count(runs, ({ ink }) => isTooSmallToSee(ink.size)) > runs.length / 2;
  const isScan =
    count(runs, ({ ink }) => ink.colour === undefined) > runs.length * SCAN_SHARE &&
    (images.length > 0 || shapes.some((shape) => shape.hasCurve));

  function isHidden(run: Run): boolean {
    const { colour, clip, size, order } = run.ink;
    if (overlapX(run, clip) < -LONGEST_OVERFLOW * size || overlapY(run, clip) < 0) return true;
    if (isTooSmallToSee(size) && !isMiniature && colour !== undefined) return true;
    const body = bodyOf(run);
    const near = backdropsAt(centreY(run));
    // Scanning programs put the words that they read over the picture, or under it.
    if (imagesAt(centreY(run)).some((image) => touches(image, body))) return false;
    // Drawing programs do the same for letters that they turn to outlines.
    if (colour === undefined) {
      const isOutline = (shape: Shape): boolean =>
        holdsCentre(run, shape) && heightOf(shape) > size / 3 && surrounds(run, shape, size / 2);
      // Browsers do so for letters that they cut out of a gradient.
      const isGradient = (shape: Shape): boolean => (shape.fill ?? 0) < 0 && touches(shape, body);
      return !isScan && !near.some(isOutline) && !near.some(isGradient);
    }
    const isCovered = near.some(
      (shape) => shape.order >= order && shape.isSolid && surrounds(shape, body),
    );
    return isCovered || matchesBackdrop(run, body, colour, near);
  }

  for (const run of runs) run.hidden = isHidden(run);
}
