import type { Picture } from "../../model/blocks.ts";
import { heldImage } from "../../model/held-image.ts";
import type { ZipArchive } from "../zip/zip-archive.ts";
import { textOf, type XmlElement } from "./xml-element.ts";

// What OpenDocument's texts, slides and sheets store alike.

const SPACES = new Map(
  Object.entries({ "text:s": " ", "text:tab": "\t", "text:line-break": "\n" }),
);
/** More spaces than these only align what follows. */
const MOST_SPACES = 100;

/** The white space that an element stands for, given its `text:c`. */
export function spacesOf(name: string, count: string | undefined): string | undefined {
  return SPACES.get(name)?.repeat(Math.min(Math.abs(Number(count)) || 1, MOST_SPACES));
}

/** What a form control shows. Only a check box or an option button has `checked`. */
export function shownByControl(control: XmlElement): { text: string; checked?: boolean } {
  const field = (name: string, of = control) => of.attribute(`form:${name}`);
  const isChosen = (element: XmlElement) => field("current-selected", element) === "true";
  const label = field("label") ?? "";
  if (/^form:(?:checkbox|radio)$/.test(control.name))
    return { text: label, checked: field("current-state") === "checked" || isChosen(control) };
  const chosen = control.children.filter(isChosen).map((option) => field("label", option));
  const value = control.name === "form:password" ? "" : field("current-value");
  return { text: chosen.join(", ") || value || label };
}

/** The name of the part that an image or an object is kept in. */
export function addressOf(element: XmlElement): string {
  return element.attribute("xlink:href")?.replace(/^#?(?:\.\/)?|\/$/g, "") ?? "";
}

/** A flat file holds an image in Base64, and a zipped one as a part. */
export function imageSource(
  image: XmlElement,
  archive: ZipArchive | undefined,
): Pick<Picture, "id" | "load"> {
  const [id, base64] = [addressOf(image), textOf(image.child("office:binary-data"))];
  if (base64) return heldImage(Buffer.from(base64, "base64"));
  return archive?.has(id) ? { id, load: () => archive.read(id) } : {};
}
