// biome-ignore lint/suspicious/noExplicitAny: the providers' JSON
export type Json = any;

export type Dialect = "chat" | "responses" | "anthropic" | "gemini";

/** A request to the stand-in, whichever provider's form it has. */
export interface ModelCall {
  dialect: Dialect;
  body: Json;
  /** The name and text in the document's wrapper. */
  file: string;
  text: string;
  /** Those under `q1:`, `q2:` and so on, or else all that follows the document. */
  questions: string[];
  isRepair: boolean;
  isDeciding: boolean;
  isInBatch: boolean;
}

export type ModelClaim =
  { quotes: string[]; formula?: string; answer: unknown } | { items: ModelClaim[] };

export type ModelReply =
  | { claims: ModelClaim[] }
  | { text: string; ending?: "cut_off" | "refused"; inputTokens?: number }
  | { status: number; error: Json; headers?: Record<string, string> };

export const USAGE = { input: 100, cached: 40, output: 10 };

export function readCall(dialect: Dialect, body: Json, isInBatch = false): ModelCall {
  const last = (body.messages ?? body.input ?? body.contents).at(-1);
  const content = last.content ?? last.parts;
  const all: string =
    typeof content === "string" ? content : content.map((part: Json) => part.text ?? "").join("\n");
  const [, file = "", text = "", rest = all] =
    /^<document name="(.*)">\n([\s\S]*)\n<\/document>([\s\S]*)$/.exec(all) ?? [];
  const keyed = Array.from(rest.matchAll(/^q\d+: (.*)$/gm), ([, question = ""]) => question);
  return {
    ...{ dialect, body, file, text, isInBatch },
    questions: keyed.length > 0 ? keyed : [rest.trim()],
    isRepair: /^(?:Reply with|Keep to the form)/m.test(rest),
    isDeciding: rest.includes("was read in parts"),
  };
}

/**
 * Quotes the line or sentence that has the most of the question's longer words. The answer is what
 * follows its last "is", "are" or colon, or the last cell of a row. It decides nothing.
 */
export function lookUp(question: string, { text, isDeciding }: ModelCall): ModelClaim {
  const words = question.toLowerCase().match(/[\p{L}\p{N}]{5,}/gu) ?? [];
  let best = { quote: "", score: 0 };
  for (const quote of text.split(/\n|(?<=\.) /)) {
    const score = words.filter((word) => quote.toLowerCase().includes(word)).length;
    if (score > best.score && !/^(?:#|<!--)/.test(quote)) best = { quote, score };
  }
  if (best.score === 0 || isDeciding) return { quotes: [], answer: null };
  const answer = best.quote
    .replace(/(?:\.| ?\|)$/, "")
    .split(/ is | are |: |\| ?/)
    .at(-1);
  return { quotes: [best.quote], answer };
}

/** The status and body with which a provider gives a reply. */
export function writeReply(
  { dialect, body: { model } }: ModelCall,
  reply: ModelReply,
): [number, Json] {
  if ("status" in reply)
    return [
      reply.status,
      { ...(dialect === "anthropic" && { type: "error" }), error: reply.error },
    ];
  const keyed = (claims: ModelClaim[]) =>
    JSON.stringify(Object.fromEntries(claims.map((claim, at) => [`q${at + 1}`, claim])));
  const said: Extract<ModelReply, { text: string }> =
    "text" in reply ? reply : { text: keyed(reply.claims) };
  const { text, ending, inputTokens: input = USAGE.input } = said;
  const pick = (usual: Json, cut_off: Json, refused: Json) =>
    ending ? { cut_off, refused }[ending] : usual;
  const { cached, output } = USAGE;
  const bodies: Record<Dialect, Json> = {
    chat: {
      object: "chat.completion",
      model,
      choices: [
        {
          index: 0,
          message: { role: "assistant", content: text },
          finish_reason: pick("stop", "length", "content_filter"),
        },
      ],
      usage: {
        prompt_tokens: input,
        completion_tokens: output,
        prompt_tokens_details: { cached_tokens: cached },
      },
    },
    responses: {
      object: "response",
      model,
      output: [
        { type: "reasoning", summary: [] },
        { type: "message", content: [{ type: "output_text", text }] },
      ],
      incomplete_details: pick(null, { reason: "max_output_tokens" }, { reason: "content_filter" }),
      usage: {
        input_tokens: input,
        output_tokens: output,
        input_tokens_details: { cached_tokens: cached },
      },
    },
    anthropic: {
      type: "message",
      model,
      content: [
        { type: "thinking", thinking: "Hm." },
        { type: "text", text },
      ],
      stop_reason: pick("end_turn", "max_tokens", "refusal"),
      usage: {
        input_tokens: input - cached,
        cache_read_input_tokens: cached,
        output_tokens: output,
      },
    },
    gemini: {
      candidates: [
        {
          content: { parts: [{ text: "Hm.", thought: true }, { text }] },
          finishReason: pick("STOP", "MAX_TOKENS", "SAFETY"),
        },
      ],
      usageMetadata: {
        promptTokenCount: input,
        cachedContentTokenCount: cached,
        candidatesTokenCount: output - 4,
        thoughtsTokenCount: 4,
      },
    },
  };
  return [200, bodies[dialect]];
}
