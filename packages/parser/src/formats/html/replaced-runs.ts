import type { Picture, Run } from "../../model/blocks.ts";
import { heldImage } from "../../model/held-image.ts";
import { isOrnament } from "../../model/pictures/decoration.ts";
import { lengthOf } from "./css/values.ts";
import type { Display } from "./display.ts";
import { attribute, childElements, findElement, type HtmlElement, textOf } from "./parse-html.ts";

/** The images that came with a page, by their address. */
export type Images = ReadonlyMap<string, Uint8Array> | undefined;

const DATA_URL = /^data:image\/(?!svg)[^,]*;base64,/i;
/** In points. An image with a side this short counts readers or makes room. */
const LARGEST_SPACER = 3;

/** The runs for an element that a browser draws as a whole; undefined for any other. */
export function replacedRuns(
  element: HtmlElement,
  own: Display,
  images: Images,
): Run[] | undefined {
  const { marks, isInvisible: hidden } = own.text;
  switch (element.tagName) {
    case "img": {
      const picture = pictureOf(element, own, images);
      const link = picture?.alternativeText ? marks.link : undefined;
      // An icon gets no mark, yet a tick in a table or an emoji in a sentence says something.
      if (picture?.alternativeText && isOrnament(picture)) {
        return [{ text: picture.alternativeText, hidden, link }];
      }
      return picture ? [{ ...picture, hidden, link }] : [];
    }
    case "input":
    case "select": {
      const text = (element.tagName === "input" ? typedText(element) : chosenText(element)).trim();
      return text ? [{ text, hidden }] : [];
    }
    case "math": {
      const latex = latexOf(element);
      return latex ? [{ ...marks, kind: "equation", latex }] : undefined;
    }
    default:
      return undefined;
  }
}

/** A check box or an option button: a real one, or one that a page draws and declares. */
export function checkBoxOf(element: HtmlElement): Run | undefined {
  const isInput = element.tagName === "input";
  if (!/^(?:checkbox|radio|switch)$/i.test(attribute(element, isInput ? "type" : "role") ?? "")) {
    return undefined;
  }
  const checked = isInput
    ? attribute(element, "checked") !== undefined
    : attribute(element, "aria-checked") === "true";
  return { kind: "checkbox", checked };
}

/** A remote image gets its mark, but is never fetched. */
function pictureOf(
  image: HtmlElement,
  { declarations, text }: Display,
  images: Images,
): Picture | undefined {
  const [width, height] = ["width", "height"].map((side) =>
    lengthOf(declarations.get(side), text.fontSize),
  );
  if (Math.min(width ?? Infinity, height ?? Infinity) <= LARGEST_SPACER) return undefined;
  const address = attribute(image, "src")?.trim() ?? "";
  const header = DATA_URL.exec(address)?.[0];
  const bytes = header ? Buffer.from(address.slice(header.length), "base64") : images?.get(address);
  const alternativeText = attribute(image, "alt")?.trim();
  const isDeclaredOrnament = alternativeText === "" || attribute(image, "role") === "presentation";
  if (!bytes && isDeclaredOrnament && width === undefined) return undefined;
  const source = bytes ? heldImage(bytes) : { id: address };
  return { kind: "picture", alternativeText, width, height, ...source };
}

function typedText(input: HtmlElement): string {
  const isTyped = !/^(?:hidden|password|checkbox|radio)$/i.test(attribute(input, "type") ?? "");
  return isTyped ? (attribute(input, "value") ?? "") : "";
}

function chosenText(select: HtmlElement): string {
  const options = childElements(select, "option", "optgroup").flatMap((child) =>
    child.tagName === "option" ? child : childElements(child, "option"),
  );
  const chosen = options.filter((option) => attribute(option, "selected") !== undefined);
  const shown =
    attribute(select, "multiple") === undefined
      ? [chosen.at(-1) ?? options[0] ?? []].flat()
      : chosen;
  return shown.map((option) => textOf(option).replace(/\s+/g, " ").trim()).join(", ");
}

function latexOf(math: HtmlElement): string | undefined {
  const source = findElement(math.childNodes, (child) =>
    /tex$/i.test(attribute(child, "encoding") ?? ""),
  );
  return source ? textOf(source) : attribute(math, "alttext");
}
