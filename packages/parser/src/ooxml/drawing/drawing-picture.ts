import type { XmlElement } from "../../containers/xml/xml-element.ts";
import type { Picture } from "../../model/blocks.ts";
import type { OfficePackage, Relationships } from "../office-package.ts";

export const UNITS_PER_POINT = 12_700;
/** Programs put a picture's file name where its description belongs. */
const FILE_NAME = /^[^\n]*\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|svg|webp|pdf|eps)$/i;

/** The alternative text in a shape's `cNvPr` or `docPr`. */
export function descriptionOf(properties: XmlElement | undefined): string {
  const title = properties?.attribute("title")?.trim();
  const description = properties?.attribute("descr")?.trim();
  if (!title && !description) return "";
  return [...new Set([title, description])]
    .filter((text) => text && !FILE_NAME.test(text))
    .join(": ");
}

/** The image that a relationship names. One that is only linked, or is missing, has no `load`. */
export function relatedPicture(
  relationshipId: string | undefined,
  relationships: Relationships,
  { archive }: OfficePackage,
): Picture {
  const related = relationships.get(relationshipId ?? "");
  if (!related || related.external || !archive.has(related.target)) return { kind: "picture" };
  return { kind: "picture", id: related.target, load: () => archive.read(related.target) };
}
