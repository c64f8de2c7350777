import { listedModel, SERVERS } from "@attache/models";
import type { Usage } from "@attache/protocol";
import type { ModelPrice } from "@pydantic/genai-prices";
import { entryOf } from "../maps.ts";

/** US dollars for a million tokens, in the form of the maintained table. */
export type Price = ModelPrice;

/** A model's price, which may change with the hour. */
export interface Tariff {
  now(): Price;
  /** The highest of the coming day. */
  dearest: Price;
  /** Whether a batch is counted at the full price, as its own is not known. */
  lacksBatchPrice?: boolean;
}

export interface PricedModel {
  model: string;
  /** The address that it is served from. */
  url?: string;
  isBatch?: boolean;
  /** Whether cache marks ask for an hour, which costs more to write. */
  cachesLong?: boolean;
}

/** Prices change on the hour or the half hour. */
const PRICE_STEP_MS = 1_800_000;
const STEPS_A_DAY = 48;
const SAMPLE = { input_tokens: 1000, cached_tokens: 0, cache_write_tokens: 0, output_tokens: 1000 };

export const flatTariff = (price: Price): Tariff => ({ now: () => price, dearest: price });

function findPrice({ model, url, isBatch }: PricedModel, timestamp?: Date) {
  const when = { timestamp, priceContext: isBatch ? { processing: "batch" } : undefined };
  // A proxy in front of a maker bills that maker's price.
  const found =
    (url && listedModel({ model, provider: url }, when)) || listedModel({ model }, when);
  return found?.model_price.input_mtok === undefined ? undefined : found;
}

/** A batch makes reading from a cache no cheaper. */
function discounted(price: Price, share: number): Price {
  const rates = Object.entries(price).map(([name, rate]) => {
    if (rate === undefined || name.includes("read")) return [name, rate];
    if (typeof rate === "number") return [name, rate * share];
    const tiers = rate.tiers.map(({ start, price }) => ({ start, price: price * share }));
    return [name, { base: rate.base * share, tiers }];
  });
  return Object.fromEntries(rates);
}

export function lookUpPrice(priced: PricedModel): Tariff | undefined {
  const found = findPrice(priced);
  if (!found) return undefined;
  const { model_price: usual, provider } = found;
  const full = priced.isBatch && findPrice({ ...priced, isBatch: false })?.model_price;
  const isFull = full && costOf(full, SAMPLE) === costOf(usual, SAMPLE);
  const { batchPrice } =
    Object.values(SERVERS).find((facts) => facts.batchPrice?.provider === provider.id) ?? {};
  const prices = new Map<number, Price>();

  function listedIn(step: number): Price {
    const listed = findPrice(priced, new Date(step * PRICE_STEP_MS))?.model_price ?? usual;
    const longWrite = priced.cachesLong ? listed.cache_write_1h_mtok : undefined;
    const cached = longWrite ? { ...listed, cache_write_mtok: longWrite } : listed;
    return isFull && batchPrice ? discounted(cached, batchPrice.share) : cached;
  }

  const priceIn = (step: number) => entryOf(prices, step, listedIn);
  const step = () => Math.floor(Date.now() / PRICE_STEP_MS);
  const length = Array.isArray(found.model.prices) ? STEPS_A_DAY : 1;
  const dearest = Array.from({ length }, (_, later) => priceIn(step() + later)).reduce(
    (most, price) => (costOf(price, SAMPLE) > costOf(most, SAMPLE) ? price : most),
  );
  return { now: () => priceIn(step()), dearest, lacksBatchPrice: isFull && !batchPrice };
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
