import { startServer } from "@attache/api";
import { type Environment, readSettings } from "@attache/runtime/settings";
import { runService } from "./run-service.ts";

export function serve(
  environment: Environment,
  flags: { host?: string; port?: string },
): Promise<never> {
  const settings = readSettings({
    ...environment,
    ATTACHE_HOST: flags.host ?? environment.ATTACHE_HOST,
    ATTACHE_PORT: flags.port ?? environment.ATTACHE_PORT,
  });
  return runService(settings, async (log) => {
    const server = await startServer({ settings, log });
    const runner = settings.redisUrl ? "redis" : "embedded";
    log.info({ url: server.url, runner }, `Attache is listening on ${server.url}`);
    return server;
  });
}
