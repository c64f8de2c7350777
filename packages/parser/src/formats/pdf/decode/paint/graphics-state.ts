import type { Box } from "../../../../layout/box.ts";
import { asDictionary, asNumber, type Dictionary } from "../file/objects.ts";
import type { Font } from "../fonts/font.ts";
import { loadFont } from "../fonts/load-font.ts";
import { type Colour, type ColourSpace, UNKNOWN_COLOUR } from "./colours.ts";
import type { Matrix } from "./matrix.ts";
import type { View } from "./painting.ts";

/** Paint that is less opaque than this leaves no mark that a person could read. */
const LEAST_OPACITY = 0.02;
/** From this mode of text on, the glyphs clip, and whatever is painted next fills them. */
export const FIRST_CLIPPING_MODE = 4;

/** What `q` saves and `Q` restores. */
export interface GraphicsState {
  matrix: Matrix;
  /** The box around the area that can be painted, and whether that area is all of the box. */
  clip: Box;
  isClipExact: boolean;
  fill: Colour;
  stroke: Colour;
  fillSpace: ColourSpace;
  strokeSpace: ColourSpace;
  fillOpacity: number;
  strokeOpacity: number;
  /** That of the transparency groups around it. */
  groupOpacity: number;
  /** Whether a blend mode, a mask or overprinting lets what lies beneath show. */
  blends: boolean;
  isMasked: boolean;
  overprints: boolean;
  groupBlends: boolean;
  lineWidth: number;
  font: Font | undefined;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  textMode: number;
}

export function initialState({ matrix, width, height }: View): GraphicsState {
  return {
    matrix,
    clip: { left: 0, top: 0, right: width, bottom: height },
    isClipExact: true,
    fill: 0,
    stroke: 0,
    fillSpace: "direct",
    strokeSpace: "direct",
    fillOpacity: 1,
    strokeOpacity: 1,
    groupOpacity: 1,
    blends: false,
    isMasked: false,
    overprints: false,
    groupBlends: false,
    lineWidth: 1,
    font: undefined,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    horizontalScale: 1,
    leading: 0,
    rise: 0,
    textMode: 0,
  };
}

/** The `gs` operator. */
export function applyParameters(state: GraphicsState, parameters: Dictionary): void {
  state.fillOpacity = parameters.number("ca") ?? state.fillOpacity;
  state.strokeOpacity = parameters.number("CA") ?? state.strokeOpacity;
  state.lineWidth = parameters.number("LW") ?? state.lineWidth;
  const [blend] = parameters.list("BM");
  if (blend) state.blends = blend !== "Normal" && blend !== "Compatible";
  if (parameters.entries.has("SMask")) state.isMasked = parameters.get("SMask") !== "None";
  if (parameters.entries.has("op")) state.overprints = parameters.get("op") === true;
  const [font, size] = parameters.list("Font");
  const dictionary = asDictionary(font);
  if (dictionary) Object.assign(state, { font: loadFont(dictionary), fontSize: asNumber(size) });
}

/** A transparency group is painted as a whole, so its content cannot undo its opacity. */
export function enterGroup(state: GraphicsState): void {
  state.groupOpacity *= state.fillOpacity;
  state.groupBlends ||= state.blends || state.isMasked;
  Object.assign(state, { fillOpacity: 1, strokeOpacity: 1, blends: false, isMasked: false });
}

export function isOpaque(state: GraphicsState): boolean {
  const { blends, isMasked, overprints, groupBlends } = state;
  return (
    state.fillOpacity * state.groupOpacity >= 1 &&
    !(blends || isMasked || overprints || groupBlends)
  );
}

/** The colour that shows, or undefined if none does. */
export function paintOf(state: GraphicsState, kind: "fill" | "stroke"): Colour | undefined {
  const opacity = kind === "fill" ? state.fillOpacity : state.strokeOpacity;
  if (opacity * state.groupOpacity < LEAST_OPACITY) return undefined;
  return kind === "fill" ? state.fill : state.stroke;
}

/** The same for text, where blending may turn any colour into any other. */
export function textPaintOf(state: GraphicsState): Colour | undefined {
  const mode = state.textMode;
  if (mode === 3) return undefined;
  if (mode >= FIRST_CLIPPING_MODE) return UNKNOWN_COLOUR;
  const fill = mode === 1 ? undefined : paintOf(state, "fill");
  const stroke = mode === 0 ? undefined : paintOf(state, "stroke");
  const colour = fill ?? stroke;
  const isMixed = state.blends || state.groupBlends || (stroke ?? colour) !== colour;
  return colour !== undefined && colour >= 0 && isMixed ? UNKNOWN_COLOUR - colour : colour;
}
