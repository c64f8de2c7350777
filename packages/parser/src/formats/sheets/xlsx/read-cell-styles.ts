import { WHITE } from "../../../model/visibility.ts";
import type { OfficePackage } from "../../../ooxml/office-package.ts";
import { BUILT_IN_FORMATS } from "../display/built-in-formats.ts";
import { type CellFormat, cellFormat, GENERAL, showsNothing } from "../display/cell-format.ts";
import { type CellLook, type Font, isPlainLook, USUAL_LOOK } from "../display/cell-look.ts";
import { PALETTE, USUAL_THEME } from "../display/colors.ts";
import { addFontProperty, type Colors, colorOf } from "./read-font.ts";
import { decodeEscapes } from "./rich-text.ts";

export interface CellStyle {
  format: CellFormat;
  look: CellLook;
  isPlain: boolean;
}

export const USUAL_STYLE: CellStyle = { format: GENERAL, look: USUAL_LOOK, isPlain: true };

type Attributes = Record<string, string>;

/** A style sheet as it is stored. Its colours can be resolved only once all of it is read. */
interface StoredStyles {
  codes: Map<number, string>;
  /** The elements within each font and each fill, by name. */
  fonts: Map<string, Attributes>[];
  fills: Map<string, Attributes>[];
  styles: Attributes[];
  palette: string[];
}

const UNUSED = new Set(["x:borders", "x:cellStyleXfs", "x:cellStyles", "x:dxfs", "x:extLst"]);
/** The order in which cells count a theme's colours, which is not that of the theme. */
const THEME_COLORS = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6".split(" ");

/** Each cell style, by the index that cells name in `s`. */
export async function readCellStyles(
  workbook: OfficePackage,
  parts: { styles: string; theme: string },
  date1904: boolean,
): Promise<{ styles: CellStyle[]; colors: Colors }> {
  const stored = await readStored(workbook, parts.styles);
  const colors = {
    theme: usesTheme(stored) ? await readTheme(workbook, parts.theme) : USUAL_THEME,
    palette: stored.palette.length > 0 ? stored.palette : PALETTE,
  };
  const fonts = stored.fonts.map((properties) => {
    const font: Font = {};
    for (const [name, attributes] of properties) addFontProperty(font, name, attributes, colors);
    return font;
  });
  const fills = stored.fills.map((properties) => fillOf(properties, colors));
  const formats = new Map<string, CellFormat>();
  const styles: CellStyle[] = [];
  for (const { numFmtId = 0, fontId = 0, fillId = 0, indent = 0, horizontal } of stored.styles) {
    const code = stored.codes.get(Number(numFmtId)) ?? "";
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

async function readStored(workbook: OfficePackage, part: string): Promise<StoredStyles> {
  const codes = new Map(BUILT_IN_FORMATS);
  const stored: StoredStyles = { codes, fonts: [], fills: [], styles: [], palette: [] };
  if (!workbook.archive.has(part)) return stored;
  let properties = new Map<string, Attributes>();
  await workbook.walk(part, {
    open(name, attributes) {
      if (UNUSED.has(name)) return "skip";
      if (name === "x:font" || name === "x:fill") {
        properties = new Map();
        (name === "x:font" ? stored.fonts : stored.fills).push(properties);
      } else if (name === "x:numFmt") {
        const code = decodeEscapes(attributes.get("formatCode") ?? "");
        codes.set(Number(attributes.get("numFmtId")), code);
      } else if (name === "x:rgbColor") stored.palette.push(attributes.get("rgb")?.slice(-6) ?? "");
      else if (name === "x:xf") stored.styles.push({ ...attributes.raw() });
      else if (name === "x:alignment") Object.assign(stored.styles.at(-1) ?? {}, attributes.raw());
      else if (!properties.has(name)) properties.set(name, attributes.raw());
      return name === "x:mruColors" ? "skip" : undefined;
    },
  });
  return stored;
}

/** Most workbooks name only the theme's text colour, and need not have their theme read. */
function usesTheme({ fonts, fills }: StoredStyles): boolean {
  return (
    fonts.some((font) => (font.get("x:color")?.theme ?? "1") !== "1") ||
    fills.some((fill) => fill.get("x:fgColor")?.theme !== undefined)
  );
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

function fillOf(properties: Map<string, Attributes>, colors: Colors): string | undefined {
  if (properties.has("x:gradientFill")) return undefined;
  const pattern = properties.get("x:patternFill")?.patternType;
  const color = properties.get("x:fgColor");
  if (pattern === "none" || (!pattern && !color)) return WHITE;
  return pattern === "solid" && color ? colorOf(color, colors) : undefined;
}
