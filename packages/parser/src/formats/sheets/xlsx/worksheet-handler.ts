import { pickTrees } from "../../../containers/xml/pick-trees.ts";
import type { XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { isOn, TreeBuilder, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Relationships } from "../../../ooxml/office-package.ts";
import { parseRange, WHOLE_SHEET } from "../cell-reference.ts";
import type { Sheet } from "../sheet.ts";
import type { CellWriter, StoredCell } from "./cell-writer.ts";
import type { Colors } from "./read-font.ts";
import { decodeEscapes, storedText } from "./rich-text.ts";

const PICKED = new Set(["x:c", "x:headerFooter", "x14:conditionalFormatting"]);

/** Reads a worksheet part, in whatever form XML allows. The declared range is never looked at. */
export function worksheetHandler(
  sheet: Sheet,
  cells: CellWriter,
  colors: Colors,
  relationships: Relationships,
): XmlHandler & { isInData(): boolean } {
  let isInData = false;
  const addPainted = (ranges = ""): void => {
    for (const range of ranges.match(/\S+/g) ?? []) sheet.painted.push(parseRange(range));
  };
  const handler = pickTrees({
    pick: (name) => PICKED.has(name) && new TreeBuilder(),
    take(element) {
      if (element.name === "x:c") return cells.write(cellOf(element, colors));
      for (const { name, text } of element.children) {
        if (name.endsWith("Header")) sheet.headers.push(decodeEscapes(text));
        else if (name.endsWith("Footer")) sheet.footers.push(decodeEscapes(text));
        // The newer kind of conditional format has its ranges as text.
        else if (name.endsWith("sqref")) addPainted(text);
      }
    },
    open(name, attributes) {
      const get = (attribute: string) => attributes.get(attribute);
      if (name === "x:row") cells.startRow(get("r"), isOn(get("hidden")), get("outlineLevel"));
      else if (name === "x:sheetData") isInData = true;
      else if (name === "x:mergeCell") sheet.merges.push(parseRange(get("ref") ?? ""));
      else if (name === "x:conditionalFormatting") addPainted(get("sqref"));
      else if (name === "x:picture") sheet.painted.push(WHOLE_SHEET);
      else if (name === "x:col" && isOn(get("hidden")))
        sheet.hiddenColumns.push([Number(get("min")) - 1, Number(get("max")) - 1]);
      else if (name === "x:hyperlink") {
        const target = relationships.get(get("r:id") ?? "")?.target ?? "";
        const url = get("location") ? `${target}#${get("location")}` : target;
        if (url) sheet.links.push({ ...parseRange(get("ref") ?? ""), url });
      }
      return name === "x:customSheetViews" ? "skip" : undefined;
    },
    close(name) {
      if (name === "x:sheetData") isInData = false;
    },
  });
  return { ...handler, isInData: () => isInData };
}

function cellOf(cell: XmlElement, colors: Colors): StoredCell {
  const { r, s, t, vm, ph } = cell.attributes;
  return {
    reference: r,
    style: s,
    type: t,
    formula: cell.child("x:f")?.text,
    value: cell.child("x:v")?.text,
    inline: storedText(cell.child("x:is") ?? cell, colors),
    isRich: vm !== undefined,
    showsPhonetics: isOn(ph),
  };
}
