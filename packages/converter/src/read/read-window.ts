import { type HostedModel, inputBudget, knownWindow, type ModelWindow } from "@attache/models";
import { AttacheError, type Target } from "@attache/protocol";
import type { Conversation } from "../conversation.ts";
import { type Reporter, warn } from "../report.ts";
import { splitModel } from "./choose-target.ts";

const PARAM = "options.context_window";
/** No hosted model has a smaller window, so a shorter request needs no look-up. */
const SMALLEST_WINDOW = 2048;

/** The table's name for the one provider that takes a target's format. */
const PROVIDER_BY_TARGET: Partial<Record<Target, string>> = {
  anthropic: "anthropic",
  gemini: "google",
  bedrock: "aws",
  mistral: "mistral",
  cohere: "cohere",
};

const figure = (tokens: number): string => tokens.toLocaleString("en-US");

function hostedModel({ target, model, provider }: Conversation): HostedModel | undefined {
  if (!model || target === "ollama") return undefined;
  if (target !== "aisuite") return { model, provider: PROVIDER_BY_TARGET[target] ?? provider };
  const [prefix, name = model] = splitModel(model);
  return { model: name, provider: prefix };
}

function windowOf(conversation: Conversation): ModelWindow | undefined {
  const { context_window } = conversation.options;
  if (typeof context_window === "number") return { tokens: context_window };
  const hosted = hostedModel(conversation);
  return hosted && knownWindow(hosted);
}

/** Turns `context_window` into the request's budget, unless `max_input_tokens` is lower. */
export function readWindow(conversation: Conversation): void {
  const { options, model, settings, files } = conversation;
  if (options.context_window === undefined) return;
  const window = windowOf(conversation);
  if (!window) {
    const message =
      "The model's window is not known, so the request is not fitted to it. Give it as a number.";
    warn(conversation, "context_window_unknown", PARAM, message);
    return;
  }
  // Only files can be shortened, and the margin must not refuse a chat that may well fit.
  if (files.length === 0) return;
  const budget = inputBudget(window, model, settings.max_tokens);
  if (budget < 1) {
    const message = `A window of ${figure(window.tokens)} tokens leaves no room for a prompt beside the answer. Lower max_tokens, or raise context_window.`;
    throw new AttacheError("over_budget", message, { param: PARAM });
  }
  if (budget >= (options.max_input_tokens ?? Infinity)) return;
  options.max_input_tokens = budget;
  conversation.budgetSetBy = "context_window";
}

/** Warns of a request that its model will refuse, or silently shorten. */
export function checkWindow(conversation: Conversation, tokens: number, reporter: Reporter): void {
  const output = Math.max(conversation.settings.max_tokens ?? 0, 0);
  const isGiven = typeof conversation.options.context_window === "number";
  if (!isGiven && tokens + output <= SMALLEST_WINDOW) return;
  const window = windowOf(conversation);
  if (!window) return;
  const room = Math.min(window.tokens - output, window.inputTokens ?? Infinity);
  if (tokens <= room) return;
  const remedy =
    conversation.files.length > 0
      ? 'Set context_window to "auto", with overflow "relevant" or "split".'
      : "Shorten the conversation.";
  const message = `The request has about ${figure(tokens)} tokens, and the model's window of ${figure(window.tokens)} leaves room for ${figure(Math.max(room, 0))}. ${remedy}`;
  warn(reporter, "context_window_exceeded", "messages", message);
}
