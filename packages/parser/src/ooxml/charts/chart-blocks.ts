import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Block, Row, Run } from "../../model/blocks.ts";
import { joinInlines, labelledText } from "../../model/inlines.ts";
import { groupBy } from "../../sequences.ts";
import { drawingRuns } from "../drawing/drawing-blocks.ts";
import { type OfficePackage, partsOfType } from "../office-package.ts";
import { type Points, readPoints } from "./chart-points.ts";

interface Series {
  name: Run[];
  categories: Points;
  values: Points;
  sizes: Points;
}

/** A chart part (classic, or Office 2016's `chartEx`) as its titles and tables of its data. */
export async function chartBlocks(officePackage: OfficePackage, part: string): Promise<Block[]> {
  const space = await officePackage.tree(part);
  if (!space) return [];
  const prefix = space.name.startsWith("cx:") ? "cx" : "c";
  const chart = space.child(`${prefix}:chart`);
  const axes = chart?.child(`${prefix}:plotArea`)?.children ?? [];
  const axisTitles = axes.map((axis) => textOf(axis.child(`${prefix}:title`)));
  const series = prefix === "c" ? classicSeries(space) : extendedSeries(space);
  const labels = space.findAll("c:dLbl").map((label) => typedLabel(label.child("c:tx")));
  const [shapes] = partsOfType(await officePackage.relationships(part), "chartUserShapes");
  const remarks = drawingRuns(await officePackage.tree(shapes));
  const content = [
    ...labelledList("Axes", axisTitles),
    ...groupByCategories(series).flatMap(dataTable),
    ...labelledList("Labels", labels),
  ];
  if (remarks.length > 0) content.push({ kind: "paragraph", text: remarks });
  const title = labelledText("Chart", textOf(chart?.child(`${prefix}:title`)));
  if (title.length === 0 && content.length > 0) title.push({ kind: "paragraph", text: "Chart:" });
  return [...title, ...content];
}

function labelledList(label: string, texts: Run[][]): Block[] {
  const present = texts.filter(({ length }) => length > 0);
  return labelledText(label, joinInlines(present, "; "));
}

/** Text that was typed, or else the cached text of the cells it comes from, on one line. */
function textOf(element: XmlElement | undefined): Run[] {
  if (!element) return [];
  const typed = drawingRuns(element);
  const cached = [...element.findAll("c:v"), ...element.findAll("cx:v")];
  const text = cached.map((value) => value.text).join(" ");
  return (typed.length > 0 || !text.trim() ? typed : [{ text }]).map((run) =>
    run.kind ? run : { ...run, text: run.text.replace(/[\r\n]+/g, " ") },
  );
}

/** Labels made of fields hold only placeholders such as `[VALUE]`. */
function typedLabel(text: XmlElement | undefined): Run[] {
  return text?.find("a:fld") ? [] : textOf(text);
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
  let key = "";
  const groups = groupBy(allSeries, ({ categories }) => {
    if (categories.size > 0) key = JSON.stringify([...categories]);
    return key;
  });
  return [...groups.values()];
}

function dataTable(group: Series[]): Block[] {
  const columns: { name: Run[]; points: Points }[] = [];
  const categories = group[0]?.categories;
  if (categories?.size) columns.push({ name: [], points: categories });
  for (const { name, values, sizes } of group) {
    columns.push({ name, points: values });
    if (sizes.size > 0) columns.push({ name: [...name, { text: " (size)" }], points: sizes });
  }
  const indexes = new Set(columns.flatMap(({ points }) => [...points.keys()]));
  const isNamed = columns.some(({ name }) => name.length > 0);
  if (indexes.size === 0 && !isNamed) return [];
  // Made as they are written, since many sparse series make a vast table of a small part.
  function* rows(): Generator<Row> {
    yield columns.map(({ name }, column) =>
      isNamed || column < columns.length - 1 ? name : "Value",
    );
    for (const index of [...indexes].sort((first, second) => first - second))
      yield columns.map(({ points }) => points.get(index));
  }
  return [{ kind: "table", rows: { [Symbol.iterator]: rows } }];
}
