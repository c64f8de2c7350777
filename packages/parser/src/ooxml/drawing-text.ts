import type { XmlElement } from "../containers/xml/xml-element.ts";
import {
  equation,
  link,
  listItem,
  paragraph,
  strikethrough,
  subscript,
  superscript,
} from "../model/markdown/index.ts";
import { toLatex } from "./equations/to-latex.ts";
import { formatOrdinal } from "./format-ordinal.ts";
import type { Relationships } from "./office-package.ts";

const AUTO_NUMBER_FORMATS: Record<string, string> = {
  alphaLc: "lowerLetter",
  alphaUc: "upperLetter",
  romanLc: "lowerRoman",
  romanUc: "upperRoman",
  circleNum: "decimalEnclosedCircle",
};

/** The words of every DrawingML paragraph (`a:p`) under an element, one paragraph a line. */
export function drawingText(body: XmlElement | undefined, relationships?: Relationships): string {
  return (body?.findAll("a:p") ?? [])
    .map((element) => drawingParagraphText(element, relationships).trim())
    .filter(Boolean)
    .join("\n");
}

/** The same as Markdown, with the bullets and numbers that the paragraphs themselves declare. */
export function drawingMarkdown(
  body: XmlElement | undefined,
  relationships?: Relationships,
): string {
  const counts: number[] = [];
  const lines: string[] = [];
  for (const element of body?.findAll("a:p") ?? []) {
    const text = drawingParagraphText(element, relationships);
    if (text.trim() === "") continue;
    const properties = element.child("a:pPr");
    const depth = Math.min(
      Math.abs(Number.parseInt(properties?.attribute("lvl") ?? "", 10)) || 0,
      8,
    );
    const numbering = properties?.child("a:buAutoNum");
    const count = numbering ? (counts[depth] ?? 0) + 1 : 0;
    counts.length = depth;
    counts[depth] = count;
    if (numbering) lines.push(listItem(depth, text, autoNumber(numbering, count)));
    else lines.push(properties?.child("a:buChar") ? listItem(depth, text) : paragraph(text));
  }
  return lines.join("\n");
}

/** The marker of the `count`th paragraph (from 1) that an `a:buAutoNum` numbers. */
export function autoNumber(numbering: XmlElement, count: number): string {
  const type = numbering.attribute("type") ?? "";
  const format = AUTO_NUMBER_FORMATS[type.match(/^(?:(?:alpha|roman)[LU]c|circleNum)/)?.[0] ?? ""];
  const start = Number(numbering.attribute("startAt")) || 1;
  const number = formatOrdinal(start + count - 1, format ?? "decimal");
  if (type.endsWith("ParenBoth")) return `(${number})`;
  if (type.endsWith("ParenR")) return `${number})`;
  return type.endsWith("Plain") ? number : `${number}.`;
}

/** One `a:p` as inline Markdown: its runs, fields, breaks, links and equations. */
function drawingParagraphText(element: XmlElement, relationships?: Relationships): string {
  const spans: { text: string; url: string | undefined }[] = [];
  for (const child of element.children) {
    const id = child.child("a:rPr")?.child("a:hlinkClick")?.attribute("r:id");
    const target = relationships?.get(id ?? "");
    const url = target?.external ? target.target : undefined;
    const last = spans.at(-1);
    if (last && last.url === url) last.text += inlineText(child);
    else spans.push({ text: inlineText(child), url });
  }
  return spans.map(({ text, url }) => link(text, url)).join("");
}

function inlineText(element: XmlElement): string {
  if (element.name === "a:br") return "\n";
  if (element.name === "a14:m") return equation(toLatex(element));
  const properties = element.child("a:rPr");
  const baseline = Number.parseFloat(properties?.attribute("baseline") ?? "");
  let text = element.child("a:t")?.text ?? "";
  if (baseline > 0) text = superscript(text);
  if (baseline < 0) text = subscript(text);
  return /^(?:sng|dbl)Strike$/.test(properties?.attribute("strike") ?? "")
    ? strikethrough(text)
    : text;
}
