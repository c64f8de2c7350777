import { Readable } from "node:stream";
import { AttacheError } from "@attache/protocol/core";
import type { Dispatcher } from "undici";
import { credentialsOf } from "./credentials.ts";
import { maskSecrets } from "./mask-secrets.ts";
import { createModelAgent, type ProxySettings } from "./model-agent.ts";
import { serverAt } from "./servers.ts";

export interface UpstreamSettings {
  /** The base URL of an OpenAI-compatible server, such as `http://ollama:11434/v1`. */
  url: string;
  key?: string;
  proxy?: ProxySettings;
}

/** Its body holds none of the upstream's secrets. */
export type UpstreamAnswer = Pick<Dispatcher.ResponseData, "statusCode" | "headers"> & {
  body: Readable;
};

/**
 * Calls a route such as `models`, or with a leading slash one beside `/v1`, such as `/props`. It is
 * a POST if there is a body, which is JSON in pieces. Nothing of the caller's goes along.
 */
export type Upstream = (
  route: string,
  signal: AbortSignal,
  body?: Buffer[],
) => Promise<UpstreamAnswer>;

/** `/v1` is added unless the path names a version, as `/v1beta/openai` does, or a deployment. */
export function basePath(url: URL): string {
  const path = url.pathname.replace(/\/+$/, "");
  const isWhole = /\/v\d+[a-z\d]*(\/|$)/.test(path) || serverAt(url)?.deployment?.test(path);
  return isWhole ? path : `${path}/v1`;
}

function upstreamFailed(problem: string, cause?: unknown): AttacheError {
  const message = `The upstream model server ${problem}. Check that it is running at ATTACHE_UPSTREAM_URL.`;
  return new AttacheError("upstream_failed", message, { cause });
}

function pathOf(url: URL, route: string): string {
  const base = basePath(url);
  const path = route.startsWith("/")
    ? base.replace(/\/v\d[^/]*(\/.*)?$/, route)
    : `${base}/${route}`;
  return path + (route.includes("?") ? url.search.replace("?", "&") : url.search);
}

/** The operator chose this server, so the guard on callers' URLs does not apply to it. */
export function createUpstream(settings: UpstreamSettings): Upstream {
  const url = new URL(settings.url);
  const credentials = credentialsOf(url, settings.key);
  const headers = { ...credentials.headers, "user-agent": "Attache" };
  let agent: Promise<Dispatcher> | undefined;

  return async (route, signal, body) => {
    agent ??= createModelAgent(settings.proxy);
    const length = String(body?.reduce((sum, piece) => sum + piece.length, 0));
    const post = body && {
      method: "POST",
      body: Readable.from(body),
      headers: { ...headers, "content-type": "application/json", "content-length": length },
    };
    const answer = await (await agent)
      .request({
        origin: url.origin,
        path: pathOf(url, route),
        signal,
        method: "GET",
        headers,
        ...post,
      })
      .catch((error) => {
        if (error instanceof AttacheError) throw error;
        throw upstreamFailed(`did not answer (${error.code ?? error.name})`, error);
      });
    const { statusCode } = answer;
    if (statusCode < 300 || statusCode >= 400)
      return { ...answer, body: maskSecrets(answer, credentials.secrets) };
    await answer.body.dump();
    throw upstreamFailed(`redirected the call (HTTP ${statusCode})`);
  };
}
