import type { Font } from "../display/cell-look.ts";
import { tinted } from "../display/colors.ts";
import { isTrue } from "./is-true.ts";

/** The colours that a workbook names by number. */
export interface Colors {
  theme: readonly (string | undefined)[];
  palette: readonly (string | undefined)[];
}

type Attributes = Record<string, string | undefined>;

export function colorOf(
  { rgb, theme, indexed, tint }: Attributes,
  colors: Colors,
): string | undefined {
  const color = theme === undefined ? colors.palette[Number(indexed)] : colors.theme[Number(theme)];
  return tinted(rgb?.slice(-6) ?? color, Number(tint));
}

/** Applies one child of a `<font>`, or of a run's `<rPr>`. */
export function addFontProperty(
  font: Font,
  name: string,
  attributes: Attributes,
  colors: Colors,
): void {
  const { val: value } = attributes;
  if (name === "x:strike") font.struck = isTrue(value ?? "1");
  else if (name === "x:color") font.color = colorOf(attributes, colors);
  else if (name === "x:name" || name === "x:rFont") font.name = value;
  else if (name === "x:vertAlign") {
    font.raised = value === "superscript";
    font.lowered = value === "subscript";
  }
}
