import type { TextItem } from "@llamaindex/liteparse";
import { ASCENT, type Span, type Style, type Tag } from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { isSlanted } from "./judge-text.ts";
import { restoreDashes, restoreSpaces } from "./restore-from-codes.ts";

const BOLD_NAME = /bold|black|heavy|demi|-medi(?!um)|[-.]bd|cmbx|sfbx|cmb\d|\.b$/i;
const PLAIN_NAME = /regu|roman|book|light/i;
const FLAT_SIGN = /^[\p{Sm}\p{Pd}]$/u;
const SUBSET_PREFIX = /^[A-Z]{6}\+/;

/** Type 3 fonts state their size in units of their own; the glyphs' height is then the guide. */
function sizeOf(item: TextItem, thickness: number): number {
  const stated = item.fontHeight ?? 0;
  // A sign such as a dash may have a box that is only as high as its stroke.
  const extent = FLAT_SIGN.test(item.text) ? Math.max(item.width * 2, thickness) : thickness;
  const isPlausible = stated > thickness / 8 && stated < extent * 2;
  return Math.max(1, Math.round((isPlausible ? stated : thickness / 1.1) * 10) / 10);
}

function styleOf(item: TextItem, thickness: number): Style {
  const font = (item.fontName ?? "").replace(SUBSET_PREFIX, "");
  const bold = BOLD_NAME.test(font) || (item.fontWeight === 700 && !PLAIN_NAME.test(font));
  return { size: sizeOf(item, thickness), font, bold, colour: item.fillColor ?? "" };
}

/** The nearest right angle. Slanted upright type reports a small angle too. */
export function rightAngle(degrees: number): number {
  return (((Math.round(degrees / 90) * 90) % 360) + 360) % 360;
}

function textOf(item: TextItem): string {
  const { text, words = [], charCodes } = item;
  if (words.length > 1 && isSlanted(item)) return words.map((word) => word.text).join(" ");
  return restoreDashes(restoreSpaces(text, charCodes), charCodes);
}

export function toSpan(item: TextItem, tag: Tag | undefined): Span {
  const rotation = rightAngle(item.rotation ?? 0);
  const style = styleOf(item, rotation % 180 === 0 ? item.height : item.width);
  const { fontAscent = 0, fontDescent = 0 } = item;
  const ascent = fontAscent > 0 ? fontAscent / (fontAscent + Math.abs(fontDescent)) : ASCENT;
  const top = rotation === 0 ? item.y + item.height * ascent - ASCENT * style.size : item.y;
  const bottom = top + (rotation === 0 ? style.size : item.height);
  const text = cleanText(textOf(item));
  const endsWord = item.trailingSpaceGenerated === true && /\p{L}{2}$/u.test(text);
  const right = item.x + item.width;
  const isDiagonal = Math.abs(((item.rotation ?? 0) % 90) - 45) <= 20;
  return { left: item.x, top, right, bottom, text, style, rotation, isDiagonal, tag, endsWord };
}
