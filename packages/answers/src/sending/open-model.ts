import {
  createUpstream,
  knownWindow,
  limitFieldOf,
  type ProbedServer,
  probeServer,
  serverAt,
  sharedWindowOf,
  windowFor,
} from "@attache/models";
import type { Options, Warning } from "@attache/protocol";
import { flatTariff, lookUpPrice, type Price } from "../cost/price.ts";
import { Spending } from "../cost/spending.ts";
import type { Endpoint } from "../providers/choose-endpoint.ts";
import { openProvider } from "../providers/open-provider.ts";
import type { BatchService } from "../providers/provider.ts";
import { BodyFitter } from "./body-fitter.ts";
import { DirectSender, type DirectSettings } from "./direct-sender.ts";
import { plainCalls } from "./plain-call.ts";
import { Throttle } from "./throttle.ts";

type Window = NonNullable<Options["context_window"]>;

export interface Sending extends Pick<DirectSettings, "signal" | "retryMs"> {
  endpoint: Endpoint;
  /** The deadline of each call. */
  timeoutSeconds?: number;
  concurrency?: number;
  maxCost?: number;
  /** In place of the table's. */
  price?: Price;
}

export interface ModelSettings extends Sending, Pick<DirectSettings, "hasAnswered" | "onCall"> {
  contextWindow?: Window;
  /** Whether calls go through the provider's batch service. */
  isBatch?: boolean;
  cachesLong?: boolean;
  /** Whether the requests are a caller's own: they get no defaults, and replies keep their body. */
  isPlain?: boolean;
}

/** One run's link to a model. */
export interface Model {
  /** For `options.context_window`. */
  window: Window;
  /** The most calls at once. */
  concurrency: number;
  spending: Spending;
  sender: DirectSender;
  warnings: Warning[];
  plainCall: ReturnType<typeof plainCalls>;
  batches(): Promise<BatchService>;
  close(): Promise<void>;
}

const USUAL_CONCURRENCY = 16;

/** What the endpoint's server says of itself, or else what is known of it. Sends no document. */
export async function probeEndpoint(endpoint: Endpoint): Promise<ProbedServer> {
  const { target, model, url, isCustom } = endpoint;
  if (isCustom && target !== "anthropic" && target !== "gemini")
    return probeServer(createUpstream(endpoint), url, model);
  // The converter looks up the windows of the other targets, with their caps on the prompt.
  const known = target === "openai-compatible" ? knownWindow({ model, provider: url }) : undefined;
  return { facts: serverAt(new URL(url)) ?? {}, window: known?.tokens };
}

function warningsOf({ contextWindow }: ModelSettings, window: Window, spending: Spending) {
  const warnings: Warning[] = [];
  if (typeof contextWindow === "number" && window !== contextWindow) {
    const message = `The server runs the model with a window of ${window.toLocaleString("en-US")} tokens, so that is used.`;
    warnings.push({ code: "context_window_lowered", message });
  }
  if (spending.price?.lacksBatchPrice) {
    const message = "The model's batch price is not known, so its full price is counted.";
    warnings.push({ code: "batch_price_unknown", message });
  }
  return warnings;
}

/** Sends no document yet. Throws if there is a limit on cost but no price. */
export async function openModel(settings: ModelSettings): Promise<Model> {
  const { endpoint, price, isPlain, timeoutSeconds } = settings;
  const { model, url, target, keyName } = endpoint;
  const tariff = price ? flatTariff(price) : lookUpPrice({ ...settings, model, url });
  const spending = new Spending(model || "the batch's models", tariff, settings.maxCost);
  const server = await probeEndpoint(endpoint);
  const { facts, slots } = server;
  const window = windowFor(server, settings.contextWindow);
  const concurrency = settings.concurrency ?? slots ?? USUAL_CONCURRENCY;
  const limitField = limitFieldOf(model, facts) ?? (isPlain ? "max_tokens" : undefined);
  const isChat = target === "openai" || target === "openai-compatible";
  const fitter = new BodyFitter(
    isChat ? limitField : undefined,
    isChat && !isPlain ? facts.questionFields : undefined,
  );

  // A dry run needs no SDK.
  let opened: ReturnType<typeof openProvider> | undefined;
  const provider = () => (opened ??= openProvider(endpoint, timeoutSeconds));
  const sender = new DirectSender({
    ...settings,
    post: async (body, signal) => (await provider()).post(body, signal),
    throttle: new Throttle(concurrency),
    spending,
    fitter,
    sharedWindow: sharedWindowOf(url, server),
    model,
    silentWindow: facts.cutsInSilence ? server.window : undefined,
    keyName,
    keepsResponse: isPlain,
  });
  return {
    window,
    concurrency,
    spending,
    sender,
    warnings: warningsOf(settings, window, spending),
    plainCall: plainCalls(spending, server.window),
    batches: async () => (await provider()).batches,
    close: async () => (await opened)?.close(),
  };
}
