import type { TextRun } from "../../../model/blocks.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { blendsIn, isTooSmallToSee, WHITE } from "../../../model/visibility.ts";
import type { Declarations } from "./declarations.ts";
import { colorOf, fontLengthOf, lengthOf, ROOT_FONT_SIZE, TRANSPARENT } from "./values.ts";

/** How text looks at one place in the page. An element hands it down to those within it. */
export interface TextStyle {
  /** What its runs carry. */
  marks: Omit<TextRun, "text">;
  fontSize: number;
  /** Undefined where they are not known, which never makes text invisible. */
  color: string | undefined;
  backdrop: string | undefined;
  /** `visibility` hides pictures and controls too. */
  isInvisible: boolean;
}

export const PAGE_STYLE: TextStyle = {
  marks: {},
  fontSize: ROOT_FONT_SIZE,
  color: undefined,
  backdrop: WHITE,
  isInvisible: false,
};

const SMALLER = 0.83;
/** Of the font's size. Separates full-sized text that is raised from text that is nudged. */
const LEAST_SHIFT = 0.25;
const INHERITS = /^(?:inherit|unset|currentcolor)$/;

/** `isInline` says whether the element stands within a line, where alone it can be raised. */
export function textStyle(own: Declarations, parent: TextStyle, isInline: boolean): TextStyle {
  const value = (property: string) =>
    INHERITS.test(own.get(property) ?? "") ? undefined : own.get(property);
  const fontSize = fontSizeOf(value("font-size"), parent.fontSize);
  const written = value("color");
  const color = written === undefined ? parent.color : colorOf(written);
  const backdrop = backdropOf(own, parent.backdrop);
  const visibility = value("visibility");
  const isInvisible = visibility ? /^(?:hidden|collapse)/.test(visibility) : parent.isInvisible;
  const isUnseen = color === TRANSPARENT ? backdrop !== undefined : blendsIn(color, backdrop);
  const marks = { ...parent.marks, ...(isInline && shiftOf(own, fontSize, parent.fontSize)) };
  marks.hidden = isInvisible || isUnseen || fontSize === 0 || isTooSmallToSee(fontSize);
  if (value("text-decoration")?.includes("line-through")) marks.struck = true;
  const family = value("font-family")?.split(",", 1)[0]?.replace(/["']/g, "").trim();
  if (family) marks.font = isSymbolFont(family) ? family : undefined;
  return { marks, fontSize, color, backdrop, isInvisible };
}

/** For an element that a style sheet which the page does not hold may give any look. */
export function withUnknownLook(parent: TextStyle): TextStyle {
  const fontSize = parent.marks.hidden ? ROOT_FONT_SIZE : parent.fontSize;
  return { ...parent, fontSize, backdrop: undefined };
}

function fontSizeOf(value: string | undefined, inherited: number): number {
  if (value === undefined) return inherited;
  if (/^(?:smaller|x*-?small)$/.test(value))
    return value === "smaller" ? inherited * SMALLER : ROOT_FONT_SIZE * SMALLER;
  return fontLengthOf(value, inherited) ?? ROOT_FONT_SIZE;
}

function backdropOf(own: Declarations, inherited: string | undefined): string | undefined {
  const has = (property: string) => (own.get(property) ?? "none") !== "none";
  const isOutlined = has("text-shadow") || has("-webkit-text-stroke");
  if (has("background-image") || isOutlined || own.get("box-shadow")?.includes("inset"))
    return undefined;
  const written = own.get("background-color") ?? TRANSPARENT;
  const color = /^(?:inherit|initial|unset|)$/.test(written) ? TRANSPARENT : colorOf(written);
  if (color !== TRANSPARENT) return color;
  // What is placed by hand may lie over anything, and may have anything placed behind it.
  const isPlaced =
    (own.get("position") ?? "static") !== "static" || own.get("margin-top")?.startsWith("-");
  return isPlaced || own.get("color-scheme") === "dark" ? undefined : inherited;
}

function shiftOf(own: Declarations, fontSize: number, parentSize: number): TextStyle["marks"] {
  const align = own.get("font-variant-position") ?? own.get("vertical-align") ?? "";
  const isSmaller = fontSize < parentSize;
  if (align === "super" || (isSmaller && /^(?:text-)?top$/.test(align))) return { raised: true };
  if (align === "sub") return { lowered: true };
  const isMoved = own.get("position") === "relative";
  const moved = (side: string) => (isMoved ? lengthOf(own.get(side), fontSize) : undefined);
  const [, translation] = /translatey\(([^()]*)\)/.exec(own.get("transform") ?? "") ?? [];
  const down = moved("top") ?? fontLengthOf(translation, fontSize) ?? 0;
  const rise = (fontLengthOf(align, fontSize) ?? 0) + (down ? -down : (moved("bottom") ?? 0));
  return rise !== 0 && (isSmaller || Math.abs(rise) >= LEAST_SHIFT * fontSize) ? { rise } : {};
}
