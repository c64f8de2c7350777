import { unescape as percentDecode } from "node:querystring";
import { Readable } from "node:stream";
import { AttacheError } from "@attache/protocol/core";
import type { Dispatcher } from "undici";
import { createModelAgent, type ProxySettings } from "./model-agent.ts";

export interface UpstreamSettings {
  /** The base URL of an OpenAI-compatible server, such as `http://ollama:11434/v1`. */
  url: string;
  key?: string;
  proxy?: ProxySettings;
}

/** Serialised JSON, in pieces. */
export type JsonBody = Buffer[];

/**
 * Calls a route such as `models`, or with a leading slash one beside `/v1`, such as `/props`. It is
 * a POST if there is a body. Nothing of the caller's goes along.
 */
export type Upstream = (
  route: string,
  signal: AbortSignal,
  body?: JsonBody,
) => Promise<Dispatcher.ResponseData>;

/** `/v1` is added unless the path names a version already, as `/v1` and `/v1beta/openai` do. */
export function basePath(url: URL): string {
  const path = url.pathname.replace(/\/+$/, "");
  return /\/v\d+[a-z\d]*(\/|$)/.test(path) ? path : `${path}/v1`;
}

export function authorization(
  { username, password }: URL,
  key: string | undefined,
): string | undefined {
  if (key) return `Bearer ${key}`;
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString("base64")}`;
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
  const headers = { authorization: authorization(url, settings.key), "user-agent": "Attache" };
  let agent: Promise<Dispatcher> | undefined;

  return async (route, signal, body) => {
    agent ??= createModelAgent(settings.proxy);
    const answer = await (await agent)
      .request({
        origin: url.origin,
        path: pathOf(url, route),
        signal,
        method: "GET",
        headers,
        ...(body && {
          method: "POST",
          body: Readable.from(body),
          headers: {
            ...headers,
            "content-type": "application/json",
            "content-length": String(body.reduce((sum, piece) => sum + piece.length, 0)),
          },
        }),
      })
      .catch((error) => {
        if (error instanceof AttacheError) throw error;
        throw upstreamFailed(`did not answer (${error.code ?? error.name})`, error);
      });
    if (answer.statusCode < 300 || answer.statusCode >= 400) return answer;
    await answer.body.dump();
    throw upstreamFailed(`redirected the call (HTTP ${answer.statusCode})`);
  };
}
