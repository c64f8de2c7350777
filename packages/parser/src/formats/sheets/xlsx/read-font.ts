import { isOn, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Font } from "../display/cell-look.ts";
import { tinted } from "../display/colors.ts";

/** The colours that a workbook names by number. */
export interface Colors {
  theme: readonly (string | undefined)[];
  palette: readonly (string | undefined)[];
}

export function colorOf(element: XmlElement | undefined, colors: Colors): string | undefined {
  const { rgb, theme, indexed, tint } = element?.attributes ?? {};
  const color = theme === undefined ? colors.palette[Number(indexed)] : colors.theme[Number(theme)];
  return tinted(rgb?.slice(-6) ?? color, Number(tint));
}

/** A `<font>`, or a run's `<rPr>`. */
export function fontOf(element: XmlElement, colors: Colors): Font {
  const value = (name: string) => element.child(name)?.attribute("val");
  return {
    name: value("x:name") ?? value("x:rFont"),
    color: colorOf(element.child("x:color"), colors),
    struck: element.child("x:strike") && isOn(value("x:strike") ?? "1"),
    raised: value("x:vertAlign") === "superscript",
    lowered: value("x:vertAlign") === "subscript",
  };
}
