import { posix } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import type { Block, Content } from "../../../model/blocks.ts";
import { mapRuns } from "../../../model/map-runs.ts";
import { chartBlocks } from "../../../ooxml/charts/chart-blocks.ts";
import { smartArtBlocks } from "../../../ooxml/drawing/smart-art-blocks.ts";
import type { PartContext } from "../context.ts";

interface InsertKind {
  idAttribute: string;
  read(part: string, context: PartContext): Promise<Block[] | undefined>;
}

const OFFICE_FILE = /\.(?:do[ct]|xl[st]|pp[st]|sld)[xmb]?$/i;

const chart: InsertKind = {
  idAttribute: "r:id",
  read: (part, { officePackage }) => chartBlocks(officePackage, part),
};
const embedded: InsertKind = { idAttribute: "r:id", read: readEmbedded };

/** The elements that stand for another part. */
export const INSERTS: ReadonlyMap<string, InsertKind> = new Map([
  ["c:chart", chart],
  ["cx:chart", chart],
  [
    "dgm:relIds",
    { idAttribute: "r:dm", read: (part, { officePackage }) => smartArtBlocks(officePackage, part) },
  ],
  ["w:altChunk", { idAttribute: "r:id", read: readNestedFile }],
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

function unlessLimit(error: unknown): Block[] | undefined {
  if (!(error instanceof AttacheError) || error.code === "too_large") throw error;
  return error.code === "no_text" ? [] : undefined;
}

async function readEmbedded(part: string, context: PartContext): Promise<Block[] | undefined> {
  if (!OFFICE_FILE.test(part)) return undefined;
  const blocks = await readNestedFile(part, context);
  if (blocks.length === 0) return [];
  const end: Block = { kind: "paragraph", text: "End of embedded file." };
  return [{ kind: "aside", label: "Embedded file", blocks }, end];
}

async function readNestedFile(part: string, context: PartContext): Promise<Block[]> {
  const bytes = await context.officePackage.archive.read(part);
  const content = await context.readMember(bytes, posix.basename(part));
  // Its notes and pictures must not share names with those of the document around it.
  const prefix = `file${context.inserts.size + 1}-`;
  const blocks = mapRuns(blocksOf(content, context), (run) => {
    if (run.kind === "note") return { ...run, label: prefix + run.label };
    return run.kind === "picture" && run.id ? { ...run, id: prefix + run.id } : run;
  });
  return blocks.map((block) => {
    if (block.kind === "note") return { ...block, label: prefix + block.label };
    if (block.kind === "table") return { ...block, cells: undefined };
    return block.kind === "verbatim" ? { kind: "paragraph", text: block.text } : block;
  });
}

function blocksOf({ parts, warnings }: Content, context: PartContext): Block[] {
  context.tally.passOn(warnings);
  return parts.flatMap((part) =>
    part.kind === "file" ? blocksOf(part.content, context) : part.blocks,
  );
}
