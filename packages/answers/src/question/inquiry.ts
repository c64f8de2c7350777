import type { Options, Target } from "@attache/protocol";
import type { CacheMarks } from "./question-request.ts";
import type { JsonSchema } from "./reply-format.ts";

/** What is asked of every file, and of which model. */
export interface Inquiry {
  questions: string[];
  target: Target;
  model: string;
  system?: string;
  schema?: JsonSchema;
  maxTokens?: number;
  temperature?: number;
  reasoningEffort?: string;
  cacheMarks?: CacheMarks;
  /** Without an `overflow`: the relevant passages, and every part only if they hold no answer. */
  options: Options;
}

/** Room for a reasoning model to think, yet a bound on what one call can cost. */
const USUAL_REPLY_TOKENS = 4096;
const REPLY_SHARE_OF_WINDOW = 0.25;

export function replyLimitOf({
  maxTokens,
  options,
}: Pick<Inquiry, "maxTokens" | "options">): number {
  const window = typeof options.context_window === "number" ? options.context_window : Infinity;
  return maxTokens ?? Math.min(USUAL_REPLY_TOKENS, Math.ceil(window * REPLY_SHARE_OF_WINDOW));
}
