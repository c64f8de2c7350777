import { AttacheError, LIMITS, type Limits, tooLarge } from "@attache/protocol/core";
import type { Content, NestedFile } from "../model/blocks.ts";
import type { Enclosure, ReaderInput } from "../reading.ts";
import { sum } from "../sequences.ts";
import { linkedPath, type Member, withDistinctPaths } from "./member.ts";
import { ZipArchive } from "./zip/zip-archive.ts";

type Unpacked = NonNullable<Enclosure["unpacked"]>;

/** These are limits on the whole bundle. Any other costs only the member that is past it. */
const BUNDLE_LIMITS = ["members", "unzippedBytes", "emailDepth", "textCharacters"] as const;
/** Of a text file, in the scripts that take the most. */
const MOST_BYTES_PER_CHARACTER = 3;

/** Reads each member by its own reader. One that cannot be read is named. */
export async function readMembers(
  members: readonly Member[],
  input: ReaderInput,
): Promise<NestedFile[]> {
  const { limits, unpacked = { members: 0, bytes: 0, textBytes: 0 } } = input;
  unpacked.members += members.length;
  if (unpacked.members > limits.members)
    throw tooLarge("The number of files that it holds", "members", limits);
  const declared = sum(members, ({ size }) => size);
  spendBytes(unpacked, declared, limits);
  const files: NestedFile[] = [];
  const byPath = new Map(withDistinctPaths(members).map((member) => [member.path, member]));
  for (const member of byPath.values()) {
    const loadLinked = async (address: string) => {
      const linked = byPath.get(linkedPath(member.path, address));
      return linked && linked.size <= limits.fileBytes ? linked.load() : undefined;
    };
    const content = await readOne(member, input, { unpacked, loadLinked }).catch((error) =>
      notRead(member.path, error),
    );
    files.push({ kind: "file", path: member.path, content });
  }
  return files;
}

async function readOne(
  member: Member,
  { limits, readMember }: ReaderInput,
  { unpacked, loadLinked }: Enclosure & { unpacked: Unpacked },
): Promise<Content> {
  if (member.size > limits.fileBytes) throw tooLarge("The file", "fileBytes", limits);
  const bytes = await member.load();
  const content = await readMember(bytes, member.path, { unpacked, loadLinked });
  // An Office file is an archive too. A plain one has counted its own members.
  if (content.format !== "zip" && bytes.toString("latin1", 0, 4) === "PK\x03\x04") {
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
  if (!(error instanceof AttacheError) || error.retryable) throw error;
  if (BUNDLE_LIMITS.some((name) => error.message.includes(LIMITS[name].setting))) throw error;
  const text = `[Not read (${error.code}): ${path}]`;
  return {
    format: "unknown",
    parts: [{ kind: "body", blocks: [{ kind: "paragraph", text }] }],
    warnings: [{ code: "attachment_not_read", message: error.message }],
  };
}
