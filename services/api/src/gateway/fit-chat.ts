import type { RequestDefaults } from "@attache/converter";
import {
  inputBudget,
  limitFieldOf,
  outputRoom,
  type ProbedServer,
  windowFor,
} from "@attache/models";
import type { Call, Prepared } from "@attache/pipeline";
import { AttacheError, type Options, optionsSchema } from "@attache/protocol";
import { z } from "zod";

export interface ChatToFit {
  call: Call;
  body: unknown;
  /** The operator's options, since clients of a model server send none. */
  defaultOptions: Options;
  probe(model: string | null): Promise<ProbedServer>;
}

export interface FittedChat {
  report: Prepared;
  model: string | null;
  outputLimit: number | undefined;
  /** Prepares it again, within this many tokens. */
  refit(budget: number): Promise<Prepared>;
}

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

/** A server that refuses what is too long gets the benefit of the doubt, and one that cuts does not. */
function mayFit(
  { facts, window }: ProbedServer,
  { report, model, outputLimit }: FittedChat,
): boolean {
  if (!window) return true;
  // Many clients send a high limit whatever the window.
  const output = Math.min(outputRoom(window, outputLimit), outputRoom(window, undefined));
  const room = facts.cutsInSilence
    ? inputBudget({ tokens: window }, model, output)
    : window - output;
  return report.inputTokens <= room;
}

/** Prepares a chat for the upstream. Its files are fitted to the window, unless they fit as they are. */
export async function fitChat({
  call,
  body,
  defaultOptions,
  probe,
}: ChatToFit): Promise<FittedChat> {
  const { model = null, max_tokens, max_completion_tokens, options } = outlineSchema.parse(body);
  const { context_window, overflow } = { ...defaultOptions, ...options };
  if (overflow === "split") {
    const message =
      'options.overflow: the gateway sends one request, so it cannot split. Use "relevant", or /v1/prepare.';
    throw new AttacheError("invalid_request", message, { param: "options.overflow" });
  }
  const outputLimit = max_completion_tokens ?? max_tokens ?? undefined;
  const limitField = max_completion_tokens
    ? (limitFieldOf(model, (await probe(model)).facts) ?? "max_completion_tokens")
    : undefined;
  const prepare = (window: number | "auto" | undefined, budget?: number): Promise<Prepared> =>
    call.prepare(body, {
      ...DEFAULTS,
      limitField,
      options: { overflow: "relevant", ...defaultOptions },
      fixedOptions: {
        // The upstream has no guard of ours, so no caller may make it download.
        inline_images: true,
        ...(window && { context_window: window }),
        ...(budget && { max_input_tokens: budget }),
      },
    });

  const window = context_window && windowFor(await probe(model), context_window);
  const report = await prepare(window);
  const chat = { report, model, outputLimit, refit: (budget: number) => prepare(window, budget) };
  if (window || report.attachments.length === 0) return chat;
  const server = await probe(model);
  return mayFit(server, chat) ? chat : { ...chat, report: await prepare(server.window) };
}
