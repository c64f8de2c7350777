import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { blendsIn, WHITE } from "../../../model/visibility.ts";

const IMAGES = new Set(["a:blip", "v:imagedata", "v:fill", "a:gradFill", "a:pattFill"]);

/** Whether a graphic may cover its area with anything but white. */
export function isPainted(element: XmlElement): boolean {
  const { name, children } = element;
  if (name === "w:txbxContent" || name === "a:ln") return false;
  if (IMAGES.has(name)) return true;
  if (name === "a:solidFill") return !isWhite(children[0]);
  if (name.startsWith("v:") && /^f/.test(element.attribute("filled") ?? "")) {
    return element.child("v:imagedata") !== undefined;
  }
  const fill = element.attribute("fillcolor");
  if (fill && !/^(?:white|window|#fff(?:fff)?)\b/i.test(fill)) return true;
  const own = element.child("wps:spPr");
  const isThemed = Number(element.child("wps:style")?.child("a:fillRef")?.attribute("idx")) > 0;
  if (isThemed && !own?.child("a:noFill") && !own?.child("a:solidFill")) return true;
  return children.some(isPainted);
}

function isWhite(color: XmlElement | undefined): boolean {
  const value = color?.attribute("val") ?? "";
  return (
    color?.children.length === 0 && (/^(?:bg1|lt1|white)$/.test(value) || blendsIn(value, WHITE))
  );
}
