import { openAsBlob } from "node:fs";
import { basePath, serverAt } from "@attache/models";
import OpenAI from "openai";
import { readValues } from "../read-lines.ts";
import { errorBody, Refusal } from "../sending/refusal.ts";
import type { Endpoint } from "./choose-endpoint.ts";
import {
  type BatchService,
  JSON_BODY,
  MOST_LISTED,
  type Provider,
  SDK_SETTINGS,
} from "./provider.ts";

const ENDED = ["completed", "failed", "expired", "cancelled"];

function batchesOf(client: OpenAI, endpoint: OpenAI.BatchCreateParams["endpoint"]): BatchService {
  async function* download(ids: (string | null | undefined)[]): AsyncGenerator<unknown> {
    for (const id of ids) {
      const body = id && (await client.files.content(id)).body;
      if (body) yield* readValues(body);
    }
  }
  return {
    async stage(path, tag) {
      const file = new File([await openAsBlob(path)], `${tag}.jsonl`);
      return (await client.files.create({ file, purpose: "batch" })).id;
    },
    async create(_path, { tag, anchor = "" }) {
      const fields = { input_file_id: anchor, endpoint, metadata: { attache: tag } };
      return (await client.batches.create({ ...fields, completion_window: "24h" })).id;
    },
    async find({ tag, anchor }) {
      let listed = 0;
      for await (const { id, input_file_id, metadata } of client.batches.list({ limit: 100 })) {
        if (metadata?.attache === tag || input_file_id === anchor) return [id];
        if (++listed === MOST_LISTED) break;
      }
      return [];
    },
    async check(id) {
      const { status, request_counts, errors, ...files } = await client.batches.retrieve(id);
      const done = (request_counts?.completed ?? 0) + (request_counts?.failed ?? 0);
      if (!ENDED.includes(status)) return { hasEnded: false, done };
      const error = errors?.data?.[0] ?? { message: "no reason was given" };
      return {
        hasEnded: true,
        refusal: status === "failed" ? new Refusal(400, errorBody(error)) : undefined,
        isCancelled: status === "cancelled",
        results: () => download([files.output_file_id, files.error_file_id]),
      };
    },
    unstage: (anchor) => client.files.delete(anchor),
  };
}

/** OpenAI, and every server that is called as it is. */
export function openProvider(endpoint: Endpoint, fetch: typeof globalThis.fetch): Provider {
  const url = new URL(endpoint.url);
  const defaultQuery = Object.fromEntries(url.searchParams);
  const clientAt = (path: string) =>
    new OpenAI({ ...SDK_SETTINGS, baseURL: url.origin + path, defaultQuery, fetch });
  const client = clientAt(basePath(url));
  // Files and batches belong to the whole resource.
  const resource = clientAt(basePath(url).replace(serverAt(url)?.deployment ?? "", ""));
  const route = endpoint.target === "openai-responses" ? "/responses" : "/chat/completions";
  return {
    post: (body, signal) => client.post(route, { body, headers: JSON_BODY, signal }),
    batches: batchesOf(resource, `/v1${route}`),
  };
}
