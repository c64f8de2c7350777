import { pickTrees } from "../../../containers/xml/pick-trees.ts";
import { TreeBuilder, type XmlElement } from "../../../containers/xml/xml-element.ts";
import { WHITE } from "../../../model/visibility.ts";
import type { OfficePackage } from "../../../ooxml/office-package.ts";
import { BUILT_IN_FORMATS } from "../display/built-in-formats.ts";
import { type CellFormat, cellFormat, GENERAL, showsNothing } from "../display/cell-format.ts";
import { type CellLook, isPlainLook, USUAL_LOOK } from "../display/cell-look.ts";
import { PALETTE, USUAL_THEME } from "../display/colors.ts";
import { type Colors, colorOf, fontOf } from "./read-font.ts";
import { decodeEscapes } from "./rich-text.ts";

export interface CellStyle {
  format: CellFormat;
  look: CellLook;
  isPlain: boolean;
}

export const USUAL_STYLE: CellStyle = { format: GENERAL, look: USUAL_LOOK, isPlain: true };

/** The lists of a style sheet that bear on a cell's text. */
const USED = new Set(["x:numFmts", "x:fonts", "x:fills", "x:cellXfs", "x:indexedColors"]);
const UNUSED = new Set(["x:borders", "x:cellStyleXfs", "x:cellStyles", "x:dxfs", "x:extLst"]);
/** The order in which cells count a theme's colours, which is not that of the theme. */
const THEME_COLORS = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6".split(" ");

/** Each cell style, by the index that cells name in `s`. */
export async function readCellStyles(
  workbook: OfficePackage,
  parts: { styles: string; theme: string },
  date1904: boolean,
): Promise<{ styles: CellStyle[]; colors: Colors }> {
  const lists = new Map<string, XmlElement[]>();
  const handler = pickTrees({
    pick: (name) => USED.has(name) && new TreeBuilder(),
    take: ({ name, children }) => lists.set(name, children),
    open: (name) => (UNUSED.has(name) ? "skip" : undefined),
  });
  if (workbook.archive.has(parts.styles)) await workbook.walk(parts.styles, handler);
  const list = (name: string): XmlElement[] => lists.get(name) ?? [];

  // Most workbooks name only the theme's text colour, and need not have their theme read.
  const usesTheme =
    list("x:fonts").some((font) => (font.child("x:color")?.attribute("theme") ?? "1") !== "1") ||
    list("x:fills").some((fill) => fill.find("x:fgColor")?.attribute("theme") !== undefined);
  const palette = list("x:indexedColors").map((color) => color.attribute("rgb")?.slice(-6));
  const colors = {
    theme: usesTheme ? await readTheme(workbook, parts.theme) : USUAL_THEME,
    palette: palette.length > 0 ? palette : PALETTE,
  };
  const fonts = list("x:fonts").map((font) => fontOf(font, colors));
  const fills = list("x:fills").map((fill) => fillOf(fill, colors));
  const codes = new Map(BUILT_IN_FORMATS);
  for (const format of list("x:numFmts"))
    codes.set(
      Number(format.attribute("numFmtId")),
      decodeEscapes(format.attribute("formatCode") ?? ""),
    );

  const formats = new Map<string, CellFormat>();
  const styles: CellStyle[] = [];
  for (const style of list("x:cellXfs")) {
    const { numFmtId = 0, fontId = 0, fillId = 0 } = style.attributes;
    const { indent = 0, horizontal } = style.child("x:alignment")?.attributes ?? {};
    const code = codes.get(Number(numFmtId)) ?? "";
    const format = formats.get(code) ?? (await cellFormat(code, date1904));
    formats.set(code, format);
    const font = fonts[Number(fontId)] ?? {};
    const look = {
      font,
      fill: fills[Number(fillId)],
      isBlanked: showsNothing(code),
      indent: horizontal === "right" ? 0 : Number(indent) || 0,
    };
    styles.push({ format, look, isPlain: isPlainLook(look) });
  }
  return { styles, colors };
}

/** Without a theme that can be read, Excel takes its usual one. */
export async function readTheme(
  workbook: OfficePackage,
  part: string | undefined,
): Promise<Colors["theme"]> {
  const scheme = (await workbook.tree(part).catch(() => undefined))?.find("a:clrScheme");
  if (!scheme) return USUAL_THEME;
  return THEME_COLORS.map((name) => {
    const [color] = scheme.child(`a:${name}`)?.children ?? [];
    return color?.attribute("lastClr") ?? color?.attribute("val");
  });
}

function fillOf(fill: XmlElement, colors: Colors): string | undefined {
  if (fill.child("x:gradientFill")) return undefined;
  const [pattern, color] = [
    fill.child("x:patternFill")?.attribute("patternType"),
    fill.find("x:fgColor"),
  ];
  if (pattern === "none" || (!pattern && !color)) return WHITE;
  return pattern === "solid" && color ? colorOf(color, colors) : undefined;
}
