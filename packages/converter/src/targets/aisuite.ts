import type { FilledConversation, FilledPart, Turn } from "../conversation.ts";
import { compact, omitIfEmpty } from "../json-object.ts";
import type { Profile, TargetModule } from "../profile.ts";
import { USUAL_TURNS } from "../profile.ts";
import { type AnthropicRequest, anthropic } from "./anthropic.ts";
import { ALL_SETTINGS, type ChatFields, chatFields } from "./chat-fields.ts";
import { type BasicPart, type ChatCall, chatCall, chatTool, userContent } from "./chat-shapes.ts";
import { gemini } from "./gemini.ts";
import { OPENAI_IMAGES, OPENAI_TOOLS } from "./openai-rules.ts";
import { joinText } from "./render-parts.ts";

type Message = {
  role: "system" | "user" | "assistant" | "tool";
  content: string | BasicPart[] | null;
  reasoning_content?: string;
  tool_calls?: ChatCall[];
  tool_call_id?: string;
};

/** The keyword arguments of aisuite's `client.chat.completions.create`. */
export type AisuiteRequest = Omit<ChatFields, "tool_choice"> &
  Pick<AnthropicRequest, "output_config" | "stop_sequences" | "metadata"> & {
    tool_choice?: ChatFields["tool_choice"] | AnthropicRequest["tool_choice"];
    model?: string;
    messages: Message[];
    max_tokens?: number;
  };

export const aisuite: TargetModule<AisuiteRequest> = {
  profile: {
    ...USUAL_TURNS,
    systemFirst: false,
    alternates: false,
    unsignedReasoning: true,
    tools: { ...OPENAI_TOOLS, id: /^.+$/s, allowedList: false },
    formats: ["json_object", "json_schema"],
    settings: ALL_SETTINGS,
    extras: { except: [] },
  },
  rulesForModel,
  render,
};

const CLAUDE = /^anthropic:/;

/** aisuite translates Claude's messages and tools, and hands every other argument to its SDK as it is. */
function claudeRules(model: string): Profile {
  const rules = { ...anthropic.profile, ...anthropic.rulesForModel?.(model, undefined) };
  return {
    ...rules,
    issuer: undefined,
    cache: undefined,
    images: rules.images && { ...rules.images, roles: ["user"] },
    tools: { ...rules.tools, strict: false },
  };
}

/** Only these of aisuite's providers are known to take images. */
function rulesForModel(model: string): Partial<Profile> {
  if (CLAUDE.test(model)) return claudeRules(model);
  if (model.startsWith("openai:")) return { images: OPENAI_IMAGES };
  const { images } = gemini.profile;
  return model.startsWith("gemini:") && images
    ? { images: { ...images, urls: false, roles: ["user"] } }
    : {};
}

function render(conversation: FilledConversation): AisuiteRequest {
  const { model, turns, settings, tools } = conversation;
  const messages = turns.flatMap(messagesOf);
  if (CLAUDE.test(model ?? "")) {
    const fields = anthropic.render({ ...conversation, turns: [] });
    return compact({ ...fields, messages, tools: omitIfEmpty(tools.functions.map(chatTool)) });
  }
  return compact({
    model: model ?? undefined,
    messages,
    max_tokens: settings.max_tokens,
    ...chatFields(conversation),
  });
}

function messagesOf(turn: Turn<FilledPart>): Message[] {
  if (turn.role === "tool") {
    return turn.results.map(({ call, parts }) => ({
      role: "tool",
      content: joinText(parts),
      tool_call_id: call.id,
    }));
  }
  return [
    compact({
      role: turn.role === "developer" ? "system" : turn.role,
      content: userContent(turn.parts) || null,
      reasoning_content: turn.reasoning,
      tool_calls: omitIfEmpty(turn.calls.map(chatCall)),
    }),
  ];
}
