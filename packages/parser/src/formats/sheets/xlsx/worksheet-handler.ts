import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import type { Relationships } from "../../../ooxml/office-package.ts";
import { parseRange, WHOLE_SHEET } from "../cell-reference.ts";
import type { Sheet } from "../sheet.ts";
import { isTrue } from "./is-true.ts";
import { decodeEscapes } from "./rich-text.ts";
import type { RowsHandler } from "./rows-handler.ts";

const MARGIN = /^x:(?:odd|even|first)(Header|Footer)$/;

/** Reads a worksheet part. The declared range is never looked at. */
export class WorksheetHandler implements XmlHandler {
  readonly #sheet: Sheet;
  readonly #rows: RowsHandler;
  readonly #relationships: Relationships;
  /** Whether the walk is inside `<sheetData>`. */
  isInData = false;
  #margin: string | undefined;
  /** The newer kind of conditional format has its ranges as text. */
  #paintedRanges: string | undefined;

  constructor(sheet: Sheet, rows: RowsHandler, relationships: Relationships) {
    this.#sheet = sheet;
    this.#rows = rows;
    this.#relationships = relationships;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (this.isInData) return this.#rows.open(name, attributes);
    if (name === "x:customSheetViews") return "skip";
    if (name === "x:sheetData") this.isInData = true;
    else if (name === "x:hyperlink") this.#addLink(attributes);
    else if (name === "x:col") this.#noteHiddenColumns(attributes);
    else if (name === "x:mergeCell")
      this.#sheet.merges.push(parseRange(attributes.get("ref") ?? ""));
    else if (name === "x:conditionalFormatting") this.#addPainted(attributes.get("sqref") ?? "");
    else if (name === "x14:conditionalFormatting") this.#paintedRanges = "";
    else if (name === "x14:cfRule") return "skip";
    else if (name === "x:picture") this.#sheet.painted.push(WHOLE_SHEET);
    else if (MARGIN.test(name)) this.#margin = "";
    return undefined;
  }

  text(text: string): void {
    if (this.isInData) this.#rows.text(text);
    else if (this.#margin !== undefined) this.#margin += text;
    else if (this.#paintedRanges !== undefined) this.#paintedRanges += text;
  }

  close(name: string): void {
    if (name === "x:sheetData") this.isInData = false;
    else if (this.isInData) this.#rows.close(name);
    else if (this.#paintedRanges !== undefined) {
      this.#addPainted(this.#paintedRanges);
      this.#paintedRanges = undefined;
    } else if (this.#margin !== undefined) {
      const { headers, footers } = this.#sheet;
      (name.endsWith("Header") ? headers : footers).push(decodeEscapes(this.#margin));
      this.#margin = undefined;
    }
  }

  #addPainted(ranges: string): void {
    for (const range of ranges.match(/\S+/g) ?? []) this.#sheet.painted.push(parseRange(range));
  }

  #addLink(attributes: XmlAttributes): void {
    const target = this.#relationships.get(attributes.get("r:id") ?? "")?.target ?? "";
    const location = attributes.get("location");
    const url = location ? `${target}#${location}` : target;
    if (url) this.#sheet.links.push({ ...parseRange(attributes.get("ref") ?? ""), url });
  }

  #noteHiddenColumns(attributes: XmlAttributes): void {
    if (!isTrue(attributes.get("hidden"))) return;
    this.#sheet.hiddenColumns.push([
      Number(attributes.get("min")) - 1,
      Number(attributes.get("max")) - 1,
    ]);
  }
}
