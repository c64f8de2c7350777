import type { XmlAttributes } from "../../../containers/xml/walk-xml.ts";
import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { ZipArchive } from "../../../containers/zip/zip-archive.ts";
import type { Picture } from "../../../model/blocks.ts";
import { heldImage } from "../../../model/held-image.ts";
import { labelledText } from "../../../model/inlines.ts";
import { toPoints } from "../../../model/to-points.ts";
import type { CellAddress } from "../cell-reference.ts";
import { withLook } from "../display/cell-look.ts";
import type { Control, Sheet } from "../sheet.ts";
import type { OdsText } from "./ods-text.ts";

/** What the shapes of one sheet share. */
export interface ShapeContext {
  sheet: Sheet;
  archive: ZipArchive | undefined;
  /** The sheet's form controls, by id. */
  controls: ReadonlyMap<string | undefined, XmlElement>;
}

const FIELDS = new Set(["dc:creator", "svg:title", "svg:desc", "office:binary-data"]);

/** Reads one shape, picture, control or comment, event by event. */
export class OdsShape {
  readonly #context: ShapeContext;
  readonly #text: OdsText;
  readonly #at: CellAddress | undefined;
  readonly #fields = new Map<string, string>();
  /** The names of its open elements, its own first. */
  readonly #open: string[] = [];
  #size: Pick<Picture, "width" | "height"> = {};
  #image: string | undefined;
  #isObject = false;

  constructor(context: ShapeContext, text: OdsText, at: CellAddress | undefined) {
    this.#context = context;
    this.#text = text;
    this.#at = at;
  }

  open(name: string, attributes: XmlAttributes): "skip" | undefined {
    if (name.startsWith("draw:object")) {
      this.#isObject = true;
      return "skip";
    }
    if (this.#open.length === 0) {
      const [width, height] = ["svg:width", "svg:height"].map((side) =>
        toPoints(attributes.get(side)),
      );
      this.#size = { width, height };
    }
    // Further images are other forms of the first.
    if (name === "draw:image" && this.#image !== undefined) return "skip";
    if (name === "draw:image") this.#image = attributes.get("xlink:href") ?? "";
    if (name === "draw:control") this.#addControl(attributes.get("draw:control"));
    this.#open.push(name);
    this.#text.open(name, attributes);
    return undefined;
  }

  text(text: string): void {
    const name = this.#open.at(-1) ?? "";
    if (FIELDS.has(name)) this.#fields.set(name, (this.#fields.get(name) ?? "") + text);
    else this.#text.add(text);
  }

  /** Returns whether that was the end of the shape, which is then on its sheet. */
  close(name: string): boolean {
    this.#open.pop();
    this.#text.close();
    if (this.#open.length > 0) return false;
    const { sheet } = this.#context;
    const text = this.#text.plain;
    if (name === "office:annotation") {
      const author = this.#fields.get("dc:creator");
      if (this.#at) sheet.comments.push({ ...this.#at, author, text });
      return true;
    }
    if (this.#isObject) sheet.notices.add("embedded_object_not_read");
    else if (this.#image !== undefined) sheet.drawings.push(this.#picture(this.#image));
    const shown = text.trim() && withLook(this.#text.pieces, { font: {}, fill: undefined });
    sheet.drawings.push(...labelledText("Text box", shown));
    return true;
  }

  #picture(address: string): Picture {
    const { archive } = this.#context;
    const texts = ["svg:title", "svg:desc"].map((name) => this.#fields.get(name)?.trim());
    const picture: Picture = {
      kind: "picture",
      ...this.#size,
      alternativeText: texts.filter(Boolean).join(": "),
    };
    const base64 = this.#fields.get("office:binary-data");
    if (base64) return { ...picture, ...heldImage(Buffer.from(base64, "base64")) };
    const part = address.replace(/^\.\//, "");
    return archive?.has(part) ? { ...picture, id: part, load: () => archive.read(part) } : picture;
  }

  #addControl(id: string | undefined): void {
    const element = this.#context.controls.get(id);
    const control = element && controlOf(element, this.#context.sheet);
    if (control) this.#context.sheet.controls.push({ ...control, at: this.#at });
  }
}

function controlOf(element: XmlElement, sheet: Sheet): Control | undefined {
  const field = (name: string, of = element) => of.attribute(`form:${name}`);
  const label = field("label") ?? "";
  if (element.name === "form:checkbox")
    return { kind: "box", label, checked: field("current-state") === "checked" };
  if (element.name === "form:radio")
    return { kind: "box", label, checked: field("current-selected") === "true" };
  const options = element.childrenNamed("form:option");
  const chosen = options.filter((option) => field("current-selected", option) === "true");
  const text =
    chosen.map((option) => field("label", option)).join(", ") || field("current-value") || label;
  if (!text && field("source-cell-range") && !field("linked-cell"))
    sheet.notices.add("control_not_read");
  return text && element.name !== "form:password" ? { kind: "text", text } : undefined;
}
