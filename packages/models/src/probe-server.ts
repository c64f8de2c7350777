import { buffer, json } from "node:stream/consumers";
import { AttacheError } from "@attache/protocol/core";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { knownWindow } from "./known-window.ts";
import { SERVERS, type ServerFacts, serverAt } from "./servers.ts";
import type { Upstream } from "./upstream.ts";

/** What is known of an OpenAI-compatible server and one of its models. */
export interface ProbedServer {
  facts: ServerFacts;
  /** The window with which it runs the model. */
  window?: number;
  /** How many calls a local server works on at once. More would only evict its prompt cache. */
  slots?: number;
}

/** A server can be restarted with another window. */
const REMEMBERED_MS = 30_000;
/** One that told nothing may have been starting, or too busy to answer. */
const REMEMBERED_SILENCE_MS = 3000;
const ASKING_MS = 15_000;
const LOADING_MS = 300_000;

const optionalSize = z.int().positive().optional().catch(undefined);
const models = z.array(z.looseObject({ id: z.string() }));
/** vLLM's name for a model's window, then those of Mistral, Groq and OpenRouter. */
const WINDOW_FIELDS = ["max_model_len", "max_context_length", "context_window", "context_length"];
/** Together gives the bare list. */
const modelList = z.union([models, z.object({ data: models }).transform(({ data }) => data)]);
const llamaProperties = z.object({
  default_generation_settings: z.object({ n_ctx: optionalSize }).optional(),
  total_slots: optionalSize,
});
const ollamaLoaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: optionalSize })),
});

/** The names of the server's models. */
export async function listModels(upstream: Upstream): Promise<string[]> {
  const { statusCode, body } = await upstream("models", AbortSignal.timeout(ASKING_MS));
  const listed = modelList.safeParse(await json(body).catch(() => undefined));
  if (listed.success) return listed.data.map(({ id }) => id);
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
    return schema.parse(await json(body));
  } catch {
    return undefined;
  }
}

async function listedWindow(upstream: Upstream, model: string): Promise<number | undefined> {
  const listed = (await ask(upstream, "models", modelList)) ?? [];
  const entry = listed.find(({ id }) => id === model) ?? (model ? undefined : listed[0]);
  return WINDOW_FIELDS.map((name) => optionalSize.parse(entry?.[name])).find(Boolean);
}

async function probeLlama(upstream: Upstream, model: string): Promise<ProbedServer | undefined> {
  // The name matters only to a server that routes between several models.
  const told = await ask(upstream, `/props?${new URLSearchParams({ model })}`, llamaProperties);
  const [window, slots] = [told?.default_generation_settings?.n_ctx, told?.total_slots];
  return window || slots ? { facts: SERVERS["llama.cpp"], window, slots } : undefined;
}

/** Ollama picks a window as it loads a model, and `/api/show` has only the far larger trained one. */
async function probeOllama(upstream: Upstream, model: string): Promise<ProbedServer | undefined> {
  const names = [model.toLowerCase(), `${model.toLowerCase()}:latest`];
  const find = (loaded?: z.infer<typeof ollamaLoaded>) =>
    loaded?.models.find(({ name }) => names.includes(name.toLowerCase()));
  let loaded = await ask(upstream, "/api/ps", ollamaLoaded);
  if (!loaded) return undefined;
  if (model && !find(loaded)) {
    // A call without a prompt only loads the model, which the chat call would do next.
    const load = [Buffer.from(JSON.stringify({ model, stream: false }))];
    await upstream("/api/generate", AbortSignal.timeout(LOADING_MS), load)
      .then(({ body }) => buffer(body))
      .catch(() => {});
    loaded = await ask(upstream, "/api/ps", ollamaLoaded);
  }
  const facts = SERVERS.ollama;
  return { facts, window: find(loaded)?.context_length, slots: facts.slots };
}

/** Asks as vLLM, llama.cpp and Ollama each want to be asked. It sends no document. */
export async function probeServer(
  upstream: Upstream,
  address: string,
  model: string,
): Promise<ProbedServer> {
  const url = new URL(address);
  const facts = serverAt(url);
  const [listed, llama, ollama] = await Promise.all([
    listedWindow(upstream, model),
    facts ? undefined : probeLlama(upstream, model),
    facts ? undefined : probeOllama(upstream, model),
  ]);
  const found = llama ?? ollama ?? { facts: facts ?? {} };
  // Most hosted providers tell no window, but the table knows it by their address.
  const known = () => knownWindow({ model, provider: address });
  return { ...found, window: found.window ?? listed ?? known()?.tokens };
}

/** `probeServer`, with a short memory for each model. */
export function createProber(
  upstream: Upstream,
  address: string,
): (model: string | null) => Promise<ProbedServer> {
  const probed = new LRUCache<string, ProbedServer>({
    max: 256,
    ttl: REMEMBERED_MS,
    ignoreFetchAbort: true,
    async fetchMethod(model, earlier, { options }) {
      const found = await probeServer(upstream, address, model);
      if (found.window) return found;
      options.ttl = REMEMBERED_SILENCE_MS;
      return earlier?.window ? earlier : found;
    },
  });
  return (model) => probed.forceFetch(model ?? "");
}

/** The window to fit to, which is never more than a local server runs the model with. */
export function windowFor(
  { window, slots }: ProbedServer,
  given: number | "auto" = "auto",
): number | "auto" {
  if (given === "auto") return window ?? given;
  return slots && window ? Math.min(given, window) : given;
}
