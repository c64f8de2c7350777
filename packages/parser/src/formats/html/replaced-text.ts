import { equation, image } from "../../model/markdown/index.ts";
import { attribute, findElement, type HtmlElement, textOf } from "./parse-html.ts";

/** The text for an element that a browser draws as a whole; undefined for any other. */
export function replacedText(element: HtmlElement): string | undefined {
  switch (element.tagName) {
    case "img":
      return image(attribute(element, "alt"));
    case "input":
      return inputText(element);
    case "select":
      return selectedText(element);
    case "math":
      return mathText(element);
    default:
      return undefined;
  }
}

function inputText(input: HtmlElement): string {
  const type = attribute(input, "type")?.toLowerCase();
  if (type === "hidden" || type === "password") return "";
  if (type === "checkbox" || type === "radio") {
    return attribute(input, "checked") === undefined ? " ☐ " : " ☒ ";
  }
  return ` ${attribute(input, "value") ?? ""} `;
}

function selectedText({ childNodes }: HtmlElement): string {
  const option =
    findElement(childNodes, (child) => attribute(child, "selected") !== undefined) ??
    findElement(childNodes, ({ tagName }) => tagName === "option");
  return option ? ` ${textOf(option)} ` : "";
}

function mathText(math: HtmlElement): string | undefined {
  const source = findElement(math.childNodes, (child) =>
    /tex$/i.test(attribute(child, "encoding") ?? ""),
  );
  const latex = source ? textOf(source) : attribute(math, "alttext");
  return latex ? equation(latex) : undefined;
}
