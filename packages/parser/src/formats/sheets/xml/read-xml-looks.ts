import type { Limits } from "@attache/protocol/core";
import { pickTrees } from "../../../containers/xml/pick-trees.ts";
import { walkXml } from "../../../containers/xml/walk-xml.ts";
import { MixedTree, TEXT, textOf, type XmlElement } from "../../../containers/xml/xml-element.ts";
import { WHITE } from "../../../model/visibility.ts";
import { firstIndex } from "../../../sequences.ts";
import { rangeOf } from "../cell-reference.ts";
import { type CellLook, type Font, type FontChange, USUAL_LOOK } from "../display/cell-look.ts";
import type { Sheet } from "../sheet.ts";
import { CellLooks } from "../sheetjs/cell-looks.ts";

/** What SheetJS passes over in a sheet of SpreadsheetML 2003. */
interface XmlSheet extends Pick<Sheet, "painted" | "hiddenColumns" | "hiddenRows"> {
  looks: CellLooks;
}

type Attributes = Record<string, string | undefined>;

const PICKED = new Set(["Style", "Column", "Row", "ConditionalFormatting"]);
const RANGE = /^(?:R(\d+))?(?:C(\d+))?(?::(?:R(\d+))?(?:C(\d+))?)?$/;
const MARKS: Record<string, Font> = {
  S: { struck: true },
  Sup: { raised: true },
  Sub: { lowered: true },
};

/** Files differ in their prefixes, and no name here means two things. */
const bare = (name: string): string => name.slice(name.indexOf(":") + 1);
const attributesOf = (written: Attributes): Attributes =>
  Object.fromEntries(Object.entries(written).map(([name, value]) => [bare(name), value]));
const named = ({ children }: XmlElement, name: string) =>
  children.filter((child) => bare(child.name) === name);

/** The looks of each sheet's cells. Throws where the XML is malformed. */
export async function readXmlLooks(xml: string, limits: Limits): Promise<XmlSheet[]> {
  const sheets: XmlSheet[] = [];
  const styles = new Map<string | undefined, CellLook>();
  const styleOf = (id: string | undefined) => styles.get(id) ?? styles.get("Default") ?? USUAL_LOOK;
  let table = { style: undefined as string | undefined, row: -1 };
  /** The style of each run of columns, by its last. */
  let columns: { last: number; style?: string }[] = [];

  function addRow(row: XmlElement, own: Attributes, sheet: XmlSheet): void {
    const [index, last] = placeOf(own, table.row);
    table.row = last;
    if (own.Hidden === "1") sheet.hiddenRows.add(index);
    let [column, lastColumn] = [0, -1];
    for (const cell of named(row, "Cell")) {
      const ofCell = attributesOf(cell.attributes);
      [column, lastColumn] = placeOf(ofCell, lastColumn);
      const ofColumn = columns[firstIndex(columns, (run) => run.last >= column)]?.style;
      const look = styleOf(ofCell.StyleID ?? own.StyleID ?? ofColumn ?? table.style);
      const [data] = named(cell, "Data");
      if (data)
        sheet.looks.set(
          index,
          column,
          look,
          data.children.some(({ name }) => name !== TEXT) ? changesIn(data, look.font) : undefined,
        );
    }
  }

  const handler = pickTrees({
    pick: (name) => PICKED.has(bare(name)) && new MixedTree(),
    open(name, attributes) {
      if (bare(name) === "Worksheet")
        sheets.push({
          looks: new CellLooks(),
          painted: [],
          hiddenColumns: [],
          hiddenRows: new Set(),
        });
      if (bare(name) === "Table")
        [table, columns] = [{ style: attributesOf(attributes.raw()).StyleID, row: -1 }, []];
      return undefined;
    },
    take(element) {
      const [name, own, sheet] = [
        bare(element.name),
        attributesOf(element.attributes),
        sheets.at(-1),
      ];
      if (name === "Style")
        styles.set(own.ID, Object.assign({}, styleOf(own.Parent), ...element.children.map(lookOf)));
      else if (name === "Row" && sheet) addRow(element, own, sheet);
      else if (name === "Column") {
        const [first, last] = placeOf(own, columns.at(-1)?.last ?? -1);
        columns.push({ last: first - 1 }, { last, style: own.StyleID });
        if (own.Hidden === "1") sheet?.hiddenColumns.push([first, last]);
      } else
        for (const range of textOf(named(element, "Range")[0]).split(","))
          sheet?.painted.push(parseR1C1(range));
    },
  });
  await walkXml([Buffer.from(xml)], handler, limits);
  return sheets;
}

/** The first and the last place of a row, column or cell. One without an index follows the one before. */
function placeOf({ Index, Span, MergeAcross }: Attributes, before: number): [number, number] {
  const first = Number(Index) > 0 ? Number(Index) - 1 : before + 1;
  return [first, first + (Number(Span ?? MergeAcross) || 0)];
}

/** A cell's text is formatted with HTML's tags. */
function changesIn(element: XmlElement, outer: Font, start = 0): FontChange[] {
  if (element.name === TEXT) return [[start, outer]];
  const { Color: color = outer.color, Face: name = outer.name } = attributesOf(element.attributes);
  const font = { ...outer, ...MARKS[bare(element.name)], color, name };
  let offset = start;
  return element.children.flatMap((child) => {
    const changes = changesIn(child, font, offset);
    offset += textOf(child).length;
    return changes;
  });
}

/** What one child of a `<Style>` says. It replaces all that the parent style's child of that name says. */
function lookOf(element: XmlElement): Partial<CellLook> {
  const [name, own] = [bare(element.name), attributesOf(element.attributes)];
  if (name === "Alignment")
    return { indent: own.Horizontal === "Right" ? 0 : Number(own.Indent) || 0 };
  if (name === "Interior" && own.Pattern === "Solid") return { fill: own.Color };
  if (name === "Interior")
    return { fill: own.Color || (own.Pattern ?? "None") !== "None" ? undefined : WHITE };
  if (name !== "Font") return {};
  const [raised, lowered] = [
    own.VerticalAlign === "Superscript",
    own.VerticalAlign === "Subscript",
  ];
  return {
    font: {
      name: own.FontName,
      color: own.Color,
      struck: own.StrikeThrough === "1",
      raised,
      lowered,
    },
  };
}

/** Reads `R2C1:R9C3`, or whole rows or columns such as `C2`. */
function parseR1C1(range: string) {
  const [, top, left, bottom = top, right = left] = RANGE.exec(range.trim()) ?? [];
  return rangeOf(
    [top ?? 1, bottom ?? Infinity, left ?? 1, right ?? Infinity].map((at) => Number(at) - 1),
  );
}
