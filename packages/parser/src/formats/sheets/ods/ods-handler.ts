import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { TreeBuilder, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { WorkbookBuilder } from "../layout/workbook-builder.ts";
import { OdsMargins } from "./ods-margins.ts";
import { OdsSheet } from "./ods-sheet.ts";
import { OdsStyles } from "./ods-styles.ts";

/** Small elements that are read whole. */
const DEFINITIONS = new Set([
  "style:style",
  "style:font-face",
  ...["number", "date", "time", "percentage", "currency"].map((kind) => `number:${kind}-style`),
  "office:forms",
]);
/** These hold tables that are no sheets, or cells as they once were. */
const SKIPPED = new Set([
  "table:tracked-changes",
  "table:dde-links",
  "office:meta",
  "office:settings",
]);

/** Reads the styles and the content of an ODS, in that order, whether in two parts or in one. */
export class OdsHandler implements XmlHandler {
  readonly #builder: WorkbookBuilder;
  readonly #archive: ZipArchive | undefined;
  readonly #styles = new OdsStyles();
  readonly #margins = new OdsMargins();
  #definition: TreeBuilder | undefined;
  /** What hears the events within the element that is open: page styles, or a sheet. */
  #inner: OdsMargins | OdsSheet | undefined;
  #innerDepth = 0;

  constructor(builder: WorkbookBuilder, archive: ZipArchive | undefined) {
    this.#builder = builder;
    this.#archive = archive;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (DEFINITIONS.has(name)) this.#definition ??= new TreeBuilder();
    if (this.#definition) return this.#definition.open(name, attributes);
    if (this.#inner) {
      const outcome = this.#inner.open(name, attributes);
      if (!outcome) this.#innerDepth++;
      return outcome;
    }
    if (name === "office:master-styles") this.#inner = this.#margins;
    else if (name === "table:table") this.#inner = this.#openSheet(attributes);
    return SKIPPED.has(name) ? "skip" : undefined;
  }

  text(text: string): void {
    if (!this.#definition) this.#inner?.text(text);
  }

  close(name: string): void {
    if (this.#definition) {
      this.#definition.close();
      const { current, root } = this.#definition;
      if (!current && root) this.#define(root);
    } else if (this.#innerDepth === 0) this.#inner = undefined;
    else {
      this.#innerDepth--;
      this.#inner?.close(name);
    }
  }

  #define(element: XmlElement): void {
    this.#definition = undefined;
    if (element.name !== "office:forms") this.#styles.add(element);
    else if (this.#inner instanceof OdsSheet) this.#inner.addForm(element);
  }

  #openSheet(attributes: XmlAttributes): OdsSheet {
    const style = this.#styles.get("table", attributes.get("table:style-name"));
    const sheet = this.#builder.addSheet(
      attributes.get("table:name") ?? "",
      style.isHiddenSheet === true,
    );
    Object.assign(sheet, this.#margins.byPageStyle.get(style.pageStyle));
    return new OdsSheet(sheet, this.#styles, this.#archive);
  }
}
