import { type Limits, tooLarge } from "@attache/protocol/core";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import {
  joinBlocks,
  labelled,
  paragraph,
  singleLine,
  TableWriter,
} from "../../model/markdown/index.ts";
import { drawingText } from "../drawing-text.ts";
import { type OfficePackage, partsOfType } from "../office-package.ts";
import { type Points, readPoints, type Series } from "./chart-points.ts";

/** A chart part (classic, or Office 2016's `chartEx`) as its titles and a table of its data. */
export async function readChart(officePackage: OfficePackage, part: string): Promise<string> {
  const space = await officePackage.tree(part);
  if (!space) return "";
  const prefix = space.name.startsWith("cx:") ? "cx" : "c";
  const chart = space.child(`${prefix}:chart`);
  const axes = chart?.child(`${prefix}:plotArea`)?.children ?? [];
  const axisTitles = axes.map((axis) => textOf(axis.child(`${prefix}:title`))).filter(Boolean);
  const series = prefix === "c" ? classicSeries(space) : extendedSeries(space);
  const labels = space.findAll("c:dLbl").map((label) => typedLabel(label.child("c:tx")));
  const [shapes] = partsOfType(await officePackage.relationships(part), "chartUserShapes");
  const title = textOf(chart?.child(`${prefix}:title`));
  const content = joinBlocks([
    labelled("Axes", axisTitles.join("; ")),
    ...groupByCategories(series).map((group) => dataTable(group, officePackage.archive.limits)),
    labelled("Labels", labels.filter(Boolean).join("; ")),
    paragraph(drawingText(await officePackage.tree(shapes))),
  ]);
  return joinBlocks([labelled("Chart", title) || (content && "Chart:"), content]);
}

/** Text that was typed, or else the cached text of the cells it comes from. */
function textOf(element: XmlElement | undefined): string {
  if (!element) return "";
  const cached = [...element.findAll("c:v"), ...element.findAll("cx:v")];
  return singleLine(drawingText(element) || cached.map((value) => value.text).join(" "));
}

/** Labels made of fields hold only placeholders such as `[VALUE]`. */
function typedLabel(text: XmlElement | undefined): string {
  return text?.find("a:fld") ? "" : textOf(text);
}

function classicSeries(space: XmlElement): Series[] {
  const system = space.child("c:date1904");
  const date1904 = system !== undefined && !/^(?:0|false)$/.test(system.attribute("val") ?? "");
  return space.findAll("c:ser").map((series) => ({
    name: textOf(series.child("c:tx")),
    categories: readPoints(series.child("c:cat") ?? series.child("c:xVal"), date1904),
    values: readPoints(series.child("c:val") ?? series.child("c:yVal"), date1904),
    sizes: readPoints(series.child("c:bubbleSize"), date1904),
  }));
}

function extendedSeries(space: XmlElement): Series[] {
  const allSeries = space.findAll("cx:series");
  return space.findAll("cx:data").map((data) => {
    const id = data.attribute("id");
    const series = allSeries.find((each) => each.child("cx:dataId")?.attribute("val") === id);
    return {
      name: textOf(series?.child("cx:tx")),
      categories: readPoints(data.child("cx:strDim"), false),
      values: readPoints(data.child("cx:numDim"), false),
      sizes: new Map(),
    };
  });
}

/** Series share a table while their categories agree; a scatter chart's often do not. */
function groupByCategories(allSeries: Series[]): Series[][] {
  const groups = new Map<string, Series[]>();
  let key = "";
  for (const series of allSeries) {
    if (series.categories.size > 0) key = JSON.stringify([...series.categories]);
    const group = groups.get(key) ?? [];
    group.push(series);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function dataTable(group: Series[], limits: Limits): string {
  const columns: [string, Points][] = group.flatMap(
    ({ name, values, sizes }): [string, Points][] =>
      sizes.size > 0
        ? [
            [name, values],
            [`${name} (size)`.trim(), sizes],
          ]
        : [[name, values]],
  );
  const categories = group[0]?.categories;
  if (categories?.size) columns.unshift(["", categories]);
  const indexes = new Set(columns.flatMap(([, points]) => [...points.keys()]));
  if (indexes.size === 0 && columns.every(([name]) => name === "")) return "";
  const writer = new TableWriter();
  writer.addRow(columns.map(([name]) => name));
  for (const index of [...indexes].sort((first, second) => first - second)) {
    writer.addRow(columns.map(([, points]) => points.get(index)));
    if (writer.characters > limits.textCharacters)
      throw tooLarge("A chart's data", "textCharacters", limits);
  }
  return writer.toString();
}
