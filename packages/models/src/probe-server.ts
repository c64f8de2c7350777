import { AttacheError } from "@attache/protocol/core";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Upstream } from "./upstream.ts";

/** The window with which a server runs a model, if it tells. */
export type WindowFinder = (model: string | null) => Promise<number | undefined>;

/** A server can be restarted with another window. */
const REMEMBERED_MS = 30_000;
const ASKING_MS = 5000;
const LOADING_MS = 300_000;

const size = z.int().positive();
const optionalSize = size.optional().catch(undefined);
const modelList = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      // vLLM's name for it, then those of Mistral, Groq and OpenRouter.
      max_model_len: optionalSize,
      max_context_length: optionalSize,
      context_window: optionalSize,
      context_length: optionalSize,
    }),
  ),
});
const llamaProperties = z.object({ default_generation_settings: z.object({ n_ctx: size }) });
const ollamaLoaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: optionalSize })),
});

/** The names of the server's models. */
export async function listModels(upstream: Upstream): Promise<string[]> {
  const { statusCode, body } = await upstream("models", AbortSignal.timeout(ASKING_MS));
  const listed = modelList.safeParse(await body.json().catch(() => undefined));
  if (listed.success) return listed.data.data.map(({ id }) => id);
  const message = `The upstream gave no list of models (HTTP ${statusCode}). Check ATTACHE_UPSTREAM_URL and ATTACHE_UPSTREAM_KEY.`;
  throw new AttacheError("upstream_failed", message);
}

/** A server of another kind answers with an error or another shape, which is no fault. */
async function ask<Answer>(
  upstream: Upstream,
  route: string,
  schema: z.ZodType<Answer>,
): Promise<Answer | undefined> {
  try {
    const { body } = await upstream(route, AbortSignal.timeout(ASKING_MS));
    return schema.parse(await body.json());
  } catch {
    return undefined;
  }
}

async function listedWindow(upstream: Upstream, model: string): Promise<number | undefined> {
  const { data = [] } = (await ask(upstream, "models", modelList)) ?? {};
  const entry = data.find(({ id }) => id === model) ?? (model ? undefined : data[0]);
  return (
    entry?.max_model_len ??
    entry?.max_context_length ??
    entry?.context_window ??
    entry?.context_length
  );
}

async function llamaWindow(upstream: Upstream, model: string): Promise<number | undefined> {
  // The name matters only to a server that routes between several models.
  const route = `/props?${new URLSearchParams({ model })}`;
  return (await ask(upstream, route, llamaProperties))?.default_generation_settings.n_ctx;
}

/** Ollama picks a window as it loads a model, and `/api/show` has only the far larger trained one. */
async function ollamaWindow(upstream: Upstream, model: string): Promise<number | undefined> {
  const names = [model.toLowerCase(), `${model.toLowerCase()}:latest`];
  const find = (loaded?: z.infer<typeof ollamaLoaded>) =>
    loaded?.models.find(({ name }) => names.includes(name.toLowerCase()));
  const loaded = await ask(upstream, "/api/ps", ollamaLoaded);
  if (!loaded || find(loaded)) return find(loaded)?.context_length;
  // A call without a prompt only loads the model, which the chat call would do next.
  const load = [Buffer.from(JSON.stringify({ model, stream: false }))];
  await upstream("/api/generate", AbortSignal.timeout(LOADING_MS), load).then(
    ({ body }) => body.dump(),
    () => {},
  );
  return find(await ask(upstream, "/api/ps", ollamaLoaded))?.context_length;
}

/** Asks as vLLM, llama.cpp and Ollama each want to be asked, and remembers a window briefly. */
export function createWindowFinder(upstream: Upstream): WindowFinder {
  const windows = new LRUCache<string, number>({
    max: 256,
    ttl: REMEMBERED_MS,
    ignoreFetchAbort: true,
    fetchMethod: async (model) =>
      (await listedWindow(upstream, model)) ??
      (await llamaWindow(upstream, model)) ??
      (await ollamaWindow(upstream, model)),
  });
  return (model) => windows.fetch(model ?? "");
}
