import { createReadStream } from "node:fs";
import { toGeminiSdk } from "@attache/converter";
import { GoogleGenAI } from "@google/genai";
import { readValues } from "../read-lines.ts";
import { Refusal } from "../sending/refusal.ts";
import type { Endpoint } from "./choose-endpoint.ts";
import { type BatchService, MOST_LISTED, type Provider } from "./provider.ts";

const ENDED = /_(?:SUCCEEDED|FAILED|CANCELLED|EXPIRED)$/;

function batchesOf({ files, batches }: GoogleGenAI, model: string): BatchService {
  return {
    stage: async (file, displayName) =>
      (await files.upload({ file, config: { displayName, mimeType: "application/jsonl" } })).name,
    async create(_path, { tag, anchor = "" }) {
      return String(
        (await batches.create({ model, src: anchor, config: { displayName: tag } })).name,
      );
    },
    async find({ tag }) {
      let listed = 0;
      for await (const { name, displayName } of await batches.list({ config: { pageSize: 100 } })) {
        if (displayName === tag) return [String(name)];
        if (++listed === MOST_LISTED) break;
      }
      return [];
    },
    async check(name) {
      const { state = "", dest, error } = await batches.get({ name });
      if (!ENDED.test(state)) return { hasEnded: false, done: 0 };
      const reason = JSON.stringify({ error: error ?? { message: "no reason was given" } });
      return {
        hasEnded: true,
        refusal: state.endsWith("FAILED") ? new Refusal(400, reason) : undefined,
        isCancelled: state.endsWith("CANCELLED"),
        async *results(downloadPath) {
          if (!dest?.fileName) return;
          await files.download({ file: dest.fileName, downloadPath });
          yield* readValues(createReadStream(downloadPath));
        },
      };
    },
    unstage: (name) => files.delete({ name }),
  };
}

export function openProvider(
  { url, key, model }: Endpoint,
  fetch: typeof globalThis.fetch,
): Provider {
  // The SDK pipes a download to its file with no ear for a broken connection, so it is given whole.
  const whole: typeof fetch = async (address, init) => {
    const response = await fetch(address, init);
    return String(address).includes(":download")
      ? new Response(await response.blob(), response)
      : response;
  };
  const client = new GoogleGenAI({
    vertexai: false,
    // Batches and reply schemas are in this version.
    apiVersion: "v1beta",
    apiKey: key ?? "none",
    httpOptions: { baseUrl: url.replace(/(?:\/v1beta)?\/*$/, ""), fetch: whole },
  });
  return {
    post(body, abortSignal) {
      const parameters = toGeminiSdk({
        target: "gemini",
        model,
        request: JSON.parse(body.toString()),
      });
      return client.models.generateContent({
        ...parameters,
        config: { ...parameters.config, abortSignal },
      });
    },
    batches: batchesOf(client, model),
  };
}
