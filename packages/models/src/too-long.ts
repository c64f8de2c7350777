import { outputRoom } from "./input-budget.ts";

/** What a server said in refusing a prompt as too long, in its own tokens. */
export interface TooLong {
  windowTokens?: number;
  promptTokens?: number;
}

const REFUSAL =
  /context_length_exceeded|exceed_context_size|maximum (?:context|model) length|prompt is too long|exceeds? the (?:available |maximum )?context|exceeds the maximum number of tokens/i;
const WINDOW =
  /"n_ctx":\s*(\d+)|maximum (?:context|model) length (?:is|of) (\d+)|> (\d+) maximum|tokens allowed \((\d+)\)/;
/** vLLM's "at least N input tokens" is worked out from the window, and is not the prompt's size. */
const PROMPT =
  /"n_prompt_tokens":\s*(\d+)|(\d+) in (?:the|your) (?:messages|prompt)|resulted in (\d+) tokens|request has (\d+) input tokens|too long: (\d+) tokens|token count \((\d+)\)/;

/** Another excerpt holds other text, which may be denser than the refused one. */
const SAFETY = 0.92;
/** The step down where the refusal gives no count. */
const BLIND_STEP = 0.6;

function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(text)?.slice(1).find(Boolean);
  return digits ? Number(digits) : undefined;
}

/** Reads an error's body, as OpenAI, Anthropic, Gemini, vLLM, llama.cpp or Ollama words it. */
export function readTooLong(body: string): TooLong | undefined {
  if (!REFUSAL.test(body)) return undefined;
  return { windowTokens: numberIn(body, WINDOW), promptTokens: numberIn(body, PROMPT) };
}

/** The budget to try after a prompt of `sentTokens`, by our count, was refused. */
export function smallerBudget(
  { windowTokens, promptTokens }: TooLong,
  sentTokens: number,
  outputLimit: number | undefined,
): number {
  if (!windowTokens) return Math.floor(sentTokens * BLIND_STEP);
  const room = windowTokens - outputRoom(windowTokens, outputLimit);
  if (!promptTokens) return Math.floor(Math.min(sentTokens, room) * BLIND_STEP);
  return Math.floor(sentTokens * Math.min(room / promptTokens, 1) * SAFETY);
}
