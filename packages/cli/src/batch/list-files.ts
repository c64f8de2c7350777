import { openAsBlob } from "node:fs";
import { type NamedUpload, unpacked } from "@attache/library/source-file";
import type { Limits } from "@attache/protocol";
import { checkFile } from "../command/local-file.ts";

/** The files at these paths, with each ZIP's members in its place. */
export async function listFiles(
  paths: string[],
  passwords: string[],
  limits: Limits,
  roots: string[] = [],
): Promise<NamedUpload[]> {
  const lists: NamedUpload[][] = [];
  for (const [at, path] of paths.entries()) {
    const file = { path, root: roots[at], upload: () => ({ path: checkFile(path) }) };
    lists.push(await unpacked(file, async () => openAsBlob(checkFile(path)), passwords, limits));
  }
  return lists.flat();
}
