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
  /** The first line after the document. A second try has more. */
  question: string;
  isRepair: boolean;
  isInBatch: boolean;
}

export type ModelReply =
  | { quote: string | null; answer: unknown }
  | { text: string; ending?: "cut_off" | "refused" }
  | { status: number; error: Json; headers?: Record<string, string> };

export const USAGE = { input: 100, cached: 40, output: 10 };

export function readCall(dialect: Dialect, body: Json, isInBatch = false): ModelCall {
  const last = (body.messages ?? body.input ?? body.contents).at(-1);
  const content = last.content ?? last.parts;
  const all: string =
    typeof content === "string" ? content : content.map((part: Json) => part.text ?? "").join("\n");
  const [, file = "", text = "", rest = all] =
    /^<document name="(.*)">\n([\s\S]*)\n<\/document>([\s\S]*)$/.exec(all) ?? [];
  const [question = "", ...notes] = rest.trim().split("\n");
  return { dialect, body, file, text, question, isRepair: notes.length > 0, isInBatch };
}

/**
 * Quotes the line or sentence that has the most of the question's longer words. The answer is what
 * follows its last "is", "are" or colon, or the last cell of a row.
 */
export function lookUp({ text, question }: ModelCall): ModelReply {
  const words = question.toLowerCase().match(/[\p{L}\p{N}]{5,}/gu) ?? [];
  let best = { quote: "", score: 0 };
  for (const quote of text.split(/\n|(?<=\.) /)) {
    const score = words.filter((word) => quote.toLowerCase().includes(word)).length;
    if (score > best.score && !/^(?:#|<!--)/.test(quote)) best = { quote, score };
  }
  if (best.score === 0) return { quote: null, answer: null };
  const answer = best.quote
    .replace(/(?:\.| ?\|)$/, "")
    .split(/ is | are |: |\| ?/)
    .at(-1);
  return { quote: best.quote, answer };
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
  const { text, ending } =
    "text" in reply ? reply : { text: JSON.stringify(reply), ending: undefined };
  const pick = (usual: Json, cut_off: Json, refused: Json) =>
    ending ? { cut_off, refused }[ending] : usual;
  const { input, cached, output } = USAGE;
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
