import type { Socket } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { AttacheError } from "@attache/protocol/core";
import type { Client } from "undici";
import type { Connector } from "./guarded-connector.ts";

const TUNNEL_MS = 10_000;

export interface Tunnelling {
  proxy: URL;
  newClient(origin: string): Client;
  /** Throws if what can be learnt of the host here forbids it. */
  checkHost(hostname: string): Promise<void>;
  /** Speaks TLS over the socket that it is given. */
  secure: Connector;
}

function headersFor({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const credentials = Buffer.from(percentDecode(`${username}:${password}`)).toString("base64");
  return { "proxy-authorization": `Basic ${credentials}` };
}

function proxyFailure(problem: string, retryable: boolean): AttacheError {
  const message = `The proxy ${problem}. Have the operator check ATTACHE_FETCH_PROXY.`;
  return new AttacheError("fetch_failed", message, { retryable });
}

/** Connects through a tunnel of the operator's proxy, which resolves the name for itself. */
export function proxyConnector({ proxy, newClient, checkHost, secure }: Tunnelling): Connector {
  async function tunnel(hostname: string, port: string): Promise<Socket> {
    await checkHost(hostname);
    const host = `${hostname.includes(":") ? `[${hostname}]` : hostname}:${port || 443}`;
    const client = newClient(proxy.origin);
    const headers = { host, ...headersFor(proxy) };
    const { statusCode, socket } = await client
      .connect({ path: host, headers, signal: AbortSignal.timeout(TUNNEL_MS) })
      .catch((error) => {
        throw proxyFailure(`did not answer (${error.code ?? error.name})`, true);
      })
      .finally(() => void client.close());
    if (statusCode === 200) return socket as Socket;
    socket.on("error", () => {}).destroy();
    throw proxyFailure(`would not connect to ${host} (HTTP ${statusCode})`, statusCode >= 500);
  }

  return (target, callback) => {
    tunnel(target.hostname, target.port).then(
      (httpSocket) => secure({ ...target, httpSocket }, callback),
      (error) => callback(error, null),
    );
  };
}
