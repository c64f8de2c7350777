import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { toPoints } from "../../../model/to-points.ts";

extend([names as unknown as Parameters<typeof extend>[0][number]]);

/** In points, as every length here is. */
export const ROOT_FONT_SIZE = 12;
export const TRANSPARENT = "transparent";

const RELATIVE = /^([-+]?[\d.]+)(r?em|ex|ch)?$/;

/** Undefined for a percentage, a keyword or a calculation. Old pages leave out `px`. */
export function lengthOf(value: string | undefined, fontSize: number): number | undefined {
  if (value === undefined) return undefined;
  const [, amount, unit] = RELATIVE.exec(value) ?? [];
  if (amount === undefined) return toPoints(value);
  if (unit === undefined) return toPoints(`${amount}px`);
  if (unit === "rem") return Number(amount) * ROOT_FONT_SIZE;
  return Number(amount) * (unit === "em" ? fontSize : fontSize / 2);
}

/** The same, where a percentage is one of the font's size. */
export function fontLengthOf(value: string | undefined, fontSize: number): number | undefined {
  return value?.endsWith("%")
    ? (Number.parseFloat(value) / 100) * fontSize
    : lengthOf(value, fontSize);
}

/** `#rrggbb` or `TRANSPARENT`. Undefined for a colour that is not known, or lets others through. */
export function colorOf(value: string): string | undefined {
  const color = colord(/^[\da-f]{6}$/.test(value) ? `#${value}` : value);
  if (!color.isValid()) return undefined;
  if (color.alpha() === 0) return TRANSPARENT;
  return color.alpha() === 1 ? color.toHex() : undefined;
}
