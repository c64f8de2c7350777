import { imageSource, shownByControl } from "../../../containers/xml/odf-markup.ts";
import { textOf, type XmlElement } from "../../../containers/xml/xml-element.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { Picture } from "../../../model/blocks.ts";
import { labelledText } from "../../../model/inlines.ts";
import { toPoints } from "../../../model/to-points.ts";
import type { CellAddress } from "../cell-reference.ts";
import { withLook } from "../display/cell-look.ts";
import type { Sheet } from "../sheet.ts";
import type { OdsStyles } from "./ods-styles.ts";
import { isObject, OdsText } from "./ods-text.ts";

/** What the shapes of one sheet share. */
export interface ShapeContext {
  sheet: Sheet;
  styles: OdsStyles;
  archive: ZipArchive | undefined;
  /** The sheet's form controls, by id. */
  controls: Map<string | undefined, XmlElement>;
}

/** Puts a shape, picture, control or comment on its sheet. `at` is the cell that holds it. */
export function addShape(
  shape: XmlElement,
  at: CellAddress | undefined,
  context: ShapeContext,
): void {
  const { sheet, controls, styles, archive } = context;
  const text = new OdsText(styles);
  text.addTree(shape);
  if (shape.name === "office:annotation") {
    const author = textOf(shape.child("dc:creator")) || undefined;
    if (at) sheet.comments.push({ ...at, author, text: text.plain });
    return;
  }
  const control = shape.name === "draw:control" && controls.get(shape.attribute("draw:control"));
  if (control) addControl(control, at, sheet);
  // Further images are other forms of the first.
  const image = shape.name === "draw:image" ? shape : shape.find("draw:image");
  if (shape.children.some(isObject)) sheet.notices.add("embedded_object_not_read");
  else if (image) sheet.drawings.push(pictureOf(shape, image, archive));
  const shown = text.plain.trim() && withLook(text.pieces, { font: {}, fill: undefined });
  sheet.drawings.push(...labelledText("Text box", shown));
}

function pictureOf(frame: XmlElement, image: XmlElement, archive: ZipArchive | undefined): Picture {
  const [width, height] = ["svg:width", "svg:height"].map((side) =>
    toPoints(frame.attribute(side)),
  );
  const texts = ["svg:title", "svg:desc"].map((name) => textOf(frame.find(name)).trim());
  const alternativeText = texts.filter(Boolean).join(": ");
  return { kind: "picture", width, height, alternativeText, ...imageSource(image, archive) };
}

function addControl(control: XmlElement, at: CellAddress | undefined, sheet: Sheet): void {
  const { text, checked } = shownByControl(control);
  if (checked !== undefined) sheet.controls.push({ kind: "box", label: text, checked, at });
  else if (text) sheet.controls.push({ kind: "text", text, at });
  else if (control.attribute("form:source-cell-range") && !control.attribute("form:linked-cell"))
    sheet.notices.add("control_not_read");
}
