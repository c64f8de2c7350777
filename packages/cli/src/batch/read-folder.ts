import type { CacheMarks } from "@attache/answers";
import type { NamedUpload } from "@attache/library/source-file";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { findFiles, realPathOf } from "./find-files.ts";
import { listFiles } from "./list-files.ts";
import { isS3Url, listS3Files } from "./list-s3-files.ts";
import type { OutputFolder } from "./output-folder.ts";
import { type PromptFlags, type Prompts, readPrompts } from "./read-prompts.ts";

export interface FolderFlags extends PromptFlags {
  files: string[];
  password?: string[];
  cacheMarks?: CacheMarks;
}

/** The files and questions that `ask` and `batch` are given. */
export interface Folder extends Prompts {
  files: NamedUpload[];
  passwords: string[];
  notes: string[];
}

export function passwordsOf(environment: Environment, given: string[] = []): string[] {
  const { ATTACHE_FILE_PASSWORD: one = "", ATTACHE_FILE_PASSWORDS: several = "" } = environment;
  return [...new Set([...given, one, ...several.split(/\r?\n/)])].filter(Boolean);
}

export async function readFolder(
  environment: Environment,
  flags: FolderFlags,
  out: OutputFolder,
): Promise<Folder> {
  const given = [flags.questions, flags.systemFile ?? [], flags.schema ?? []].flat();
  for (const path of given) out.spare(path);
  const prompts = await readPrompts(flags);
  const own = given.map(realPathOf);
  const { paths, roots, passedOver } = await findFiles(
    flags.files.filter((path) => !isS3Url(path)),
    (path) => own.includes(path) || out.holds(path),
  );
  const passwords = passwordsOf(environment, flags.password);
  const settings = readSettings(environment);
  const lists = [{ files: await listFiles(paths, passwords, settings.limits, roots), passedOver }];
  for (const url of flags.files.filter(isS3Url))
    lists.push(await listS3Files(url, passwords, settings));
  return {
    ...prompts,
    files: lists.flatMap(({ files }) => files),
    passwords,
    notes: lists
      .flatMap((list) => list.passedOver)
      .map((path) => `${path}: passed over as a hidden or system file`),
  };
}
