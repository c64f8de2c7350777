import { createRequire } from "node:module";
import * as openAiModels from "gpt-tokenizer/models";
import { LRUCache } from "lru-cache";
import type { ModelWindow } from "./input-budget.ts";

const require = createRequire(import.meta.url);

export interface HostedModel {
  model: string;
  /** Who hosts it, where that is known: a name such as `anthropic`, `aws` or `groq`, or a URL. */
  provider?: string;
}

/** Anyone can serve open weights with any window, so a name alone tells only for these makers. */
const CLOSED_MAKERS = ["openai", "anthropic", "google", "x-ai"];
const OPEN_WEIGHTS = /oss|gemma/i;

const remembered = new LRUCache<string, { window?: ModelWindow }>({ max: 256 });

/** A hosted model's window, from the maintained table. */
export function knownWindow(hosted: HostedModel): ModelWindow | undefined {
  const key = `${hosted.provider} ${hosted.model}`;
  const entry = remembered.get(key) ?? { window: lookUp(hosted) };
  remembered.set(key, entry);
  return entry.window;
}

function lookUp({ model, provider }: HostedModel): ModelWindow | undefined {
  // Loaded here, since the tables take 60 ms and a short prompt never needs them.
  const { calcPrice }: typeof import("@pydantic/genai-prices") = require("@pydantic/genai-prices");
  const host = provider?.includes("://") ? { providerApiUrl: provider } : { providerId: provider };
  const found = calcPrice({}, model.replace(/^models\//, ""), host);
  const tokens = found?.model.context_window;
  if (!found || !tokens) return undefined;
  const isClosed = CLOSED_MAKERS.includes(found.provider.id) && !OPEN_WEIGHTS.test(model);
  if (!provider && !isClosed) return undefined;
  // The table gives GPT-5 its 400,000 tokens, of which a prompt may have only 272,000.
  const openAi: Record<string, { max_input_tokens?: number; [field: string]: unknown }> =
    openAiModels;
  const inputTokens = openAi[found.model.id]?.max_input_tokens;
  return inputTokens && inputTokens < tokens ? { tokens, inputTokens } : { tokens };
}
