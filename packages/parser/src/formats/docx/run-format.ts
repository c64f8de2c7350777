import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { isSymbolFont } from "../../model/symbol-fonts.ts";
import { switchProperty, textProperty } from "./properties.ts";

/** The formatting that changes what text means. Undefined leaves it to the style. */
export interface RunFormat {
  hidden?: boolean;
  struck?: boolean;
  /** `superscript`, `subscript` or `baseline`. */
  alignment?: string;
  font?: string;
}

export function isPlain({ hidden, struck, alignment, font }: RunFormat): boolean {
  return !hidden && !struck && alignment === undefined && !isSymbolFont(font);
}

/** The format of a `w:rPr`, over the one that it inherits. */
export function runFormat(properties: XmlElement | undefined, inherited: RunFormat): RunFormat {
  if (!properties?.children.length) return inherited;
  const struck = switchProperty(properties, "w:dstrike") || switchProperty(properties, "w:strike");
  return {
    hidden: switchProperty(properties, "w:vanish") ?? inherited.hidden,
    struck: struck ?? inherited.struck,
    alignment: textProperty(properties, "w:vertAlign") ?? inherited.alignment,
    font: properties.child("w:rFonts")?.attribute("w:ascii") ?? inherited.font,
  };
}
