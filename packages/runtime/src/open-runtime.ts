import { join } from "node:path";
import { createFetcher, createUrlPolicy } from "@attache/fetcher";
import type { Monitor } from "@attache/monitoring";
import { checkOcrLanguages, createParserPool, type ParserPool } from "@attache/parser";
import {
  createLocalQueue,
  type JobQueue,
  type Log,
  NO_TELEMETRY,
  Pipeline,
} from "@attache/pipeline";
import { createDirectoryStore, createS3Store } from "@attache/storage";
import { createTokenCounter, type TokenCounter } from "@attache/tokens";
import { openSources } from "./open-sources.ts";
import type { Settings } from "./settings.ts";
import { UsageError } from "./usage-error.ts";

export interface RuntimeOptions {
  settings: Settings;
  log: Log;
  /** Long-running processes have one. The runtime closes it. */
  monitor?: Monitor;
  /** Where the bundled child and thread scripts lie. The bundle is flat, so: beside this file. */
  scriptsFolder?: string;
  /** Only the cache may outlive this process, so nothing in the store has to reach the disk. */
  isTemporary?: boolean;
}

/** The pipeline with all that it runs on. Children and threads start only when they are used. */
export interface Runtime {
  pipeline: Pipeline;
  queue: JobQueue;
  pool: ParserPool;
  tokens: TokenCounter;
  close(): Promise<void>;
}

function checked<Value>(setting: string, use: () => Value): Value {
  try {
    return use();
  } catch (cause) {
    throw new UsageError(`${setting}: ${(cause as Error).message}`, { cause });
  }
}

async function openQueue({ redisUrl, redisPrefix }: Settings, log: Log): Promise<JobQueue> {
  const onError = (err: unknown, context: string) => log.warn({ err }, `${context} failed`);
  if (!redisUrl) return createLocalQueue({ onError });
  const { createRedisQueue } = await import("@attache/pipeline/redis-queue");
  return createRedisQueue({ url: redisUrl, prefix: redisPrefix, onError });
}

export async function openRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { settings, log, monitor, scriptsFolder = import.meta.dirname } = options;
  const { limits, s3Url, dataDirectory, parsers } = settings;
  const urlPolicy = checked("ATTACHE_FETCH_ALLOW", () =>
    createUrlPolicy(settings.fetchAllow, { hasSources: settings.sources.length > 0 }),
  );
  checked("ATTACHE_OCR_LANGUAGES", () => checkOcrLanguages(settings));
  const store = s3Url
    ? await createS3Store(s3Url)
    : createDirectoryStore(dataDirectory, { syncs: !options.isTemporary });
  const queue = await openQueue(settings, log);
  const sources = openSources(settings);
  const { fetchHeaders: hostHeaders, fetchProxy: proxy } = settings;
  const fetcher = createFetcher({ policy: urlPolicy, limits, hostHeaders, proxy, sources });
  const tokens = createTokenCounter({ threadScript: join(scriptsFolder, "token-thread.js") });
  const childScript = join(scriptsFolder, "parser-child.js");
  const pool = createParserPool({
    childScript,
    size: parsers,
    limits,
    yields: monitor !== undefined,
    onChildExit: monitor?.childEnded,
  });
  const telemetry = monitor ?? NO_TELEMETRY;
  monitor?.watchQueue(queue);
  return {
    pipeline: new Pipeline({
      settings,
      store,
      queue,
      urlPolicy,
      fetcher,
      tokens,
      pool,
      log,
      telemetry,
    }),
    queue,
    pool,
    tokens,
    async close() {
      await Promise.all([queue.close(), pool.close(), tokens.close(), fetcher.close()]);
      await Promise.all([store.close(), sources.close(), monitor?.close()]);
    },
  };
}
