import { AttacheError, type Limits } from "@attache/protocol/core";
import { retryAfterOf } from "./answer.ts";
import { type Connections, createConnections } from "./connections.ts";
import { Deadline } from "./deadline.ts";
import { type DownloadedFile, download, type HostHeaders } from "./download/download.ts";
import { HostSlots } from "./download/host-slots.ts";
import { exchange } from "./exchange.ts";
import type { GuardOptions } from "./guard/guarded-connector.ts";
import { isObjectUrl, objectUrlOf } from "./sources/object-url.ts";
import { readSource } from "./sources/read-source.ts";
import { checkSource, notListed, type Sources } from "./sources/sources.ts";

export interface FetcherOptions extends GuardOptions {
  limits: Limits;
  hostHeaders?: HostHeaders | undefined;
  sources?: Sources | undefined;
}

export interface DownloadOptions {
  /** Who asks, which decides the S3 prefixes that are open. */
  tenant?: string | undefined;
  signal?: AbortSignal | undefined;
  /** What the caller named the file. */
  filename?: string | undefined;
  /** For a synchronous call: goes ahead of others that wait for the same host. */
  urgent?: boolean | undefined;
}

export interface PostOptions {
  headers: Record<string, string>;
  body: string | Uint8Array;
  signal?: AbortSignal | undefined;
}

export interface Fetcher {
  /**
   * Streams a file to `consume`, which is called again on a retry. Fails with `fetch_failed`,
   * `too_large` or `url_not_allowed`, with the signal's reason, or with what `consume` itself threw.
   */
  download<T>(
    url: string,
    consume: (file: DownloadedFile) => Promise<T>,
    options?: DownloadOptions,
  ): Promise<T>;
  /** One attempt, with no redirects. Throws only if no answer came. */
  post(url: string, options: PostOptions): Promise<{ status: number; retryAfterSeconds?: number }>;
  /** Fails whatever is under way with `unavailable`, and closes the connections. */
  close(): Promise<void>;
}

interface Call {
  connections: Connections;
  signal: AbortSignal;
  deadline: Deadline;
}

function shuttingDown(): AttacheError {
  return new AttacheError("unavailable", "Attache is shutting down. Try again.");
}

/** The only way out to URLs that callers supply. */
export function createFetcher(options: FetcherOptions): Fetcher {
  const { policy, limits, hostHeaders, sources } = options;
  const slots = new HostSlots(limits.downloadsPerHost);
  const running = new Set<AbortController>();
  let connections: Promise<Connections> | undefined;
  let closed = false;

  // Not AbortSignal.any, which on Node 20 leaks an entry on a long-lived signal for every use.
  async function call<T>(
    outer: AbortSignal | undefined,
    work: (call: Call) => Promise<T>,
  ): Promise<T> {
    outer?.throwIfAborted();
    if (closed) throw shuttingDown();
    const controller = new AbortController();
    const { signal } = controller;
    const abort = (): void => controller.abort(outer?.reason);
    outer?.addEventListener("abort", abort);
    running.add(controller);
    try {
      connections ??= createConnections(options);
      return await work({
        connections: await connections,
        signal,
        deadline: new Deadline(limits, controller),
      });
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      running.delete(controller);
      outer?.removeEventListener("abort", abort);
    }
  }

  return {
    async download(text, consume, { signal, filename, urgent = false, tenant } = {}) {
      if (isObjectUrl(text)) {
        if (!sources) throw notListed();
        const object = checkSource(sources, text, tenant);
        const url = objectUrlOf(object);
        return call(signal, ({ signal, deadline }) =>
          deadline.spend(url, async () =>
            readSource({ limits, filename, consume }, url, await sources.open(object, signal)),
          ),
        );
      }
      const url = policy.check(text);
      return call(signal, (context) =>
        download(
          { ...context, policy, limits, hostHeaders, slots, urgent, filename, consume },
          url,
        ),
      );
    },

    async post(text, { headers, body, signal }) {
      const url = policy.check(text);
      return call(signal, ({ connections, signal, deadline }) =>
        deadline.spend(url, () =>
          exchange(connections, url, { method: "POST", headers, body, signal }, (answer) => {
            const retryAfterSeconds = retryAfterOf(answer);
            const status = answer.statusCode;
            return retryAfterSeconds === undefined ? { status } : { status, retryAfterSeconds };
          }),
        ),
      );
    },

    async close() {
      closed = true;
      for (const controller of running) controller.abort(shuttingDown());
      await (await connections)?.closeIdle();
    },
  };
}
