import { posix } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import { signatureOf } from "../detect/signature.ts";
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

type MemberReader = Pick<Host, "readMember" | "tally">;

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
  return objectBlocks(await host.officePackage.archive.read(part), host.inserts.size + 1, host);
}

/** The same from the object's bytes. `number` tells it from the file's other objects. */
export async function objectBlocks(
  bytes: Buffer,
  number: number,
  host: MemberReader,
): Promise<Block[] | undefined> {
  if (!/^(?:zip|compound|xls)$/.test(signatureOf(bytes) ?? "")) return undefined;
  const blocks = await fileBlocks(bytes, "", number, host).catch(unlessLimit);
  if (!blocks?.length) return blocks;
  const end: Block = { kind: "paragraph", text: "End of embedded file." };
  return [{ kind: "aside", label: "Embedded file", blocks }, end];
}

/** A part in any format, whose text becomes the document's own. */
export async function nestedBlocks(part: string, host: Host): Promise<Block[]> {
  const bytes = await host.officePackage.archive.read(part);
  return fileBlocks(bytes, posix.basename(part), host.inserts.size + 1, host);
}

async function fileBlocks(
  bytes: Buffer,
  name: string,
  number: number,
  host: MemberReader,
): Promise<Block[]> {
  const content = await host.readMember(bytes, name);
  // Its notes and pictures must not share names with those of the document around it.
  const prefix = `file${number}-`;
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

function blocksOf({ parts, warnings }: Content, host: MemberReader): Block[] {
  host.tally.passOn(warnings);
  return parts.flatMap((part) =>
    part.kind === "file" ? blocksOf(part.content, host) : part.blocks,
  );
}
