import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { RequestDefaults } from "@attache/converter";
import { readTooLong, smallerBudget, type Upstream, type WindowFinder } from "@attache/models";
import type { Call, Prepared } from "@attache/pipeline";
import { AttacheError, type Options, optionsSchema } from "@attache/protocol";
import { z } from "zod";
import type { Answer } from "./relay.ts";
import type { Report } from "./report-headers.ts";

export interface ModelServer {
  call: Upstream;
  windowOf: WindowFinder;
}

export interface Chat {
  server: ModelServer;
  call: Call;
  body: unknown;
  signal: AbortSignal;
  /** The operator's options, since clients of a model server send none. */
  defaultOptions: Options;
}

const MOST_REFITS = 3;
/** The statuses with which servers refuse a prompt that is too long. */
const REFUSAL_STATUSES = [400, 413, 422, 500];

const DEFAULTS = {
  // Named outright, or a model such as `mistral:7b` would pick a target and lose its prefix.
  target: "openai-compatible",
  allowedTargets: ["openai-compatible", "openai", "mistral", "aisuite"],
  keepsUnknownFields: true,
} as const satisfies RequestDefaults;

/** What fitting needs of the body. Preparing it reports whatever is wrong with it. */
const outlineSchema = z
  .object({
    model: z.string().nullish(),
    max_tokens: z.number().nullish(),
    max_completion_tokens: z.number().nullish(),
    options: optionsSchema.nullish(),
  })
  .catch({});

/** Prepares a chat and sends it. A fitted prompt that is refused as too long is fitted again. */
export async function forwardChat(chat: Chat): Promise<{ answer: Answer; report: Report }> {
  const { server, call, body, signal, defaultOptions } = chat;
  const { model = null, max_tokens, max_completion_tokens, options } = outlineSchema.parse(body);
  const { context_window, overflow } = { ...defaultOptions, ...options };
  if (overflow === "split") {
    const message =
      'options.overflow: the gateway sends one request, so it cannot split. Use "relevant", or /v1/prepare.';
    throw new AttacheError("invalid_request", message, { param: "options.overflow" });
  }
  const window = context_window === "auto" ? await server.windowOf(model) : undefined;
  const prepare = (fixed: Options): Promise<Prepared> =>
    call.prepare(body, {
      ...DEFAULTS,
      options: defaultOptions,
      // The upstream has no guard of ours, so no caller may make it download.
      fixedOptions: { inline_images: true, ...(window && { context_window: window }), ...fixed },
    });

  let report = await prepare({});
  const mayRefit = context_window !== undefined && report.attachments.length > 0;
  for (let refits = 0; ; refits++) {
    const answer = await server.call("chat/completions", signal, report.requestJson);
    const isLastTry = !mayRefit || refits === MOST_REFITS;
    if (isLastTry || !REFUSAL_STATUSES.includes(answer.statusCode)) return { answer, report };

    const refusal = await buffer(answer.body);
    const tooLong = readTooLong(refusal.toString());
    const outputLimit = max_completion_tokens ?? max_tokens ?? undefined;
    const budget = tooLong ? smallerBudget(tooLong, report.inputTokens, outputLimit) : 0;
    const smaller =
      budget > 0 && (await prepare({ max_input_tokens: budget }).catch(unlessOverBudget));
    if (!smaller) return { answer: { ...answer, body: Readable.from(refusal) }, report };
    smaller.warnings.push({
      code: "prompt_refitted",
      message: `The model server refused the prompt as too long, so it was fitted to ${budget} tokens.`,
    });
    report = smaller;
  }
}

/** Where even the conversation alone is too long, the server's own refusal says it best. */
function unlessOverBudget(error: unknown): undefined {
  if (error instanceof AttacheError && error.code === "over_budget") return undefined;
  throw error;
}
