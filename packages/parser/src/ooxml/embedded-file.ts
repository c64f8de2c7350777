import { posix } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import { damagedPart } from "../file-errors.ts";
import type { Block, Content } from "../model/blocks.ts";
import { mapRuns } from "../model/map-runs.ts";
import type { Tally } from "../model/tally.ts";
import type { ReaderInput } from "../reading.ts";
import type { OfficePackage, Relationship } from "./office-package.ts";

/** The document or deck that holds other files. */
export interface Host {
  officePackage: OfficePackage;
  readMember: ReaderInput["readMember"];
  tally: Tally;
  /** The blocks of charts, diagrams and embedded files by part name, so that each is read once. */
  inserts: Map<string, Block[] | undefined>;
}

/** An object of Office 97 to 2003 may be kept as `oleObject1.bin`. */
const OFFICE_FILE = /\.(?:do[ct]|xl[st]|pp[st]|sld)[xmb]?$|\/oleObject\d*\.bin$/i;

/** The blocks of a related part; undefined if it is missing or cannot be read. */
export async function readOnce(
  related: Relationship | undefined,
  host: Host,
  read: (part: string, host: Host) => Promise<Block[] | undefined>,
): Promise<Block[] | undefined> {
  if (!related || related.external || !host.officePackage.archive.has(related.target))
    return undefined;
  const part = related.target;
  if (!host.inserts.has(part)) host.inserts.set(part, await read(part, host).catch(unlessLimit));
  return host.inserts.get(part);
}

function unlessLimit(error: unknown): Block[] | undefined {
  if (!(error instanceof AttacheError) || error.code === "too_large") throw error;
  return error.code === "no_text" ? [] : undefined;
}

/** A workbook or document that is shown in place; undefined for an object of another kind. */
export async function embeddedBlocks(part: string, host: Host): Promise<Block[] | undefined> {
  if (!OFFICE_FILE.test(part)) return undefined;
  const blocks = await nestedBlocks(part, host);
  if (blocks.length === 0) return [];
  const end: Block = { kind: "paragraph", text: "End of embedded file." };
  return [{ kind: "aside", label: "Embedded file", blocks }, end];
}

export async function nestedBlocks(part: string, host: Host): Promise<Block[]> {
  const bytes = await host.officePackage.archive.read(part);
  const content = await host.readMember(bytes, posix.basename(part));
  if (part.endsWith(".bin") && content.format === "text")
    throw damagedPart("an object has no header");
  // Its notes and pictures must not share names with those of the document around it.
  const prefix = `file${host.inserts.size + 1}-`;
  const blocks = mapRuns(blocksOf(content, host), (run) => {
    if (run.kind === "note") return { ...run, label: prefix + run.label };
    return run.kind === "picture" && run.id ? { ...run, id: prefix + run.id } : run;
  });
  return blocks.map((block) => {
    if (block.kind === "note") return { ...block, label: prefix + block.label };
    if (block.kind === "table") return { ...block, cells: undefined };
    return block.kind === "verbatim" ? { kind: "paragraph", text: block.text } : block;
  });
}

function blocksOf({ parts, warnings }: Content, host: Host): Block[] {
  host.tally.passOn(warnings);
  return parts.flatMap((part) =>
    part.kind === "file" ? blocksOf(part.content, host) : part.blocks,
  );
}
