import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { image, joinBlocks, link, table } from "../../model/markdown/index.ts";
import { readChart } from "../../ooxml/charts/read-chart.ts";
import { damaged } from "../../ooxml/damaged.ts";
import { drawingMarkdown } from "../../ooxml/drawing-text.ts";
import type { OfficePackage, Relationships } from "../../ooxml/office-package.ts";
import { readSmartArt } from "../../ooxml/read-smart-art.ts";

/** Programs put a picture's file name where its description belongs. */
const FILE_NAME = /^[^\n]*\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|svg|webp|pdf|eps)$/i;

export function isOn(element: XmlElement | undefined, flag: string): boolean {
  return /^(?:1|true)$/.test(element?.attribute(flag) ?? "");
}

/** A shape's alternative text, and the address that a click on it opens. */
export function describeShape(shape: XmlElement, relationships: Relationships): string {
  const properties = shape.children[0]?.child("p:cNvPr");
  const texts = ["title", "descr"].map((name) => properties?.attribute(name)?.trim() ?? "");
  const description = [...new Set(texts)].filter((text) => text && !FILE_NAME.test(text));
  const target = relationships.get(properties?.child("a:hlinkClick")?.attribute("r:id") ?? "");
  const address = target?.external ? link("", target.target) : "";
  return `${image(description.join(": "))} ${address}`.trim();
}

/** The table, chart or SmartArt in a `p:graphicFrame`, as Markdown. */
export async function readGraphic(
  frame: XmlElement,
  relationships: Relationships,
  officePackage: OfficePackage,
): Promise<string> {
  const partOf = (id = ""): string => {
    const part = relationships.get(id)?.target;
    if (part && officePackage.archive.has(part)) return part;
    throw damaged("one of its parts is missing");
  };
  const blocks: string[] = [];
  for (const graphic of frame.find("a:graphicData")?.children ?? []) {
    if (graphic.name === "a:tbl") blocks.push(writeTable(graphic, relationships));
    else if (graphic.name === "dgm:relIds") {
      blocks.push(await readSmartArt(officePackage, partOf(graphic.attribute("r:dm"))));
    } else if (graphic.name.endsWith(":chart")) {
      blocks.push(await readChart(officePackage, partOf(graphic.attribute("r:id"))));
    }
  }
  return joinBlocks(blocks);
}

/** Every row lists every column. Text in a cell that a merge covers is never shown. */
function writeTable(element: XmlElement, relationships: Relationships): string {
  const textOf = (cell: XmlElement): string =>
    isOn(cell, "hMerge") || isOn(cell, "vMerge") ? "" : drawingMarkdown(cell, relationships);
  return table(element.childrenNamed("a:tr").map((row) => row.childrenNamed("a:tc").map(textOf)));
}
