import { openAsBlob } from "node:fs";
import { isArchiveName, openArchive } from "@attache/answers";
import type { NamedUpload } from "@attache/library/source-file";
import type { Limits } from "@attache/protocol";
import { checkFile } from "../command/local-file.ts";

/** The files at these paths, with each ZIP's members in its place. */
export async function listFiles(
  paths: string[],
  passwords: string[],
  limits: Limits,
  roots: string[] = [],
): Promise<NamedUpload[]> {
  const files: NamedUpload[] = [];
  for (const [at, path] of paths.entries()) {
    const root = roots[at];
    const archive = isArchiveName(path) && (await blobAt(path));
    const members = archive && (await openArchive(path, archive, passwords, limits));
    for (const member of members || [])
      files.push({ path: member.path, root, upload: () => member });
    if (!members) files.push({ path, root, upload: () => ({ path: checkFile(path) }) });
  }
  return files;
}

async function blobAt(path: string): Promise<Blob | undefined> {
  try {
    return await openAsBlob(checkFile(path));
  } catch {
    return undefined;
  }
}
