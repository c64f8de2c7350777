import { asDictionary, type Dictionary, resolved, type Value } from "../file/objects.ts";
import type { Operands } from "../file/operands.ts";

/** 0xRRGGBB. One that is not worked out, such as a pattern, is negative. */
export type Colour = number;

export const WHITE: Colour = 0xffffff;
export const UNKNOWN_COLOUR: Colour = -1;

/** `direct` is grey, RGB or CMYK by the number of its parts; `tint` is an amount of some ink. */
export type ColourSpace = "direct" | "tint" | "other";

export function colourSpaceOf(name: Value, resources: Dictionary | undefined): ColourSpace {
  const space = resources?.dictionary("ColorSpace")?.get(String(name)) ?? name;
  const [family, parameters] = Array.isArray(space) ? space.map(resolved) : [space];
  if (family === "Separation" || family === "DeviceN") return "tint";
  const isLab = asDictionary(parameters)
    ?.numbers("Range")
    .some((end) => end < 0);
  return !isLab && /^(?:Device|Cal|ICC)/.test(String(family)) ? "direct" : "other";
}

const channel = (share: number): number => Math.round(255 * Math.min(1, Math.max(0, share)));
const rgb = (red: number, green: number, blue: number): Colour =>
  (channel(red) << 16) | (channel(green) << 8) | channel(blue);

export function colourOf(parts: Operands, space: ColourSpace): Colour {
  const first = parts.number(0);
  const second = parts.number(1);
  const third = parts.number(2);
  if (space === "tint" && !parts.numbers.subarray(0, parts.length).some(Boolean)) return WHITE;
  if (space !== "direct") return UNKNOWN_COLOUR - rgb(first, second, third);
  if (parts.length < 3) return rgb(first, first, first);
  if (parts.length === 3) return rgb(first, second, third);
  const light = 1 - parts.number(3);
  return rgb((1 - first) * light, (1 - second) * light, (1 - third) * light);
}

/** `RRGGBB`, or undefined for one that is not worked out. */
export function hexOf(colour: Colour | undefined): string | undefined {
  return colour === undefined || colour < 0 ? undefined : colour.toString(16).padStart(6, "0");
}
