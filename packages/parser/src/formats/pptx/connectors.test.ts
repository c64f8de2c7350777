import { expect, it } from "vitest";
import {
  frame,
  paragraph,
  presentationPackage,
} from "../../../../../testing/documents/presentation-package.ts";
import { xlsxOf } from "../../../../../testing/documents/xlsx.ts";
import { parseOptions } from "../../../../../testing/parse-options.ts";
import { readFile } from "../../read-file.ts";

const place = ([x = 0, y = 0, width = 100, height = 40]: number[], flip = "") =>
  `<a:xfrm ${flip}><a:off x="${x * 12700}" y="${y * 12700}"/><a:ext cx="${width * 12700}" cy="${height * 12700}"/></a:xfrm>`;
const box = (id: number, text: string, at: number[]) =>
  `<p:sp><p:nvSpPr><p:cNvPr id="${id}"/></p:nvSpPr><p:spPr>${place(at)}</p:spPr><p:txBody>${paragraph(text)}</p:txBody></p:sp>`;
const line = (glue: string, where: string, arrow: string) =>
  `<p:cxnSp><p:nvCxnSpPr><p:cNvPr id="99"/><p:cNvCxnSpPr>${glue}</p:cNvCxnSpPr></p:nvCxnSpPr><p:spPr>${where}<a:ln>${arrow && `<a:${arrow}End type="triangle"/>`}</a:ln></p:spPr></p:cxnSp>`;
const glued = (from: number, to: number, arrow = "tail", where = "") =>
  line(`<a:stCxn id="${from}"/><a:endCxn id="${to}"/>`, where, arrow);
const BOXES = box(1, "Pay", [0, 0]) + box(2, "Check", [200, 0]) + box(3, "Order", [400, 0]);

async function read(shapes: string, relationships = {}, files = {}) {
  const deck = presentationPackage({ slides: [{ shapes, relationships }], files });
  const { sections, warnings } = await readFile(deck, parseOptions());
  expect(warnings).toEqual([]);
  return sections[0]?.markdown.replace("Diagram:\n\n", "");
}

it.each([
  ["a flow from its start", glued(2, 1) + glued(3, 2), "- Order → Check → Pay"],
  ["an arrow at the line's start", glued(1, 2, "head") + glued(3, 2), "- Order → Check → Pay"],
  ["a chart of posts", glued(2, 1, "") + glued(2, 3, ""), "- Check — Pay\n- Check — Order"],
  ["a circle", glued(1, 2) + glued(2, 3) + glued(3, 1), "- Pay → Check → Order → Pay"],
  [
    "a loose arrow",
    line("", place([100, 20, 100, 0], 'flipH="1"'), "tail"),
    "- Check → Pay\n\nOrder",
  ],
  [
    "an arrow that is saved as a shape",
    `<p:sp><p:spPr>${place([100, 20, 100, 0])}<a:prstGeom prst="line"/><a:ln><a:tailEnd type="arrow"/></a:ln></p:spPr></p:sp>`,
    "- Pay → Check\n\nOrder",
  ],
  ["a loose line as no link", line("", place([100, 20, 100, 0]), ""), "Pay\n\nCheck\n\nOrder"],
  [
    "a label",
    glued(3, 2) + glued(2, 1, "tail", place([100, 20, 100, 0])) + box(4, "Yes", [130, 0, 40, 18]),
    "- Order → Check (Yes) → Pay",
  ],
])("reads %s", async (_name, lines, text) => {
  expect(await read(BOXES + lines)).toBe(text);
});

it("keeps a long text whole, and names it by its start", async () => {
  const long =
    "The buyer signs for the goods on arrival and notes any damage on the carrier's form.";
  expect(await read(box(1, long, [0, 0]) + box(2, "Pay", [0, 100]) + glued(1, 2))).toBe(
    `${long}\n\n- The buyer signs for the goods on arrival… → Pay`,
  );
});

it("reads a workbook that a slide shows", async () => {
  const files = { "ppt/embeddings/Book.xlsx": xlsxOf({ Orders: [["Coast", 412]] }) };
  const relationships = { book: ["package", "../embeddings/Book.xlsx"] };
  expect(await read(frame("ole", '<p:oleObj r:id="book"/>'), relationships, files)).toBe(
    "Embedded file:\n\n## Orders\n\n| Coast | 412 |\n| --- | --- |\n\nEnd of embedded file.",
  );
});
