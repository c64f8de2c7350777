import { isOn, type XmlElement } from "../../../containers/xml/xml-element.ts";
import { isSymbolFont } from "../../../model/symbol-fonts.ts";
import { blendsIn, isTooSmallToSee, WHITE } from "../../../model/visibility.ts";
import { integerOf } from "../xml/properties.ts";

/** The formatting that changes what text means. Undefined leaves it to the style. */
export interface RunFormat {
  hidden?: boolean;
  struck?: boolean;
  doubleStruck?: boolean;
  /** `superscript`, `subscript` or `baseline`. */
  alignment?: string;
  /** In points. */
  rise?: number;
  font?: string;
  isTiny?: boolean;
  isWhite?: boolean;
  /** Whether it has a shading, highlight or outline, against which white is seen. */
  isSetOff?: boolean;
}

export function isPlain(format: RunFormat): boolean {
  const { hidden, struck, doubleStruck, alignment, rise } = format;
  return !(hidden || struck || doubleStruck || alignment || rise || restsOnLooks(format));
}

/** Whether an ordinary font, size or colour on a run would change what this format means. */
export function restsOnLooks({ font, isTiny, isWhite }: RunFormat): boolean {
  return Boolean(isTiny || isWhite) || isSymbolFont(font);
}

/** Whether a `w:shd` paints anything but white. */
export function isShaded(shading: XmlElement | undefined): boolean {
  if (!shading) return false;
  const fill = shading.attribute("w:fill") ?? "auto";
  const hasPattern = !/^(?:clear|nil)$/.test(shading.attribute("w:val") ?? "clear");
  return hasPattern || (fill !== "auto" && !blendsIn(fill, WHITE));
}

/** The format of a `w:rPr`, over the one that it inherits. */
export function runFormat(properties: XmlElement | undefined, inherited: RunFormat): RunFormat {
  if (!properties?.children.length) return inherited;
  const format = { ...inherited };
  for (const property of properties.children) {
    const value = property.attribute("w:val");
    switch (property.name) {
      case "w:vanish":
        format.hidden = isOn(value ?? "on");
        break;
      case "w:strike":
        format.struck = isOn(value ?? "on");
        break;
      case "w:dstrike":
        format.doubleStruck = isOn(value ?? "on");
        break;
      case "w:vertAlign":
        format.alignment = value;
        break;
      case "w:position":
        format.rise = pointsOf(value);
        break;
      case "w:sz":
        format.isTiny = isTooSmallToSee(pointsOf(value));
        break;
      case "w:rFonts":
        format.font = property.attribute("w:ascii") ?? property.attribute("w:hAnsi") ?? format.font;
        break;
      case "w:color":
        format.isWhite = blendsIn(value, WHITE);
        break;
      case "w:shd":
        format.isSetOff ||= isShaded(property);
        break;
      case "w:highlight":
        format.isSetOff ||= value !== "none" && value !== "white";
        break;
      case "w14:textOutline":
        format.isSetOff ||= !property.child("w14:noFill");
        break;
    }
  }
  return format;
}

/** Half points, or in strict files a measure such as `3pt`. */
function pointsOf(value: string | undefined): number {
  return value?.endsWith("pt") ? Number.parseFloat(value) : (integerOf(value) ?? 0) / 2;
}
