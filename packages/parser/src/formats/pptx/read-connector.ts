import { isOn } from "../../containers/xml/xml-element.ts";
import type { ConnectorEnd, Shape } from "../../model/slides/slide-part.ts";
import { lineEnds } from "../../ooxml/drawing/line-ends.ts";
import { type DrawnShape, RIGHT_ANGLE } from "./shapes.ts";

/** The two ends of a connector, or of a line that is saved as a shape. */
export function readConnector({ element, place }: DrawnShape): Shape["connector"] {
  const shape = element.child("p:spPr")?.child("a:prstGeom")?.attribute("prst") ?? "";
  if (element.name !== "p:cxnSp" && !/^line$|Connector\d/.test(shape)) return undefined;
  const transform = element.find("a:xfrm");
  const points = lineEnds(place, {
    flipsAcross: isOn(transform?.attribute("flipH")),
    flipsDown: isOn(transform?.attribute("flipV")),
    rightAngles: Number(transform?.attribute("rot") ?? 0) / RIGHT_ANGLE,
  });
  const end = (glue: string, arrow: string, index: number): ConnectorEnd => ({
    id: element.find(glue)?.attribute("id"),
    hasArrow: !/^(?:none|oval|diamond)$/.test(element.find(arrow)?.attribute("type") ?? "none"),
    point: points[index],
  });
  return [end("a:stCxn", "a:headEnd", 0), end("a:endCxn", "a:tailEnd", 1)];
}
