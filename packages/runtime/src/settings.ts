import { availableParallelism } from "node:os";
import { readProxySettings, type UpstreamSettings } from "@attache/models";
import type { MonitorOptions } from "@attache/monitoring";
import type { PipelineSettings } from "@attache/pipeline";
import {
  LIMITS,
  type LimitName,
  type Limits,
  type Options,
  optionsSchema,
} from "@attache/protocol";
import { z } from "zod";
import { hostHeadersSchema, type SourceSetting, sourcesSchema } from "./download-settings.ts";
import { UsageError } from "./usage-error.ts";

export type Environment = Record<string, string | undefined>;

export interface ApiKey {
  tenant: string;
  key: string;
}

export interface ApiSettings {
  limits: Limits;
  apiKeys: ApiKey[];
  /** The `Host` names accepted when there are no keys. */
  allowedHosts: string[];
  upstream?: UpstreamSettings;
  /** The gateway's options, since its clients send none. */
  gatewayOptions: Options;
}

export interface Settings extends PipelineSettings, ApiSettings, MonitorOptions {
  host: string;
  port: number;
  workerPort?: number;
  allowNoAuth: boolean;
  dataDirectory: string;
  redisUrl?: string;
  redisPrefix?: string;
  s3Url?: string;
  fetchAllow: string[];
  fetchHeaders?: Map<string, Record<string, string>>;
  fetchProxy?: string;
  sources: SourceSetting[];
  /** A server other than AWS, for buckets that are not the store. */
  awsEndpoint?: string;
  parsers: number;
  drainSeconds: number;
  logLevel: string;
  boardPassword?: string;
}

// The longest wait that a timer can hold.
const MAX_SECONDS = 2_000_000;
const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

const number = z.coerce.number("must be a number");
const whole = number.int("must be a whole number");
const port = whole.min(0).max(65_535);
const list = z.string().transform((text) => text.split(",").flatMap((item) => item.trim() || []));
const urlWith = (protocol: RegExp, form: string) => z.url({ protocol, error: `must be ${form}` });

function toApiKey(entry: string): ApiKey {
  const colon = entry.indexOf(":");
  return colon < 0
    ? { tenant: `key:${entry}`, key: entry }
    : { tenant: entry.slice(0, colon), key: entry.slice(colon + 1) };
}

const apiKeys = list
  .transform((entries) => entries.map(toApiKey))
  .refine((keys) => keys.length > 0, "must hold a key")
  .refine((keys) => keys.every(({ tenant, key }) => tenant && key), "must be KEY or TENANT:KEY")
  .refine((keys) => new Set(keys.map(({ key }) => key)).size === keys.length, "repeats a key");

const jsonLike = (example: string) =>
  z.string().transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue(`must be JSON, such as ${example}`);
      return z.NEVER;
    }
  });
const jsonOptions = jsonLike('{"max_input_tokens":8000}').pipe(optionsSchema);
const hostHeaders = jsonLike('{"files.example.com":{"Authorization":"Bearer TOKEN"}}').pipe(
  hostHeadersSchema,
);

function limitSchema(name: LimitName): z.ZodType<number> {
  const { unit, default: fallback } = LIMITS[name];
  if (unit === "seconds") return number.positive().max(MAX_SECONDS).default(fallback);
  return whole.min(name === "redirects" ? 0 : 1).default(fallback);
}

/** Reads and checks every setting. An empty value counts as unset; a wrong one is never echoed. */
export function readSettings(environment: Environment): Settings {
  const faults: string[] = [];
  function read<Value>(name: string, schema: z.ZodType<Value>): Value {
    const result = schema.safeParse(environment[name]?.trim() || undefined);
    if (!result.success) faults.push(`${name}: ${result.error.issues[0]?.message}`);
    return result.data as Value;
  }
  const text = z.string().optional();
  const limitNames = Object.keys(LIMITS) as LimitName[];
  const httpUrl = urlWith(/^https?$/, "an http URL").optional();
  const upstreamUrl = read("ATTACHE_UPSTREAM_URL", httpUrl);
  const tracesUrl =
    read("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", httpUrl) ??
    read("OTEL_EXPORTER_OTLP_ENDPOINT", httpUrl)?.replace(/\/?$/, "/v1/traces");
  const settings: Settings = {
    host: read("ATTACHE_HOST", z.string().default("127.0.0.1")),
    port: read("ATTACHE_PORT", port.default(8080)),
    workerPort: read("ATTACHE_WORKER_PORT", port.optional()),
    apiKeys: read("ATTACHE_API_KEYS", apiKeys.default([])),
    allowNoAuth: read("ATTACHE_ALLOW_NO_AUTH", z.stringbool().default(false)),
    allowedHosts: [...LOOPBACK_NAMES, ...(read("ATTACHE_ALLOWED_HOSTS", list.optional()) ?? [])],
    dataDirectory: read("ATTACHE_DATA_DIR", z.string().default(".attache")),
    redisUrl: read(
      "ATTACHE_REDIS_URL",
      urlWith(/^rediss?(\+cluster)?$/, "a redis:// or rediss:// URL").optional(),
    ),
    redisPrefix: read(
      "ATTACHE_REDIS_PREFIX",
      z
        .string()
        .regex(/^[\w-]+$/)
        .optional(),
    ),
    s3Url: read("ATTACHE_S3_URL", urlWith(/^(s3|https?)$/, "an s3:// or http URL").optional()),
    cacheSeconds: read("ATTACHE_CACHE_TTL", number.min(0).default(86_400)),
    batchSeconds: read("ATTACHE_BATCH_TTL", whole.min(1).default(7 * 86_400)),
    fetchAllow: read("ATTACHE_FETCH_ALLOW", list.default([])),
    fetchHeaders: read("ATTACHE_FETCH_HEADERS", hostHeaders.optional()),
    fetchProxy: read("ATTACHE_FETCH_PROXY", httpUrl),
    sources: read("ATTACHE_SOURCES", list.pipe(sourcesSchema).default([])),
    awsEndpoint: environment.AWS_ENDPOINT_URL_S3 || environment.AWS_ENDPOINT_URL || undefined,
    upstream: upstreamUrl
      ? {
          url: upstreamUrl,
          key: read("ATTACHE_UPSTREAM_KEY", text),
          proxy: readProxySettings(environment),
        }
      : undefined,
    gatewayOptions: read("ATTACHE_DEFAULT_OPTIONS", jsonOptions.default({})),
    webhookSecret: read(
      "ATTACHE_WEBHOOK_SECRET",
      z
        .string()
        .regex(
          /^whsec_(?:[A-Za-z0-9+/]{4}){6,}(?:[A-Za-z0-9+/=]{4})?$/,
          "must be whsec_ and base64 of 18 bytes or more",
        )
        .optional(),
    ),
    parsers: read("ATTACHE_CONCURRENCY", whole.min(1).default(availableParallelism())),
    ocrLanguages: read("ATTACHE_OCR_LANGUAGES", list.default([])),
    ocrDataDirectory: read("ATTACHE_OCR_DATA_DIR", text),
    drainSeconds: read("ATTACHE_DRAIN_TIMEOUT", number.min(0).max(MAX_SECONDS).default(25)),
    logLevel: read(
      "ATTACHE_LOG_LEVEL",
      z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
    ),
    boardPassword: read("ATTACHE_BOARD_PASSWORD", text),
    tracing: tracesUrl
      ? { url: tracesUrl, serviceName: read("OTEL_SERVICE_NAME", z.string().default("attache")) }
      : undefined,
    limits: Object.fromEntries(
      limitNames.map((name) => [name, read(LIMITS[name].setting, limitSchema(name))]),
    ) as Limits,
  };
  if (settings.boardPassword && !environment.ATTACHE_REDIS_URL) {
    faults.push("ATTACHE_BOARD_PASSWORD: the board shows Redis queues, so set ATTACHE_REDIS_URL");
  }
  if (settings.apiKeys?.length && settings.sources?.some(({ tenant }) => !tenant)) {
    faults.push(
      "ATTACHE_SOURCES: with keys, write each as TENANT:s3://..., or *:s3://... for all tenants",
    );
  }
  if (faults.length > 0) throw new UsageError(faults.join("\n"));
  return settings;
}
