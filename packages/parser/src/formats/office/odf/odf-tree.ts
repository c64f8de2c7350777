import type { Limits } from "@attache/protocol/core";
import { type Chunks, walkXml } from "../../../containers/xml/walk-xml.ts";
import { MixedTree, TEXT, textOf, XmlElement } from "../../../containers/xml/xml-element.ts";

export async function odfTree(chunks: Chunks, limits: Limits): Promise<XmlElement> {
  const tree = new MixedTree();
  await walkXml(chunks, tree, limits);
  return tree.root ?? new XmlElement("");
}

/** A formula's MathML. Its signs stay the characters that they are. */
export function latexOf(element: XmlElement): string {
  const name = element.name.replace(/.*:/, "");
  if (/^m(?:[inos]|text)$/.test(name)) return textOf(element).replace(/[{}%#&_$]/g, "\\$&");
  const parts = element.children.filter((child) => child.name !== TEXT).map(latexOf);
  const [first, second, third] = parts.map((part) => `{${part}}`);
  if (name === "mfrac") return `\\frac${first}${second}`;
  if (name === "msqrt") return `\\sqrt{${parts.join("")}}`;
  if (name === "mroot") return `\\sqrt[${parts[1]}]${first}`;
  const base = parts[0]?.length === 1 ? parts[0] : first;
  if (name === "msup" || name === "mover") return `${base}^${second}`;
  if (name === "msub" || name === "munder") return `${base}_${second}`;
  if (name === "msubsup" || name === "munderover") return `${base}_${second}^${third}`;
  if (name === "mfenced")
    return `${element.attribute("open") ?? "("}${parts.join(",")}${element.attribute("close") ?? ")"}`;
  if (name === "mtable") return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
  return name.startsWith("annotation") ? "" : parts.join(name === "mtr" ? " & " : "");
}
