import type { Backend } from "@attache/library/backend";
import type { Environment } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";
import { exitOnSignals } from "./stop-signals.ts";

/** For a command that reads whole folders: no caller waits on a connection, and a long scan may take hours. */
export const CALL_SECONDS = 86_400;

export interface ServerFlags {
  server?: string;
  apiKey?: string;
}

/** The back end that a command's flags ask for. `folder` is the store of an in-process one. */
export async function openBackend(
  environment: Environment,
  { server, apiKey }: ServerFlags,
  folder?: string,
): Promise<Backend> {
  exitOnSignals();
  if (server === undefined) {
    return (await import("@attache/library/local-backend")).openLocalBackend(environment, folder);
  }
  const { remoteBackend } = await import("@attache/library/remote-backend");
  try {
    return remoteBackend(server, apiKey);
  } catch (cause) {
    throw new UsageError(`--server: ${(cause as Error).message}`, { cause });
  }
}
