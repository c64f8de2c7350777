import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import type { Relationships } from "../../../ooxml/office-package.ts";
import { parseRange } from "../cell-reference.ts";
import type { Sheet } from "../sheet.ts";
import { decodeEscapes } from "./rich-text.ts";
import type { RowsHandler } from "./rows-handler.ts";
import { isTrue } from "./show-cell.ts";

const MARGIN = /^x:(?:odd|even|first)(Header|Footer)$/;

/** Reads a worksheet part. The declared range is never looked at. */
export class WorksheetHandler implements XmlHandler {
  readonly #sheet: Sheet;
  readonly #rows: RowsHandler;
  readonly #relationships: Relationships;
  /** Whether the walk is inside `<sheetData>`. */
  isInData = false;
  #margin: string | undefined;

  constructor(sheet: Sheet, rows: RowsHandler, relationships: Relationships) {
    this.#sheet = sheet;
    this.#rows = rows;
    this.#relationships = relationships;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (this.isInData) return this.#rows.open(name, attributes);
    if (name === "x:extLst" || name === "x:customSheetViews") return "skip";
    if (name === "x:sheetData") this.isInData = true;
    else if (name === "x:hyperlink") this.#addLink(attributes);
    else if (name === "x:col") this.#noteHiddenColumns(attributes);
    else if (MARGIN.test(name)) this.#margin = "";
    return undefined;
  }

  text(text: string): void {
    if (this.isInData) this.#rows.text(text);
    else if (this.#margin !== undefined) this.#margin += text;
  }

  close(name: string): void {
    if (name === "x:sheetData") this.isInData = false;
    else if (this.isInData) this.#rows.close(name);
    else if (this.#margin !== undefined) {
      const { headers, footers } = this.#sheet;
      (name.endsWith("Header") ? headers : footers).push(decodeEscapes(this.#margin));
      this.#margin = undefined;
    }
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
