import { existsSync } from "node:fs";
import { readdir, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Deployment } from "./deployment.ts";
import { batchFolder, readRecords } from "./left-inputs.ts";

async function pathsIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

async function acceptedBatches(deployment: Deployment): Promise<string[]> {
  const folders = await pathsIn(batchFolder(deployment, "."));
  return folders.filter((folder) => existsSync(join(folder, "batch")));
}

/** Each is replaced, since a hard link may share its bytes with a file that is to stay whole. */
async function emptyFiles({ dataDirectory }: Deployment, paths: string[]): Promise<void> {
  const empty = join(dataDirectory, "empty");
  for (const path of paths.filter((each) => existsSync(each))) {
    await writeFile(empty, "");
    await rename(empty, path);
  }
}

function cacheEntries({ dataDirectory }: Deployment): Promise<string[]> {
  return pathsIn(join(dataDirectory, "cache", "open"));
}

/** Empties the records that Attache can make again. */
export async function emptyRebuildable(deployment: Deployment): Promise<void> {
  const batches = await acceptedBatches(deployment);
  await emptyFiles(deployment, [
    join(deployment.dataDirectory, "identity"),
    ...(await cacheEntries(deployment)),
    ...batches.flatMap((folder) => [join(folder, "plan"), join(folder, "end")]),
  ]);
}

/** What jobs wrote for a batch, and no settlement names yet. */
async function unsyncedFilesOf(folder: string): Promise<string[]> {
  const groups = await readRecords(join(folder, "groups"));
  const settlements = await readRecords(join(folder, "settled"));
  const uploads = groups
    .flatMap(({ attachments }) => attachments as { id: string; origin: string }[])
    .filter(({ origin }) => origin === "bytes");
  const synced = {
    attempts: [],
    "early/files": [],
    "early/parsed": [],
    bytes: [
      ...uploads.map(({ id }) => id),
      ...settlements.flatMap(({ downloads }) => Object.keys(downloads ?? {})),
    ],
    documents: settlements.flatMap(({ outcomes }) => Object.keys(outcomes ?? {})),
    results: settlements.map(({ results }) => results),
  };
  const unsynced = Object.entries<unknown[]>(synced).map(async ([subfolder, names]) => {
    const paths = await pathsIn(join(folder, subfolder));
    return paths.filter((path) => !names.includes(basename(path)));
  });
  return (await Promise.all(unsynced)).flat();
}

/** Empties what a power cut may take. No process must be running. */
export async function emptyUnsynced(deployment: Deployment): Promise<void> {
  const ofBatches = await Promise.all((await acceptedBatches(deployment)).map(unsyncedFilesOf));
  await emptyFiles(deployment, [...(await cacheEntries(deployment)), ...ofBatches.flat()]);
}
