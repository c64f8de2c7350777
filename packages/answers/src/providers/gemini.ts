import { createReadStream } from "node:fs";
import { toGeminiSdk } from "@attache/converter";
import { GoogleGenAI } from "@google/genai";
import { readValues } from "../read-lines.ts";
import { errorBody, Refusal } from "../sending/refusal.ts";
import type { Endpoint } from "./choose-endpoint.ts";
import { type BatchService, MOST_LISTED, type Provider, SDK_SETTINGS } from "./provider.ts";

const ENDED = /_(?:SUCCEEDED|FAILED|CANCELLED|EXPIRED)$/;

/** `errorOf` gives the reason for which a batch failed. */
function batchesOf(
  { files, batches }: GoogleGenAI,
  model: string,
  errorOf: (name: string) => Promise<unknown>,
): BatchService {
  return {
    stage: async (file, displayName) =>
      (await files.upload({ file, config: { displayName, mimeType: "application/jsonl" } })).name,
    async create(_path, { tag, anchor = "" }) {
      const { name } = await batches.create({ model, src: anchor, config: { displayName: tag } });
      return String(name);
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
      const { state = "", dest } = await batches.get({ name });
      if (!ENDED.test(state)) return { hasEnded: false, done: 0 };
      const error = state.endsWith("FAILED") && ((await errorOf(name)) ?? "no reason was given");
      return {
        hasEnded: true,
        refusal: error ? new Refusal(400, errorBody(error)) : undefined,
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

export function openProvider({ url, model }: Endpoint, fetch: typeof globalThis.fetch): Provider {
  // The SDK pipes a download to its file with no ear for a broken connection, so it is given whole.
  const whole: typeof fetch = async (address, init) => {
    const response = await fetch(address, init);
    return String(address).includes(":download")
      ? new Response(await response.blob(), response)
      : response;
  };
  const baseUrl = url.replace(/(?:\/v1beta)?\/*$/, "");
  // The SDK leaves a batch's error out.
  const errorOf = async (name: string) =>
    Object(await (await fetch(`${baseUrl}/v1beta/${name}`)).json()).error;
  const client = new GoogleGenAI({
    vertexai: false,
    // Batches and reply schemas are in this version.
    apiVersion: "v1beta",
    apiKey: SDK_SETTINGS.apiKey,
    httpOptions: { baseUrl, fetch: whole },
  });
  return {
    post(body, abortSignal) {
      const request = JSON.parse(body.toString());
      const { config, ...fields } = toGeminiSdk({ target: "gemini", model, request });
      return client.models.generateContent({ ...fields, config: { ...config, abortSignal } });
    },
    batches: batchesOf(client, model, errorOf),
  };
}
