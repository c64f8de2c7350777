import type { Socket } from "node:net";
import type { Client } from "undici";
import { type GuardOptions, guardedConnector } from "./guard/guarded-connector.ts";

/** One socket at a time, lent to one request at a time. */
export interface Connection {
  client: Client;
  socket?: Socket | null;
}

export interface Connections {
  take(url: URL): Connection;
  /** Keeps the connection for the next request, if it is still open. */
  giveBack(url: URL, connection: Connection): void;
  closeIdle(): Promise<void>;
}

/** Whether bytes came after the answer's declared end, which undici reports only to the socket. */
export function overran({ socket }: Connection): boolean {
  return socket?.errored?.message === "bad response";
}

/** Guarded connections. undici's own pool would hide which socket an answer came on. */
export async function createConnections(options: GuardOptions): Promise<Connections> {
  const undici = await import("undici");
  const connectorFor = guardedConnector(undici, options);
  const idle = new Map<Connection, string>();

  function open(url: URL): Connection {
    const client = new undici.Client(url.origin, {
      // Callers set one deadline for the whole exchange, which a slow drip cannot renew.
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveMaxTimeout: 10_000,
      connect: (target, callback) =>
        connectorFor(url)(target, (...result) => {
          connection.socket = result[1];
          callback(...result);
        }),
    });
    const connection: Connection = { client };
    client.on("disconnect", () => idle.delete(connection));
    return connection;
  }

  return {
    take(url) {
      const [connection = open(url)] = [...idle].find(([, origin]) => origin === url.origin) ?? [];
      idle.delete(connection);
      return connection;
    },
    giveBack(url, connection) {
      const { connected, size } = connection.client.stats;
      if (connected && size === 0) idle.set(connection, url.origin);
      else void connection.client.destroy();
    },
    async closeIdle() {
      await Promise.all([...idle.keys()].map(({ client }) => client.destroy()));
    },
  };
}
