import type { Usage } from "@attache/protocol";
import { Refusal } from "../sending/refusal.ts";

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

const listOf = (value: unknown): Wire[] => (Array.isArray(value) ? value : []);
const countOf = (value: unknown): number => (Number(value) > 0 ? Math.round(Number(value)) : 0);

/** Of a string or of parts, without the model's thoughts. */
function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  return listOf(content)
    .flatMap((part) => (typeof part?.text === "string" && !part.thought ? part.text : []))
    .join("");
}

function openAiUsage(usage: Wire): Partial<Raw> {
  const details = usage?.prompt_tokens_details ?? usage?.input_tokens_details;
  return {
    input: usage?.prompt_tokens ?? usage?.input_tokens,
    cached: details?.cached_tokens ?? usage?.prompt_cache_hit_tokens,
    written: details?.cache_write_tokens,
    output: usage?.completion_tokens ?? usage?.output_tokens,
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

/** Reads the response of any target by its shape. Throws a Refusal for what is no reply. */
export function readResponse(body: unknown): Reply {
  const raw = rawOf(body);
  if (!raw) {
    // Routers answer 200 and put the provider's error in the body. A web page is a wrong address.
    const { error } = Object(body);
    const status = typeof body === "object" ? 502 : 200;
    const said = error ? JSON.stringify({ error }) : "its answer is not a model's reply";
    throw new Refusal(error?.code >= 400 && error.code < 600 ? Number(error.code) : status, said);
  }
  const [cached_tokens, cache_write_tokens] = [countOf(raw.cached), countOf(raw.written)];
  const input = raw.input ?? countOf(raw.fresh) + cached_tokens + cache_write_tokens;
  const usage = {
    calls: 1,
    input_tokens: countOf(input),
    cached_tokens,
    cache_write_tokens,
    output_tokens: countOf(raw.output),
  };
  const [text, reason] = [textOf(raw.content), String(raw.reason)];
  if (raw.refusal || REFUSED.test(reason)) {
    return { text: String(raw.refusal || text || reason), ending: "refused", usage };
  }
  return { text, ending: CUT_OFF.test(reason) ? "cut_off" : "complete", usage };
}
