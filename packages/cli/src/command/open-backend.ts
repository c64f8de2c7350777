import { constants } from "node:os";
import type { Backend } from "@attache/library/backend";
import type { Environment } from "@attache/runtime/settings";
import { UsageError } from "@attache/runtime/usage-error";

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
  // Unlike death by the signal, an exit removes the temporary folder.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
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
