import type { Log } from "@attache/pipeline";
import type { Settings } from "@attache/runtime/settings";
import { pino } from "pino";

// Closing connections takes a moment after the drain. Past that, something is stuck.
const CLOSING_MS = 4000;

/** An error's cause, or a field such as an SDK's request, could hold a URL's query or a key. */
function describeError(error: Error & { code?: string }): object {
  return { type: error?.name, code: error?.code, message: error?.message, stack: error?.stack };
}

/** Runs a service until SIGTERM or SIGINT, and then stops it. A second signal ends it at once. */
export async function runService(
  settings: Settings,
  start: (log: Log) => Promise<{ stop(): Promise<void> }>,
): Promise<never> {
  const log = pino({ level: settings.logLevel, serializers: { err: describeError } });
  let signalled = false;
  const signal = new Promise<string>((resolve) => {
    for (const name of ["SIGTERM", "SIGINT"]) {
      process.on(name, () => {
        if (signalled) process.exit(1);
        signalled = true;
        resolve(name);
      });
    }
  });
  const service = await start(log);
  log.info({ signal: await signal }, "draining");
  setTimeout(() => process.exit(1), settings.drainSeconds * 1000 + CLOSING_MS);
  await service.stop();
  log.info({}, "stopped");
  process.exit(0);
}
