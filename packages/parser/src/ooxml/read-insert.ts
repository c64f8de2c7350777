import { isOn, type XmlElement } from "../containers/xml/xml-element.ts";
import type { Block } from "../model/blocks.ts";
import { chartBlocks } from "./charts/chart-blocks.ts";
import { smartArtBlocks } from "./drawing/smart-art-blocks.ts";
import { embeddedBlocks, type Host, nestedBlocks, readOnce } from "./embedded-file.ts";
import type { Relationships } from "./office-package.ts";

interface InsertKind {
  idAttribute: string;
  read(part: string, host: Host): Promise<Block[] | undefined>;
}

const chart: InsertKind = {
  idAttribute: "r:id",
  read: (part, { officePackage }) => chartBlocks(officePackage, part),
};
const embedded: InsertKind = { idAttribute: "r:id", read: embeddedBlocks };

/** The elements that stand for another part. */
export const INSERTS: ReadonlyMap<string, InsertKind> = new Map([
  ["c:chart", chart],
  ["cx:chart", chart],
  [
    "dgm:relIds",
    { idAttribute: "r:dm", read: (part, { officePackage }) => smartArtBlocks(officePackage, part) },
  ],
  ["w:altChunk", { idAttribute: "r:id", read: nestedBlocks }],
  ["o:OLEObject", embedded],
  ["w:objectEmbed", embedded],
  ["p:oleObj", embedded],
]);

/** The blocks of a chart, diagram, imported chunk or embedded object; undefined if it is unreadable. */
export async function readInsert(
  element: XmlElement,
  context: Host & { relationships: Relationships },
): Promise<Block[] | undefined> {
  const kind = INSERTS.get(element.name);
  const related = kind && context.relationships.get(element.attribute(kind.idAttribute) ?? "");
  // Nobody sees the content of an object that is shown as an icon.
  const aspect = element.attribute("DrawAspect") ?? element.attribute("w:drawAspect") ?? "";
  if (/icon/i.test(aspect) || isOn(element.attribute("showAsIcon"))) return undefined;
  return kind && readOnce(related, context, kind.read);
}

/** The warning for an element whose part could not be read. */
export function lossOf({ name }: XmlElement): "embedded_object_not_read" | "content_not_read" {
  return INSERTS.get(name) === embedded ? "embedded_object_not_read" : "content_not_read";
}
