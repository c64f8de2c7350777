import {
  attribute,
  childElements,
  findElement,
  type HtmlElement,
  integerAttribute,
} from "./parse-html.ts";

/** A table's groups of rows, in the order they are shown. No span reaches past its group. */
export function rowGroups(table: HtmlElement): HtmlElement[] {
  return ["thead", "tbody", "tfoot"].flatMap((name) => childElements(table, name));
}

export function cellsOf(row: HtmlElement): HtmlElement[] {
  return childElements(row, "td", "th");
}

/** Emails and older pages place their content with tables that hold no data. */
export function isLayoutTable(table: HtmlElement): boolean {
  if (/^(?:presentation|none)$/i.test(attribute(table, "role") ?? "")) return true;
  const rows = rowGroups(table).flatMap((group) => childElements(group, "tr").map(cellsOf));
  const cells = rows.flat();
  if (cells.some(({ tagName }) => tagName === "th")) return false;
  if (rows.every((row) => row.length <= 1)) return true;
  if (integerAttribute(table, "border")) return false;
  return findElement(cells, ({ tagName }) => /^(?:table|h[1-3])$/.test(tagName)) !== undefined;
}
