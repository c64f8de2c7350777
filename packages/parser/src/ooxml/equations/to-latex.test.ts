import { DEFAULT_LIMITS } from "@attache/protocol/core";
import { expect, it } from "vitest";
import { walkXml } from "../../containers/xml/walk-xml.ts";
import { TreeBuilder } from "../../containers/xml/xml-element.ts";
import { toLatex } from "./to-latex.ts";

const text = (content) => `<m:r><m:t>${content}</m:t></m:r>`;
const part = (name, ...content) =>
  `<m:${name}>${content.map((each) => (each.startsWith("<") ? each : text(each))).join("")}</m:${name}>`;
const setting = (owner, name, value) => part(`${owner}Pr`, `<m:${name} m:val="${value}"/>`);
const half = part("f", part("num", "1"), part("den", "2"));

it.each([
  ["\\frac{1}{2}", half],
  ["x_{i}^{2}", part("sSubSup", part("e", "x"), part("sub", "i"), part("sup", "2"))],
  ["\\sqrt[3]{x}", part("rad", part("deg", "3"), part("e", "x"))],
  [
    "\\sum_{i=1}^{n}i",
    part("nary", setting("nary", "chr", "∑"), part("sub", "i=1"), part("sup", "n"), part("e", "i")),
  ],
  ["\\int x", part("nary", part("e", "x"))],
  ["\\left(\\frac{1}{2}\\right)", part("d", part("e", half))],
  ["\\lim_{n\\to\\infty}", part("limLow", part("e", "lim"), part("lim", "n→∞"))],
  ["\\hat{x}", part("acc", part("e", "x"))],
  [
    "\\begin{matrix}a & b \\\\ c & d\\end{matrix}",
    part(
      "m",
      part("mr", part("e", "a"), part("e", "b")),
      part("mr", part("e", "c"), part("e", "d")),
    ),
  ],
  ["\\alpha x\\leq5\\%", text("αx≤5%")],
  ["a", `${text("a")}<w:del>${text("b")}</w:del>`],
])("writes %s", async (latex, xml) => {
  const tree = new TreeBuilder();
  await walkXml([Buffer.from(part("oMath", xml))], tree, DEFAULT_LIMITS);
  expect(toLatex(tree.root)).toBe(latex);
});
