import type { ConnectorEnd, Shape } from "../../model/slides/slide-part.ts";
import { type DrawnShape, isOn, RIGHT_ANGLE } from "./shapes.ts";

/** The two ends of a `p:cxnSp`, which lie in opposite corners of its place. */
export function readConnector({ element, place }: DrawnShape): Shape["connector"] {
  if (element.name !== "p:cxnSp") return undefined;
  const transform = element.find("a:xfrm");
  const turns = Number(transform?.attribute("rot") ?? 0) / RIGHT_ANGLE;
  let [across, down] = [isOn(transform, "flipH") ? -1 : 1, isOn(transform, "flipV") ? -1 : 1];
  for (let turn = 0; turn < (turns & 3); turn++) [across, down] = [-down, across];
  const end = (glue: string, arrow: string, side: number): ConnectorEnd => ({
    id: element.find(glue)?.attribute("id"),
    hasArrow: !/^(?:none|oval|diamond)$/.test(element.find(arrow)?.attribute("type") ?? "none"),
    point:
      place && Number.isInteger(turns)
        ? [
            place.x + (place.width * (1 + side * across)) / 2,
            place.y + (place.height * (1 + side * down)) / 2,
          ]
        : undefined,
  });
  return [end("a:stCxn", "a:headEnd", -1), end("a:endCxn", "a:tailEnd", 1)];
}
