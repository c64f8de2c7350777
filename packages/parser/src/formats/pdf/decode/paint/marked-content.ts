import { best } from "../../../../sequences.ts";
import { cleanCharacters } from "../clean-text.ts";
import type { Dictionary } from "../file/objects.ts";
import { UNKNOWN } from "../fonts/font.ts";
import { inSymbolFont } from "../fonts/symbols.ts";
import type { Glyph } from "./painting.ts";

/** A glyph stands for no more characters than this. Longer text describes, and is not shown. */
const MOST_CHARACTERS_A_GLYPH = 8;
/** A syllable has no more glyphs than this. More keep their own places, unless they are unknown. */
const MOST_GLYPHS_A_CLUSTER = 8;
const SOFT_HYPHEN = "\u00ad";

/**
 * Puts a marked passage's `ActualText` in the place of its glyphs, which start at `first`. Scripts
 * that join or reorder their letters can be read in no other way.
 */
export function applyActualText(glyphs: Glyph[], first: number, actualText: string): void {
  const cluster = glyphs.slice(first);
  const widest = best(cluster, (glyph) => glyph.width);
  if (!widest || actualText.length > MOST_CHARACTERS_A_GLYPH * cluster.length) return;
  const { y, ink, width } = widest;
  const text =
    actualText === SOFT_HYPHEN
      ? actualText
      : cleanCharacters(inSymbolFont(actualText, ink.font.name, width / ink.size));
  const isUnknown = cluster.some((glyph) => glyph.text === UNKNOWN);
  const isCluster = text !== "" && text !== UNKNOWN && cluster.length <= MOST_GLYPHS_A_CLUSTER;
  if (!(isUnknown || isCluster) || cluster.some((glyph) => Math.abs(glyph.y - y) > ink.size))
    return;
  let [left, right] = [widest.x, widest.x + widest.width];
  for (const { x, width } of cluster.filter((glyph) => glyph.width > 0)) {
    [left, right] = [Math.min(left, x), Math.max(right, x + width)];
  }
  glyphs.length = first;
  glyphs.push({ text, x: left, y, width: right - left, ink });
}

/** Whether a layer, or a set of layers, is switched off when the file is opened. */
export function isSwitchedOff(layer: Dictionary | undefined, catalog: Dictionary): boolean {
  const settings = layer && catalog.dictionary("OCProperties")?.dictionary("D");
  if (!settings) return false;
  const isOff = (group: Dictionary): boolean =>
    settings.name("BaseState") === "OFF"
      ? !settings.list("ON").includes(group)
      : settings.list("OFF").includes(group);
  if (layer.name("Type") !== "OCMD") return isOff(layer);
  const groups = layer.dictionaries("OCGs");
  const needsOne = !layer.entries.has("VE") && (layer.name("P") ?? "AnyOn").endsWith("On");
  return needsOne && groups.length > 0 && groups.every(isOff);
}
