import type { FilledConversation, FilledPart, JsonObject, Turn } from "../conversation.ts";
import { compact, omitIfEmpty } from "../json-object.ts";
import { ANY, MB, type TargetModule, USUAL_TURNS, WEB_IMAGE_TYPES } from "../profile.ts";
import {
  type BasicPart,
  type BasicTool,
  type ChatCall,
  chatCall,
  chatTool,
  userContent,
} from "./chat-shapes.ts";
import { joinText, type SpokenTurn, stopListOf } from "./render-parts.ts";

type AssistantPart = { type: "text"; text: string } | { type: "thinking"; thinking: string };
type Message =
  | { role: "system"; content: string }
  | { role: "user"; content: string | BasicPart[] }
  | {
      role: "assistant";
      content?: string | AssistantPart[];
      tool_plan?: string;
      tool_calls?: ChatCall[];
    }
  | { role: "tool"; tool_call_id: string; content: string };

/** The body of `/v2/chat`. */
export type CohereRequest = {
  model?: string;
  messages: Message[];
  tools?: BasicTool[];
  tool_choice?: "REQUIRED" | "NONE";
  response_format?: { type: "json_object"; json_schema?: JsonObject };
  max_tokens?: number;
  temperature?: number;
  p?: number;
  k?: number;
  frequency_penalty?: number;
  presence_penalty?: number;
  seed?: number;
  stop_sequences?: string[];
  logprobs?: boolean;
  stream: boolean;
};

export const cohere: TargetModule<CohereRequest> = {
  profile: {
    ...USUAL_TURNS,
    unsignedReasoning: true,
    images: {
      urls: true,
      mediaTypes: WEB_IMAGE_TYPES,
      roles: ["user"],
      details: ["auto", "low", "high"],
      stillGifOnly: true,
      maxCount: 20,
      maxTotalBytes: 20 * MB,
    },
    tools: {
      id: /^[\w-]{1,64}$/,
      arguments: "json-string",
      choices: ["required", "none"],
      strict: false,
      serial: false,
    },
    formats: ["json_object", "json_schema"],
    bareSchema: true,
    formatExcludesTools: true,
    settings: {
      max_tokens: { min: 1 },
      temperature: { min: 0 },
      top_p: { min: 0.01, max: 0.99 },
      top_k: { min: 0, max: 500 },
      frequency_penalty: { min: 0, max: 1 },
      presence_penalty: { min: 0, max: 1 },
      seed: { min: 0 },
      stop: { maxItems: 5 },
      logprobs: ANY,
      stream: ANY,
    },
    extras: { only: ["citation_options", "priority", "safety_mode", "strict_tools", "thinking"] },
  },
  render,
};

const CHOICES = { required: "REQUIRED", none: "NONE", auto: undefined, named: undefined } as const;

function render({ model, turns, tools, format, settings }: FilledConversation): CohereRequest {
  const json_schema = format?.type === "json_schema" ? format.schema : undefined;
  return compact({
    model: model ?? undefined,
    messages: turns.flatMap(messagesOf),
    tools: omitIfEmpty(tools.functions.map(chatTool)),
    tool_choice: tools.choice && CHOICES[tools.choice.mode],
    response_format: format && compact({ type: "json_object" as const, json_schema }),
    max_tokens: settings.max_tokens,
    temperature: settings.temperature,
    p: settings.top_p,
    k: settings.top_k,
    frequency_penalty: settings.frequency_penalty,
    presence_penalty: settings.presence_penalty,
    seed: settings.seed,
    stop_sequences: stopListOf(settings),
    logprobs: settings.logprobs,
    stream: settings.stream ?? false,
  });
}

function messagesOf(turn: Turn<FilledPart>): Message[] {
  switch (turn.role) {
    case "system":
    case "developer":
      return [{ role: "system", content: joinText(turn.parts) }];
    case "user":
      return [{ role: "user", content: userContent(turn.parts) }];
    case "assistant":
      return [assistantMessage(turn)];
    case "tool":
      return turn.results.map(({ call, parts }) => ({
        role: "tool",
        tool_call_id: call.id,
        content: joinText(parts),
      }));
  }
}

/** Text beside calls is what Cohere calls the tool plan. */
function assistantMessage({ parts, calls, reasoning }: SpokenTurn): Message {
  const role = "assistant";
  const text = joinText(parts);
  const thinking: AssistantPart[] = reasoning ? [{ type: "thinking", thinking: reasoning }] : [];
  if (calls.length === 0)
    return { role, content: reasoning ? [...thinking, { type: "text", text }] : text };
  return compact({
    role,
    content: omitIfEmpty(thinking),
    tool_plan: text || undefined,
    tool_calls: calls.map(chatCall),
  });
}
