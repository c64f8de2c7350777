import { FORMAT_BY_FIRST, formatOrdinal } from "../../ooxml/format-ordinal.ts";
import { attribute, childElements, type HtmlElement, integerAttribute } from "./parse-html.ts";

const FORMATS = new Map(
  Object.entries({
    ...FORMAT_BY_FIRST,
    "lower-alpha": "lowerLetter",
    "upper-alpha": "upperLetter",
    "lower-roman": "lowerRoman",
    "upper-roman": "upperRoman",
  }),
);

/** Gives the marker of each item of a list, when called for them in order. */
export function listMarkers(
  list: HtmlElement,
  listStyle: string | undefined,
): (item: HtmlElement) => string | undefined {
  if (list.tagName !== "ol") return () => undefined;
  const styled = listStyle?.split(" ", 1)[0];
  const format = FORMATS.get(styled ?? attribute(list, "type") ?? "") ?? "decimal";
  const step = attribute(list, "reversed") === undefined ? 1 : -1;
  let next = integerAttribute(list, "start") ?? (step > 0 ? 1 : childElements(list, "li").length);
  return (item) => {
    const value = integerAttribute(item, "value") ?? next;
    next = value + step;
    return `${formatOrdinal(value, format)}.`;
  };
}
