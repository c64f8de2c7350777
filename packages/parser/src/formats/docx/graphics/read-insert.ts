import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block } from "../../../model/blocks.ts";
import { chartBlocks } from "../../../ooxml/charts/chart-blocks.ts";
import { smartArtBlocks } from "../../../ooxml/drawing/smart-art-blocks.ts";
import { embeddedBlocks, type Host, nestedBlocks, readOnce } from "../../../ooxml/embedded-file.ts";
import type { PartContext } from "../context.ts";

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
]);

/** The blocks of a chart, diagram, imported chunk or embedded object; undefined if it is unreadable. */
export async function readInsert(
  element: XmlElement,
  context: PartContext,
): Promise<Block[] | undefined> {
  const kind = INSERTS.get(element.name);
  const related = kind && context.relationships.get(element.attribute(kind.idAttribute) ?? "");
  // Nobody sees the content of an object that is shown as an icon.
  if (/icon/i.test(element.attribute("DrawAspect") ?? element.attribute("w:drawAspect") ?? ""))
    return undefined;
  return kind && readOnce(related, context, kind.read);
}
