import { saidByAny } from "@attache/models";
import type { Usage } from "@attache/protocol";
import { NO_USAGE } from "../cost/usage.ts";
import { errorBody, Refusal } from "../sending/refusal.ts";
import { isOversizedBody, isOversizedText } from "./reply-limits.ts";

/** What a model said, whatever its provider. */
export interface Reply {
  text: string;
  /** An `oversized` reply was paid for but passed a limit on size or depth, and has no text. */
  ending: "complete" | "cut_off" | "refused" | "oversized";
  usage: Usage;
  /** The provider's body, where the caller wants it. */
  response?: unknown;
}

// biome-ignore lint/suspicious/noExplicitAny: seven providers' bodies, of which any field may be missing
export type Wire = any;

interface Raw {
  content: unknown;
  reason: unknown;
  refusal?: unknown;
  /** Input that is neither cached nor written to a cache, where a provider counts it apart. */
  fresh?: number;
  input?: number;
  cached?: number;
  written?: number;
  output?: number;
}

const CUT_OFF =
  /^(?:length|model_length|max_tokens|max_output_tokens|model_context_window_exceeded)$/i;
const REFUSED = /refusal|content_filter|safety|recitation|blocklist|prohibited|spii|guardrail/i;

const BROKEN = saidByAny("brokenEnding");

const listOf = (value: unknown): Wire[] => (Array.isArray(value) ? value : []);
const countOf = (value: unknown): number => {
  const count = typeof value === "object" ? 0 : Math.round(Number(value));
  return Number.isSafeInteger(count) && count > 0 ? count : 0;
};

/** Of a string or of parts, without the model's thoughts. */
function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return listOf(content)
    .flatMap((part) => (typeof part?.text === "string" && !part.thought ? part.text : []))
    .join("");
}

function openAiUsage(usage: Wire): Partial<Raw> {
  const details = usage?.prompt_tokens_details ?? usage?.input_tokens_details;
  const input = countOf(usage?.prompt_tokens ?? usage?.input_tokens);
  // xAI counts reasoning in the total, but not in the completion.
  const rest = input > 0 ? countOf(usage.total_tokens) - input : 0;
  return {
    input,
    cached: details?.cached_tokens ?? usage?.prompt_cache_hit_tokens,
    written: details?.cache_write_tokens,
    output: Math.max(countOf(usage?.completion_tokens ?? usage?.output_tokens), rest),
  };
}

function fromChat({ choices: [choice], usage }: Wire): Raw {
  const { content, refusal } = choice?.message ?? {};
  return { content, refusal, reason: choice?.finish_reason, ...openAiUsage(usage) };
}

function fromResponses({ output, incomplete_details, usage }: Wire): Raw {
  const content = listOf(output).flatMap((item) =>
    item?.type === "message" ? listOf(item.content) : [],
  );
  const refusal = content.find((part) => part?.type === "refusal")?.refusal;
  return { content, refusal, reason: incomplete_details?.reason, ...openAiUsage(usage) };
}

function fromAnthropic({ content, stop_reason, usage }: Wire): Raw {
  return {
    content,
    reason: stop_reason,
    fresh: usage?.input_tokens,
    cached: usage?.cache_read_input_tokens,
    written: usage?.cache_creation_input_tokens,
    output: usage?.output_tokens,
  };
}

function fromGemini({ candidates, promptFeedback, usageMetadata: usage }: Wire): Raw {
  return {
    content: candidates?.[0]?.content?.parts,
    reason: candidates?.[0]?.finishReason,
    refusal: promptFeedback?.blockReason,
    input: usage?.promptTokenCount,
    cached: usage?.cachedContentTokenCount,
    output: countOf(usage?.candidatesTokenCount) + countOf(usage?.thoughtsTokenCount),
  };
}

function fromBedrock({ output, stopReason, usage }: Wire): Raw {
  return {
    content: output.message.content,
    reason: stopReason,
    fresh: usage?.inputTokens,
    cached: usage?.cacheReadInputTokens,
    written: usage?.cacheWriteInputTokens,
    output: usage?.outputTokens,
  };
}

function fromCohereOrOllama(body: Wire): Raw {
  const tokens = body.usage?.billed_units ?? body.usage?.tokens;
  return {
    content: body.message.content,
    reason: body.finish_reason ?? body.done_reason,
    input: tokens?.input_tokens ?? body.prompt_eval_count,
    output: tokens?.output_tokens ?? body.eval_count,
  };
}

function rawOf(body: Wire): Raw | undefined {
  if (listOf(body?.choices).length > 0) return fromChat(body);
  if (Array.isArray(body?.output) && !body.error) return fromResponses(body);
  if (body?.output?.message) return fromBedrock(body);
  if (Array.isArray(body?.content)) return fromAnthropic(body);
  if (body?.candidates || body?.promptFeedback) return fromGemini(body);
  return body?.message?.content === undefined ? undefined : fromCohereOrOllama(body);
}

/** Stands for a reply that passed a limit. Without a `usage`, it is charged at its worst. */
export function oversizedReply(usage: Usage = { ...NO_USAGE, calls: 1 }): Reply {
  return { text: "", ending: "oversized", usage };
}

function usageOf(raw: Raw): Usage {
  const [cached_tokens, cache_write_tokens] = [countOf(raw.cached), countOf(raw.written)];
  const input = raw.input ?? countOf(raw.fresh) + cached_tokens + cache_write_tokens;
  const [input_tokens, output_tokens] = [countOf(input), countOf(raw.output)];
  return { calls: 1, input_tokens, cached_tokens, cache_write_tokens, output_tokens };
}

/** Routers answer 200, and put the provider's error in the body. */
function refusalIn(error: Wire, otherwise: string, status: number): Refusal {
  const code = countOf(error?.code);
  const body = error ? errorBody(error) : otherwise;
  return new Refusal(code >= 400 && code < 600 ? code : status, body);
}

/** Reads the response of any target by its shape. Throws a Refusal for what is no reply. */
export function readResponse(body: Wire): Reply {
  const raw = rawOf(body);
  if (isOversizedBody(body)) return oversizedReply(raw && usageOf(raw));
  if (!raw)
    throw refusalIn(body?.error, "its answer is not a model's reply", body?.error ? 502 : 200);
  const [text, reason, usage] = [textOf(raw.content), String(raw.reason), usageOf(raw)];
  if (BROKEN.test(reason)) {
    const error = body.choices?.[0]?.error ?? body.error;
    throw Object.assign(refusalIn(error, `its reply broke off with ${reason}`, 502), { usage });
  }
  if (isOversizedText(text) || isOversizedText(String(raw.refusal))) return oversizedReply(usage);
  if (raw.refusal || REFUSED.test(reason)) {
    return { text: String(raw.refusal || text || reason), ending: "refused", usage };
  }
  return { text, ending: CUT_OFF.test(reason) ? "cut_off" : "complete", usage };
}
