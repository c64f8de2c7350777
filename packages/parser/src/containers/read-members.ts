import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";
import { signatureOf } from "../detect/signature.ts";
import type { Content, NestedFile } from "../model/blocks.ts";
import type { Enclosure, ReaderInput } from "../reading.ts";
import { ZipArchive } from "./zip/zip-archive.ts";

/** A file within an archive, a message or a PDF. */
export interface Member {
  /** Only ever a label: nothing is stored under it. */
  path: string;
  /** As declared. `load` gives no more than this. */
  size: number;
  load(): Buffer | Promise<Buffer>;
}

export type Unpacked = NonNullable<Enclosure["unpacked"]>;

const LONGEST_PATH = 1024;
/** Of a text file, in the scripts that take the most. */
const MOST_BYTES_PER_CHARACTER = 3;

/** Reads each member by its own reader. One that cannot be read is named, unless it is past a limit. */
export async function readMembers(
  members: readonly Member[],
  input: ReaderInput,
): Promise<NestedFile[]> {
  const { limits, unpacked = { members: 0, bytes: 0, textBytes: 0 } } = input;
  unpacked.members += members.length;
  if (unpacked.members > limits.members)
    throw tooLarge("The number of files that it holds", "members", limits);
  spendBytes(
    unpacked,
    members.reduce((sum, { size }) => sum + size, 0),
    limits,
  );
  const files: NestedFile[] = [];
  for (const member of withDistinctPaths(members)) {
    const content = await readOne(member, input, unpacked).catch((error) =>
      notRead(member.path, error),
    );
    files.push({ kind: "file", path: member.path, content });
  }
  return files;
}

/** Paths that are safe to show, with ` (2)` and so on where several are the same. */
export function withDistinctPaths(members: readonly Member[]): Member[] {
  const counts = new Map<string, number>();
  return members.map((member) => {
    const wanted = cleanPath(member.path);
    let path = wanted;
    while (counts.has(path)) {
      const count = (counts.get(wanted) ?? 1) + 1;
      counts.set(wanted, count);
      path = wanted.replace(/(?:\.[^./]*)?$/, ` (${count})$&`);
    }
    counts.set(path, 1);
    return { ...member, path };
  });
}

function cleanPath(path: string): string {
  const names = path
    .slice(-LONGEST_PATH)
    .normalize()
    .replace(/[\p{Cc}\u2028\u2029]+/gu, " ")
    .split(/[/\\]/);
  return (
    names
      .map((name) => name.trim())
      .filter((name) => !/^\.{0,2}$/.test(name))
      .join("/") || "unnamed"
  );
}

async function readOne(
  member: Member,
  { limits, readMember }: ReaderInput,
  unpacked: Unpacked,
): Promise<Content> {
  if (member.size > limits.fileBytes) throw tooLarge("A file that it holds", "fileBytes", limits);
  const bytes = await member.load();
  const content = await readMember(bytes, member.path, { unpacked });
  // An Office file is an archive too. A plain one has counted its own members.
  if (content.format !== "zip" && signatureOf(bytes) === "zip") {
    spendBytes(unpacked, (await ZipArchive.open(bytes, limits)).declaredBytes, limits);
  }
  // Text packs so well that the members' blocks could fill the memory before they are written.
  if (content.format === "text" || content.format === "csv") unpacked.textBytes += bytes.length;
  if (unpacked.textBytes > limits.textCharacters * MOST_BYTES_PER_CHARACTER) {
    throw tooLarge("The file's text", "textCharacters", limits);
  }
  return content;
}

function spendBytes(unpacked: Unpacked, bytes: number, limits: Limits): void {
  unpacked.bytes += bytes;
  if (unpacked.bytes > limits.unzippedBytes)
    throw tooLarge("The unpacked file", "unzippedBytes", limits);
}

function notRead(path: string, error: unknown): Content {
  if (!(error instanceof AttacheError) || error.code === "too_large" || error.retryable)
    throw error;
  const text = `[Not read (${error.code}): ${path}]`;
  return {
    format: "unknown",
    parts: [{ kind: "body", blocks: [{ kind: "paragraph", text }] }],
    warnings: [{ code: "attachment_not_read", message: error.message }],
  };
}
