import { pickTrees } from "../../../containers/xml/pick-trees.ts";
import type { XmlAttributes, XmlHandler } from "../../../containers/xml/walk-xml.ts";
import { MixedTree, TreeBuilder, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { WorkbookBuilder } from "../layout/workbook-builder.ts";
import { marginsOf } from "./ods-margins.ts";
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

/** These only hold shapes. */
const GROUPS = new Set(["draw:g", "draw:a"]);

const isShape = (name: string): boolean =>
  name === "office:annotation" || (name.startsWith("draw:") && !GROUPS.has(name));

/** Reads the styles and the content of an ODS, in that order, whether in two parts or in one. */
export function odsHandler(builder: WorkbookBuilder, archive: ZipArchive | undefined): XmlHandler {
  const styles = new OdsStyles();
  const pageStyles = new Map<string | undefined, XmlElement>();
  let sheet: OdsSheet | undefined;
  /** How many tables are open. Only the outermost is a sheet. */
  let tables = 0;

  function openSheet(attributes: XmlAttributes): OdsSheet {
    const { isHiddenSheet = false, pageStyle } = styles.get(
      "table",
      attributes.get("table:style-name"),
    );
    const added = builder.addSheet(attributes.get("table:name") ?? "", isHiddenSheet);
    const page = pageStyles.get(pageStyle);
    return new OdsSheet(Object.assign(added, page && marginsOf(page)), styles, archive);
  }

  return pickTrees({
    pick: (name) =>
      DEFINITIONS.has(name)
        ? new TreeBuilder()
        : (name === "style:master-page" || isShape(name)) && new MixedTree(),
    take(element) {
      if (isShape(element.name)) sheet?.addShape(element);
      else if (element.name === "office:forms") sheet?.addForm(element);
      else if (element.name === "style:master-page")
        pageStyles.set(element.attribute("style:name"), element);
      else styles.add(element);
    },
    open(name, attributes) {
      if (name === "table:table" && tables++ === 0) sheet = openSheet(attributes);
      else if (sheet) sheet.open(name, attributes);
      else if (SKIPPED.has(name)) return "skip";
      return undefined;
    },
    text: (text) => sheet?.text(text),
    close(name) {
      if (name === "table:table" && --tables === 0) sheet = undefined;
      sheet?.close(name);
    },
  });
}
