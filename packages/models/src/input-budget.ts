export interface ModelWindow {
  /** The prompt and the answer together, in the model's own tokens. */
  tokens: number;
  /** A lower cap that some models put on the prompt alone. */
  inputTokens?: number;
}

/** The models that count as we do. */
const O200K_MODEL = /(?:^|[/:])(?:gpt-(?:4o|4\.\d|[5-9]|oss)|chatgpt-|o[1-9](?:$|-))/i;
/** Only the framing of messages and tools differs. */
const O200K_RATIO = 1.03;
/** Other tokenizers spend a token on each digit: Qwen counts 1.37 times o200k on pages of numbers. */
const OTHER_RATIO = 1.5;
/** A chat template may add a system prompt of its own. */
const TEMPLATE_TOKENS = 64;
/** Without an output limit, the answer gets this share of the window, up to the most. */
const ANSWER_SHARE = 0.25;
const MOST_ANSWER_TOKENS = 8192;

/** The part of a window that is kept for the answer. Local servers read a limit below 1 as none. */
export function outputRoom(windowTokens: number, outputLimit: number | undefined): number {
  if (outputLimit !== undefined && outputLimit > 0) return outputLimit;
  return Math.min(Math.floor(windowTokens * ANSWER_SHARE), MOST_ANSWER_TOKENS);
}

/** The most tokens that a model is expected to count for one of ours. */
export function tokenRatioOf(model: string | null): number {
  return O200K_MODEL.test(model ?? "") ? O200K_RATIO : OTHER_RATIO;
}

/** How many o200k tokens a prompt may have, so that it fits the window in the model's own. */
export function inputBudget(
  window: ModelWindow,
  model: string | null,
  outputLimit: number | undefined,
): number {
  const room = window.tokens - outputRoom(window.tokens, outputLimit);
  const ratio = tokenRatioOf(model);
  return Math.floor((Math.min(room, window.inputTokens ?? room) - TEMPLATE_TOKENS) / ratio);
}
