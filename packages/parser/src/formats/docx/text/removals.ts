import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { DocumentContext } from "../context.ts";

/** Whether accepting the tracked changes removes this element. */
export function isRemoval({ name }: XmlElement): boolean {
  return name === "w:del" || name === "w:moveFrom";
}

/** Notes go with the text that refers to them. */
export function dropNotes(removed: XmlElement, { notes }: DocumentContext): void {
  for (const kind of ["footnote", "endnote"] as const) {
    for (const reference of removed.findAll(`w:${kind}Reference`)) {
      notes[kind].removed.add(reference.attribute("w:id") ?? "");
    }
  }
}
