import { setFlagsFromString } from "node:v8";
import type { Backend } from "@attache/library/backend";
import { COMPILER_FLAGS } from "@attache/parser/compiler-flags";
import { type Environment, readSettings } from "@attache/runtime/settings";
import type { OutputFolder } from "../batch/output-folder.ts";
import { CALL_SECONDS, openBackend, type ServerFlags } from "./open-backend.ts";
import { claimWorkFolder } from "./work-folder.ts";

// Long enough for a run that was interrupted before a weekend.
const CACHE_SECONDS = 7 * 86_400;

/** Claims the folder, and opens a back end with a parse cache for it, in a private `folder`. */
export async function openFolderBackend(
  environment: Environment,
  flags: ServerFlags,
  out: OutputFolder,
): Promise<Backend & { folder: string | undefined }> {
  const ATTACHE_CACHE_TTL = environment.ATTACHE_CACHE_TTL || String(CACHE_SECONDS);
  const settings = {
    ...environment,
    ATTACHE_CACHE_TTL,
    ATTACHE_SYNC_TIMEOUT: String(CALL_SECONDS),
  };
  const { cacheSeconds } = readSettings(settings);
  for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);
  out.claim();
  // A run without a cache leaves those of other runs alone.
  const folder = claimWorkFolder(out.realPath, cacheSeconds || CACHE_SECONDS);
  return { ...(await openBackend(settings, flags, folder)), folder };
}
