import { createRequire } from "node:module";
import type { Usage } from "@attache/protocol";
import type { ModelPrice } from "@pydantic/genai-prices";

const require = createRequire(import.meta.url);

/** US dollars for a million tokens, in the form of the maintained table. */
export type Price = ModelPrice;

export interface PricedModel {
  model: string;
  /** The address that it is served from. */
  url?: string;
  isBatch?: boolean;
  /** Whether cache marks ask for an hour, which costs more to write. */
  cachesLong?: boolean;
}

/** A proxy in front of these bills their price. Open weights cost whatever their host asks. */
const CLOSED_MAKERS = ["openai", "anthropic", "google", "x-ai"];
const OPEN_WEIGHTS = /oss|gemma/i;

export function lookUpPrice({ model, url, isBatch, cachesLong }: PricedModel): Price | undefined {
  const { calcPrice }: typeof import("@pydantic/genai-prices") = require("@pydantic/genai-prices");
  const name = model.replace(/^models\//, "");
  const priceContext = isBatch ? { processing: "batch" } : undefined;
  const hosted = url ? calcPrice({}, name, { providerApiUrl: url, priceContext }) : null;
  const found = hosted ?? calcPrice({}, name, { priceContext });
  const isClosed = found && CLOSED_MAKERS.includes(found.provider.id) && !OPEN_WEIGHTS.test(name);
  const price = hosted || isClosed ? found?.model_price : undefined;
  if (price?.input_mtok === undefined) return undefined;
  const longWrite = cachesLong ? price.cache_write_1h_mtok : undefined;
  return longWrite ? { ...price, cache_write_mtok: longWrite } : price;
}

/** The cost of one call. A long prompt puts all of a call's tokens in a higher tier. */
export function costOf(price: Price, usage: Omit<Usage, "calls">): number {
  const rate = (name: string): number | undefined => {
    const given = price[name];
    if (typeof given !== "object") return given;
    return given.tiers.findLast(({ start }) => usage.input_tokens > start)?.price ?? given.base;
  };
  const input = rate("input_mtok") ?? 0;
  const fresh = usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens;
  const sum =
    Math.max(fresh, 0) * input +
    usage.cached_tokens * (rate("cache_read_mtok") ?? input) +
    usage.cache_write_tokens * (rate("cache_write_mtok") ?? input) +
    usage.output_tokens * (rate("output_mtok") ?? 0);
  return sum / 1e6;
}

export function formatCost(dollars: number): string {
  const digits =
    dollars > 0 && dollars < 1 ? { maximumSignificantDigits: 3, minimumSignificantDigits: 2 } : {};
  return dollars.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}
