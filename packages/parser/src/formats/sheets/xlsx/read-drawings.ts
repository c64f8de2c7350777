import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { image, joinBlocks, labelled, link, singleLine } from "../../../model/markdown/index.ts";
import { readChart } from "../../../ooxml/charts/read-chart.ts";
import { drawingMarkdown } from "../../../ooxml/drawing-text.ts";
import type { OfficePackage, Relationships } from "../../../ooxml/office-package.ts";
import { readSmartArt } from "../../../ooxml/read-smart-art.ts";
import type { TextBudget } from "../layout/text-budget.ts";
import type { Sheet } from "../sheet.ts";

interface Drawing {
  workbook: OfficePackage;
  relationships: Relationships;
  /** A chart sheet has no cells, so its chart's data is all that it shows. */
  isChartSheet: boolean;
}

/** The text boxes, charts, SmartArt and described pictures of a drawing part, from the top. */
export async function readDrawings(
  sheet: Sheet,
  part: string,
  { workbook, isChartSheet }: Omit<Drawing, "relationships">,
  budget: TextBudget,
): Promise<string[]> {
  const anchors = (await workbook.tree(part))?.children ?? [];
  const drawing = { workbook, relationships: await workbook.relationships(part), isChartSheet };
  const start = (anchor: XmlElement, name: string) =>
    Number(anchor.child("xdr:from")?.child(name)?.text) || 0;
  anchors.sort(
    (one, other) =>
      start(one, "xdr:row") - start(other, "xdr:row") ||
      start(one, "xdr:col") - start(other, "xdr:col"),
  );
  const blocks: string[] = [];
  for (const shape of anchors.flatMap(shapesOf)) {
    if (shape.name === "xdr:pic") sheet.notices.add("images_not_read");
    const markdown = await readShape(shape, drawing);
    budget.spend(markdown.length);
    blocks.push(markdown);
  }
  return blocks;
}

function shapesOf(group: XmlElement): XmlElement[] {
  return group.children.flatMap((child) => (child.name === "xdr:grpSp" ? shapesOf(child) : child));
}

async function readShape(shape: XmlElement, drawing: Drawing): Promise<string> {
  const { workbook, relationships } = drawing;
  const target = (element: XmlElement | undefined, attribute: string) =>
    relationships.get(element?.attribute(attribute) ?? "")?.target;
  const chart = target(shape.find("c:chart") ?? shape.find("cx:chart"), "r:id");
  if (chart) return readSheetChart(chart, drawing);
  const diagram = target(shape.find("dgm:relIds"), "r:dm");
  if (diagram) return readSmartArt(workbook, diagram);
  const properties = shape.find("xdr:cNvPr");
  const url = target(properties?.child("a:hlinkClick"), "r:id");
  const address = url?.startsWith("#") ? "" : link("", url);
  const text = labelled("Text box", drawingMarkdown(shape.child("xdr:txBody"), relationships));
  return joinBlocks([text || image(properties?.attribute("descr")), labelled("Link", address)]);
}

/** A chart of the workbook's own cells would only repeat them, so its titles are enough. */
async function readSheetChart(part: string, { workbook, isChartSheet }: Drawing): Promise<string> {
  const markdown = await readChart(workbook, part);
  const space = await workbook.tree(part);
  if (!space || isChartSheet || hasOwnData(space)) return markdown;
  const typedNames = space
    .findAll("c:ser")
    .map((series) => series.child("c:tx")?.child("c:v")?.text);
  const titles = joinBlocks([
    ...markdown.split("\n\n").filter((block) => !block.startsWith("|")),
    labelled("Series", singleLine(typedNames.filter(Boolean).join("; "))),
  ]);
  return titles === "Chart:" ? "" : titles;
}

/** Typed values, or those of another workbook, which a formula names as `[1]`. */
function hasOwnData(space: XmlElement): boolean {
  if (space.find("c:numLit") ?? space.find("c:strLit")) return true;
  return space.findAll("c:f").some((formula) => /\[\d+\]/.test(formula.text));
}
