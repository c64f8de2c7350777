import type { FilledConversation, FilledPart, JsonObject, Turn } from "../conversation.ts";
import { compact, compactOrOmit, omitIfEmpty } from "../json-object.ts";
import { type TargetModule, USUAL_TURNS } from "../profile.ts";
import { ALL_SETTINGS } from "./chat-fields.ts";
import { type BasicTool, chatTool } from "./chat-shapes.ts";
import { bytesOf, joinText, stopListOf } from "./render-parts.ts";

const THINK_BY_EFFORT = { none: false, low: "low", medium: "medium", high: "high" } as const;

/** Ollama's smallest default context window. */
const DEFAULT_CONTEXT = 4096;
const ROOM_FOR_ANSWER = 2048;
/** Local models' tokenizers spend more tokens than o200k does. */
const TOKENIZER_MARGIN = 1.25;

type Message = {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  thinking?: string;
  images?: string[];
  tool_calls?: { function: { name: string; arguments: JsonObject } }[];
  tool_name?: string;
};

/** The body of `/api/chat`. */
export type OllamaRequest = {
  model?: string;
  messages: Message[];
  tools?: BasicTool[];
  format?: "json" | JsonObject;
  think?: boolean | "low" | "medium" | "high";
  logprobs?: boolean;
  top_logprobs?: number;
  options?: {
    num_ctx?: number;
    num_predict?: number;
    temperature?: number;
    top_p?: number;
    top_k?: number;
    frequency_penalty?: number;
    presence_penalty?: number;
    seed?: number;
    stop?: string[];
  };
  stream: boolean;
  truncate: false;
};

export const ollama: TargetModule<OllamaRequest> = {
  profile: {
    ...USUAL_TURNS,
    unsignedReasoning: true,
    images: { urls: false, roles: ["user", "assistant"], details: [], listedApart: true },
    tools: { arguments: "object", choices: [], strict: false, serial: false },
    formats: ["json_object", "json_schema"],
    bareSchema: true,
    settings: {
      ...ALL_SETTINGS,
      n: undefined,
      user: undefined,
      reasoning_effort: { values: Object.keys(THINK_BY_EFFORT) },
    },
    extras: { only: ["keep_alive", "think"] },
  },
  render,
};

function render(conversation: FilledConversation): OllamaRequest {
  const { model, turns, tools, format, settings } = conversation;
  return compact({
    model: model ?? undefined,
    messages: turns.flatMap(messagesOf),
    tools: omitIfEmpty(tools.functions.map(chatTool)),
    format: format && (format.type === "json_schema" ? format.schema : "json"),
    think: THINK_BY_EFFORT[settings.reasoning_effort as keyof typeof THINK_BY_EFFORT],
    logprobs: settings.logprobs,
    top_logprobs: settings.top_logprobs,
    options: compactOrOmit({
      num_ctx: contextWindow(conversation),
      num_predict: settings.max_tokens,
      temperature: settings.temperature,
      top_p: settings.top_p,
      top_k: settings.top_k,
      frequency_penalty: settings.frequency_penalty,
      presence_penalty: settings.presence_penalty,
      seed: settings.seed,
      stop: stopListOf(settings),
    }),
    // By default Ollama streams, and silently drops the turns that overflow its context.
    stream: settings.stream ?? false,
    truncate: false,
  });
}

/** A power of two, because Ollama loads the model again whenever the size changes. */
function contextWindow({ inputTokens, settings, options }: FilledConversation): number | undefined {
  if (typeof options.context_window === "number") return options.context_window;
  if (inputTokens === undefined) return undefined;
  const needed =
    inputTokens * TOKENIZER_MARGIN + Math.max(settings.max_tokens ?? ROOM_FOR_ANSWER, 0);
  return 2 ** Math.ceil(Math.log2(Math.max(needed, DEFAULT_CONTEXT)));
}

function messagesOf(turn: Turn<FilledPart>): Message[] {
  if (turn.role === "tool") {
    return turn.results.map(({ call, parts }) => ({
      role: "tool",
      content: joinText(parts),
      tool_name: call.name,
    }));
  }
  const images = turn.parts.flatMap((part) => (part.kind === "image" ? bytesOf(part).base64 : []));
  const calls = turn.calls.map(({ name, input = {} }) => ({
    function: { name, arguments: input },
  }));
  return [
    compact({
      role: turn.role === "developer" ? "system" : turn.role,
      content: joinText(turn.parts),
      thinking: turn.reasoning || undefined,
      images: omitIfEmpty(images),
      tool_calls: omitIfEmpty(calls),
    }),
  ];
}
