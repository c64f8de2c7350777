import { isIP } from "node:net";
import { AttacheError } from "@attache/protocol/core";
import { Cluster, Redis, type RedisOptions } from "ioredis";

export type RedisClient = Redis | Cluster;

/** A caller's commands fail at once while Redis is away; a consumer's wait for its return. */
export type ClientRole = "caller" | "consumer";

const SCHEME = /^redis(s?)(\+cluster)?:$/;

const retryStrategy = (attempt: number) => Math.min(attempt * 100, 500);

const SHARED_OPTIONS = {
  protocol: 2,
  connectTimeout: 3000,
  disconnectTimeout: 100,
  keepAlive: 5000,
  maxLoadingRetryTime: 500,
  // Replaces a connection whose peer vanished. Longer than BullMQ's longest blocking read.
  socketTimeout: 15_000,
  // After a failover the old primary answers, but takes no writes.
  reconnectOnError: (error: Error) => error.message.startsWith("READONLY"),
} satisfies RedisOptions;

const ROLE_OPTIONS = {
  caller: {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
  },
  consumer: { enableOfflineQueue: true, maxRetriesPerRequest: null },
} satisfies Record<ClientRole, RedisOptions>;

/** Connects in the background, and again whenever the connection is lost. */
export function createRedisClient(url: string, role: ClientRole): RedisClient {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  const scheme = SCHEME.exec(address?.protocol ?? "");
  if (!address || !scheme) {
    throw new AttacheError(
      "invalid_request",
      "ATTACHE_REDIS_URL must be redis://[user:password@]host[:port][/db], or begin with rediss://, redis+cluster:// or rediss+cluster://.",
    );
  }
  const [, secure, cluster] = scheme;
  const options = { ...SHARED_OPTIONS, ...ROLE_OPTIONS[role] };
  const host = address.hostname.replace(/^\[|\]$/g, "");
  // Managed services route by the server name, which Node sends only when it is given one.
  const tls = secure ? { servername: isIP(host) ? undefined : host } : undefined;
  if (!cluster) return new Redis(url, { ...options, ...(tls && { tls }), retryStrategy });

  const { enableOfflineQueue, ...nodeOptions } = options;
  return new Cluster([{ host, port: Number(address.port || 6379) }], {
    enableOfflineQueue,
    clusterRetryStrategy: retryStrategy,
    // Certificates name hosts, so names must reach the socket unresolved.
    dnsLookup: (name, callback) => callback(null, name),
    redisOptions: {
      ...nodeOptions,
      username: decodeURIComponent(address.username) || undefined,
      password: decodeURIComponent(address.password) || undefined,
      tls,
    },
  });
}
