// When text that no switch hides is still not seen. Colours are `RRGGBB`, with or without `#`.

export const WHITE = "FFFFFF";
/** Of 255, in each channel. Separates text that vanishes from the palest that a person can read. */
const LEAST_VISIBLE_DIFFERENCE = 12;
/** In points. Separates text that looks like a speck or a line from small print. */
const SMALLEST_LEGIBLE_SIZE = 2;
const COLOR = /^#?([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i;

/** False if either is unknown or no plain colour, as a picture or a gradient is not. */
export function blendsIn(color: string | undefined, backdrop: string | undefined): boolean {
  const one = color && COLOR.exec(color);
  const other = backdrop && COLOR.exec(backdrop);
  if (!one || !other) return false;
  return [1, 2, 3].every(
    (channel) =>
      Math.abs(Number(`0x${one[channel]}`) - Number(`0x${other[channel]}`)) <
      LEAST_VISIBLE_DIFFERENCE,
  );
}

export function isTooSmallToSee(points: number | undefined): boolean {
  return points !== undefined && points > 0 && points < SMALLEST_LEGIBLE_SIZE;
}
