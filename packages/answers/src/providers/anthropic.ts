import { openAsBlob } from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import type { Endpoint } from "./choose-endpoint.ts";
import {
  type BatchService,
  JSON_BODY,
  MOST_LISTED,
  type Provider,
  SDK_SETTINGS,
} from "./provider.ts";

/** A batch has no name here. It is known by its size, and by being newer than the `anchor`. */
function batchesOf(client: Anthropic): BatchService {
  const { batches } = client.messages;
  return {
    stage: async () => (await batches.list({ limit: 1 })).data[0]?.id,
    async create(path) {
      const request = { body: await openAsBlob(path), headers: JSON_BODY };
      return (await client.post<{ id: string }>("/v1/messages/batches", request)).id;
    },
    async find({ anchor, requests }) {
      const found: string[] = [];
      let listed = 0;
      for await (const { id, request_counts } of batches.list({ limit: 100 })) {
        if (id === anchor || ++listed > MOST_LISTED) break;
        const size = Object.values(request_counts).reduce((sum, count) => sum + count, 0);
        if (size === requests) found.unshift(id);
      }
      return found;
    },
    async check(id) {
      const { processing_status, cancel_initiated_at } = await batches.retrieve(id);
      if (processing_status !== "ended") return { hasEnded: false, done: 0 };
      return {
        hasEnded: true,
        isCancelled: Boolean(cancel_initiated_at),
        async *results() {
          yield* await batches.results(id);
        },
      };
    },
    unstage: async () => {},
  };
}

export function openProvider({ url }: Endpoint, fetch: typeof globalThis.fetch): Provider {
  const baseURL = url.replace(/(?:\/v1)?\/*$/, "");
  const client = new Anthropic({ ...SDK_SETTINGS, baseURL, fetch });
  return {
    post: (body, signal) => client.post("/v1/messages", { body, headers: JSON_BODY, signal }),
    batches: batchesOf(client),
  };
}
