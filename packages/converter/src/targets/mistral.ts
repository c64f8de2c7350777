import type { FilledConversation, FilledPart, Turn } from "../conversation.ts";
import { compact, omitIfEmpty } from "../json-object.ts";
import { ANY, MB, type TargetModule, USUAL_TURNS, WEB_IMAGE_TYPES } from "../profile.ts";
import {
  type BasicPart,
  type ChatCall,
  type ChatFormat,
  type ChatTool,
  type ChatToolChoice,
  chatCall,
  chatFormat,
  chatTool,
  chatToolChoice,
  userContent,
} from "./chat-shapes.ts";
import { joinText, type SpokenTurn } from "./render-parts.ts";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh"] as const;
export const MISTRAL_TOOL_ID = /^[A-Za-z0-9]{9}$/;

type Text = { type: "text"; text: string };
type Assistant = {
  role: "assistant";
  content?: string | (Text | { type: "thinking"; thinking: Text[] })[];
  tool_calls?: (ChatCall & { index: number })[];
  prefix: boolean;
};
type Message =
  | { role: "system"; content: string }
  | { role: "user"; content: string | BasicPart[] }
  | Assistant
  | { role: "tool"; tool_call_id: string; name: string; content: string };

export type MistralRequest = {
  model?: string;
  messages: Message[];
  tools?: ChatTool[];
  tool_choice?: ChatToolChoice;
  parallel_tool_calls?: boolean;
  response_format?: ChatFormat;
  max_tokens?: number;
  temperature?: number;
  top_p?: number;
  frequency_penalty?: number;
  presence_penalty?: number;
  random_seed?: number;
  stop?: string | string[];
  n?: number;
  reasoning_effort?: (typeof EFFORTS)[number];
  stream: boolean;
};

export const mistral: TargetModule<MistralRequest> = {
  profile: {
    ...USUAL_TURNS,
    userAfterResults: false,
    closingAssistant: "prefix",
    unsignedReasoning: true,
    images: {
      urls: true,
      mediaTypes: WEB_IMAGE_TYPES,
      roles: ["user"],
      details: ["auto", "low", "high"],
      maxCount: 8,
      maxBytes: 10 * MB,
    },
    tools: {
      id: MISTRAL_TOOL_ID,
      arguments: "json-string",
      choices: ["required", "none", "named"],
      strict: true,
      serial: true,
      maxCount: 128,
    },
    formats: ["json_object", "json_schema"],
    settings: {
      max_tokens: { min: 1 },
      temperature: { min: 0, max: 1.5 },
      top_p: { min: 0, max: 1 },
      frequency_penalty: { min: -2, max: 2 },
      presence_penalty: { min: -2, max: 2 },
      seed: { min: 0 },
      stop: ANY,
      n: ANY,
      reasoning_effort: { values: EFFORTS },
      stream: ANY,
    },
    extras: { only: ["metadata", "prediction", "prompt_cache_key", "prompt_mode", "safe_prompt"] },
  },
  render,
};

// `stream`, `prefix` and `index` are always written, as Mistral's SDK writes them.
function render({ model, turns, tools, format, settings }: FilledConversation): MistralRequest {
  return compact({
    model: model ?? undefined,
    messages: turns.flatMap((turn) => messagesOf(turn, turn === turns.at(-1))),
    tools: omitIfEmpty(tools.functions.map(chatTool)),
    tool_choice: tools.choice && chatToolChoice(tools.choice),
    parallel_tool_calls: tools.parallel,
    response_format: format && chatFormat(format),
    max_tokens: settings.max_tokens,
    temperature: settings.temperature,
    top_p: settings.top_p,
    frequency_penalty: settings.frequency_penalty,
    presence_penalty: settings.presence_penalty,
    random_seed: settings.seed,
    stop: settings.stop,
    n: settings.n,
    reasoning_effort: EFFORTS.find((effort) => effort === settings.reasoning_effort),
    stream: settings.stream ?? false,
  });
}

function messagesOf(turn: Turn<FilledPart>, isLast: boolean): Message[] {
  switch (turn.role) {
    case "system":
    case "developer":
      return [{ role: "system", content: joinText(turn.parts) }];
    case "user":
      return [{ role: "user", content: userContent(turn.parts) }];
    case "assistant": {
      const tool_calls = omitIfEmpty(
        turn.calls.map((call, index) => ({ ...chatCall(call), index })),
      );
      return [
        compact({ role: "assistant", content: assistantContent(turn), tool_calls, prefix: isLast }),
      ];
    }
    case "tool":
      return turn.results.map(({ call, parts }) => ({
        role: "tool",
        tool_call_id: call.id,
        name: call.name,
        content: joinText(parts),
      }));
  }
}

function assistantContent({ parts, reasoning }: SpokenTurn): Assistant["content"] {
  const text = joinText(parts);
  if (!reasoning) return text || undefined;
  const answer: Text[] = text ? [{ type: "text", text }] : [];
  return [{ type: "thinking", thinking: [{ type: "text", text: reasoning }] }, ...answer];
}
