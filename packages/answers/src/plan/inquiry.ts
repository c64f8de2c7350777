import type { Options, Question, Target } from "@attache/protocol";
import type { CacheMarks } from "../prompt/question-request.ts";

/** What is asked of every row, and of which model. */
export interface Inquiry {
  questions: Question[];
  target: Target;
  model: string;
  /** Tells apart two servers that use one name for their models. */
  server?: string;
  system?: string;
  /** The most in one call. Fewer go where the window or the reply's limit is small. */
  questionsPerCall?: number;
  maxTokens?: number;
  temperature?: number;
  reasoningEffort?: string;
  cacheMarks?: CacheMarks;
  /** Without an `overflow`, a row that does not fit is read in parts. */
  options: Options;
}

/** Room for a reasoning model to think, yet a bound on what one call can cost. */
const USUAL_REPLY_TOKENS = 4096;
const REPLY_SHARE_OF_WINDOW = 0.25;

export function replyLimitOf({ maxTokens, options }: Pick<Inquiry, "maxTokens" | "options">) {
  const window = typeof options.context_window === "number" ? options.context_window : Infinity;
  return maxTokens ?? Math.min(USUAL_REPLY_TOKENS, Math.ceil(window * REPLY_SHARE_OF_WINDOW));
}
