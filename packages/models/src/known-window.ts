import { createRequire } from "node:module";
import type { PriceOptions } from "@pydantic/genai-prices";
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

/** A model's entry in the maintained table of windows and prices. */
export function listedModel({ model, provider }: HostedModel, options: PriceOptions = {}) {
  // Loaded here, since the tables take 60 ms and a short prompt never needs them.
  const { calcPrice }: typeof import("@pydantic/genai-prices") = require("@pydantic/genai-prices");
  const host = provider?.includes("://") ? { providerApiUrl: provider } : { providerId: provider };
  const found = calcPrice({}, model.replace(/^models\//, ""), { ...options, ...host });
  const isClosed = found && CLOSED_MAKERS.includes(found.provider.id) && !OPEN_WEIGHTS.test(model);
  return found && (provider || isClosed) ? found : undefined;
}

function lookUp(hosted: HostedModel): ModelWindow | undefined {
  const { id = "", context_window: tokens } = listedModel(hosted)?.model ?? {};
  if (!tokens) return undefined;
  // The table gives GPT-5 its 400,000 tokens, of which a prompt may have only 272,000.
  const inputTokens: number | undefined = Object(openAiModels)[id]?.max_input_tokens;
  return inputTokens && inputTokens < tokens ? { tokens, inputTokens } : { tokens };
}

const remembered = new LRUCache<string, { window?: ModelWindow }, HostedModel>({
  max: 256,
  memoMethod: (_key, _stale, { context }) => ({ window: lookUp(context) }),
});

export const knownWindow = (hosted: HostedModel): ModelWindow | undefined =>
  remembered.memo(`${hosted.provider} ${hosted.model}`, { context: hosted }).window;
