import { storedZip } from "../../containers/zip/stored-zip.ts";
import type { PlainPage } from "./plain-page.ts";

const NOTES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/notesSlide";

export interface PlainSlide {
  page: PlainPage;
  notes?: PlainPage;
  hidden?: boolean;
  /** As Markdown. */
  comments?: string[];
}

/**
 * The package that officeparser reads: no pictures, layouts or themes, and its parts under the
 * usual names, numbered in presentation order.
 */
export function zipPlainDeck(slides: readonly PlainSlide[]): Buffer {
  const files: Record<string, Buffer> = { "ppt/presentation.xml": Buffer.from("<presentation/>") };
  slides.forEach(({ page, notes }, index) => {
    files[`ppt/slides/slide${index + 1}.xml`] = Buffer.from(page.toXml());
    if (!notes || notes.isEmpty) return;
    const target = `notesSlides/notesSlide${index + 1}.xml`;
    files[`ppt/${target}`] = Buffer.from(notes.toXml());
    files[`ppt/slides/_rels/slide${index + 1}.xml.rels`] = Buffer.from(
      `<Relationships><Relationship Id="notes" Type="${NOTES}" Target="../${target}"/></Relationships>`,
    );
  });
  return storedZip(files);
}
