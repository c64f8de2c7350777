import { realpathSync, statSync } from "node:fs";
import { serveFolders } from "@attache/mcp";
import type { Environment } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import { passwordsOf } from "../batch/read-folder.ts";
import { CALL_SECONDS, openBackend, type ServerFlags } from "../command/open-backend.ts";
import { VERSION } from "../version.ts";

function rootOf(folder: string): string {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    return realpathSync.native(folder);
  throw new UsageError(`${folder} is no folder.`);
}

export async function mcp(
  environment: Environment,
  folders: string[],
  flags: ServerFlags,
): Promise<void> {
  const roots = folders.map(rootOf);
  const backend = await openBackend(
    { ...environment, ATTACHE_SYNC_TIMEOUT: String(CALL_SECONDS) },
    flags,
  );
  serveFolders({ roots, backend, passwords: passwordsOf(environment), version: VERSION });
  // An exit removes the parse cache, and nobody waits for a parse that is under way.
  process.stdin.once("close", () => process.exit());
}
