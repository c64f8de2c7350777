import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Deployment } from "./deployment.ts";

export function batchFolder({ dataDirectory }: Deployment, id: string): string {
  return join(dataDirectory, "batches", "open", id);
}

export async function readRecords(folder: string): Promise<Record<string, unknown>[]> {
  const names = await readdir(folder).catch(() => []);
  const texts = await Promise.all(names.map((name) => readFile(join(folder, name), "utf8")));
  return texts.map((text) => JSON.parse(text).data);
}

/** The ids of a batch's attachments that have succeeded. */
export async function succeededIds(deployment: Deployment, id: string): Promise<string[]> {
  const settlements = await readRecords(join(batchFolder(deployment, id), "settled"));
  const outcomes = settlements.flatMap(({ outcomes }) => Object.entries(outcomes ?? {}));
  return outcomes.filter(([, { error }]) => !error).map(([attachment]) => attachment);
}

/** The raw files and secrets that a batch still keeps for attachments that succeeded. */
export async function leftInputs(deployment: Deployment, id: string): Promise<string[]> {
  const folder = batchFolder(deployment, id);
  const withBytes = await readdir(join(folder, "bytes")).catch(() => []);
  const withSecret = (await readRecords(join(folder, "secrets"))).flatMap(Object.keys);
  const succeeded = await succeededIds(deployment, id);
  return [...withBytes, ...withSecret].filter((attachment) => succeeded.includes(attachment));
}
