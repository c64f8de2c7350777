import { posix } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import type { XmlElement } from "../../containers/xml/xml-element.ts";
import { joinBlocks, labelled } from "../../model/markdown/index.ts";
import { readChart } from "../../ooxml/charts/read-chart.ts";
import { readSmartArt } from "../../ooxml/read-smart-art.ts";
import type { PartContext } from "./context.ts";

interface InsertKind {
  idAttribute: string;
  read(part: string, context: PartContext): Promise<string | undefined>;
}

const OFFICE_FILE = /\.(?:do[ct]|xl[st]|pp[st]|sld)[xmb]?$/i;

const chart: InsertKind = {
  idAttribute: "r:id",
  read: (part, { officePackage }) => readChart(officePackage, part),
};
const embedded: InsertKind = { idAttribute: "r:id", read: readEmbedded };

/** The elements that stand for another part. */
export const INSERTS: ReadonlyMap<string, InsertKind> = new Map([
  ["c:chart", chart],
  ["cx:chart", chart],
  [
    "dgm:relIds",
    { idAttribute: "r:dm", read: (part, { officePackage }) => readSmartArt(officePackage, part) },
  ],
  ["w:altChunk", { idAttribute: "r:id", read: readNestedFile }],
  ["o:OLEObject", embedded],
  ["w:objectEmbed", embedded],
]);

/** The Markdown of a chart, diagram, imported chunk or embedded object; undefined if it is unreadable. */
export async function readInsert(
  element: XmlElement,
  context: PartContext,
): Promise<string | undefined> {
  const kind = INSERTS.get(element.name);
  const related = kind && context.relationships.get(element.attribute(kind.idAttribute) ?? "");
  if (!kind || !related || related.external || !context.officePackage.archive.has(related.target))
    return undefined;
  // Nobody sees the content of an object that is shown as an icon.
  if (/icon/i.test(element.attribute("DrawAspect") ?? element.attribute("w:drawAspect") ?? ""))
    return undefined;
  if (!context.inserts.has(related.target)) {
    context.inserts.set(
      related.target,
      await kind.read(related.target, context).catch(unlessLimit),
    );
  }
  return context.inserts.get(related.target);
}

function unlessLimit(error: unknown): string | undefined {
  if (!(error instanceof AttacheError) || error.code === "too_large") throw error;
  return error.code === "no_text" ? "" : undefined;
}

async function readEmbedded(part: string, context: PartContext): Promise<string | undefined> {
  if (!OFFICE_FILE.test(part)) return undefined;
  const markdown = await readNestedFile(part, context);
  return markdown && joinBlocks([labelled("Embedded file", markdown), "End of embedded file."]);
}

async function readNestedFile(part: string, context: PartContext): Promise<string> {
  const bytes = await context.officePackage.archive.read(part);
  const { sections, warnings } = await context.readNested(bytes, posix.basename(part));
  context.tally.passOn(warnings);
  // Its notes must not share labels with those of the document around it.
  const prefix = `[^file${context.inserts.size + 1}-`;
  return joinBlocks(sections.map(({ markdown }) => markdown)).replace(/\[\^(?=[\w-]+\])/g, prefix);
}
