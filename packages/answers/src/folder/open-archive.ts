import { AttacheError, type Limits, tooLarge } from "@attache/protocol/core";

/** A file in a ZIP that is taken as a folder. */
export interface ArchivedFile {
  /** The archive's own path, and then the file's within it. */
  path: string;
  /** Throws an AttacheError that concerns this file alone. */
  load(): Promise<Buffer>;
}

/** A ZIP that lies deeper is parsed as one file, under the parser's own limits. */
const MOST_DEPTH = 4;

export const isArchiveName = (path: string): boolean => /\.zip$/i.test(path);

/** Tries each password in turn, until the work does not fail as `encrypted`. */
export async function withPasswords<Result>(
  passwords: (string | undefined)[],
  work: (password: string | undefined, index: number) => Promise<Result>,
): Promise<Result> {
  for (let index = 0; ; index++) {
    try {
      return await work(passwords[index], index);
    } catch (error) {
      const isLocked = error instanceof AttacheError && error.code === "encrypted";
      if (!isLocked || index + 1 >= passwords.length) throw error;
    }
  }
}

/**
 * A ZIP's files, with those of each ZIP inside it in that one's place. Gives nothing for one that
 * is empty or cannot be listed: parsing it as a file names the cause.
 */
export async function openArchive(
  path: string,
  content: Blob | Uint8Array,
  passwords: string[],
  limits: Limits,
  nesting = { depth: 1, unpacked: { bytes: 0 } },
): Promise<ArchivedFile[] | undefined> {
  const { listArchive } = await import("@attache/parser/list-archive");
  const listings = await Promise.all(
    (passwords.length > 0 ? passwords : [undefined]).map((password) =>
      listArchive(content, { password, limits: { ...limits, members: limits.batchRequests } }),
    ),
  ).catch(() => []);
  const members = listings[0]?.members ?? [];
  if (members.length === 0) return undefined;
  const { depth, unpacked } = nesting;
  for (const { size } of members) unpacked.bytes += size > limits.fileBytes ? 0 : size;
  if (unpacked.bytes > limits.batchBytes)
    throw tooLarge(`${path}, once unpacked,`, "batchBytes", limits);
  const files: ArchivedFile[] = [];
  for (const [at, member] of members.entries()) {
    const file = {
      path: `${path}/${member.path}`,
      async load() {
        if (member.size > limits.fileBytes) throw tooLarge("The file", "fileBytes", limits);
        return withPasswords(passwords, async (_password, index) =>
          (listings[index]?.members[at] ?? member).load(),
        );
      },
    };
    const isNested = isArchiveName(file.path) && depth < MOST_DEPTH;
    const bytes = isNested && (await file.load().catch(() => undefined));
    const deeper = { depth: depth + 1, unpacked };
    const inner = bytes && (await openArchive(file.path, bytes, passwords, limits, deeper));
    for (const each of inner || [file]) files.push(each);
  }
  return files;
}
