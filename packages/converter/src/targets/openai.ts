import type {
  FilledConversation,
  FilledPart,
  ImageDetail,
  TextPart,
  Turn,
} from "../conversation.ts";
import { compact, omitIfEmpty } from "../json-object.ts";
import { ANY, type TargetModule } from "../profile.ts";
import { type ChatFields, chatFields } from "./chat-fields.ts";
import { type ChatCall, chatCall } from "./chat-shapes.ts";
import {
  type Breakpoint,
  breakpointOf,
  breakpointRules,
  OPENAI_IMAGES,
  OPENAI_RULES,
  OPENAI_SETTINGS,
  OPENAI_TOOLS,
} from "./openai-rules.ts";
import { joinText, textPartsOf } from "./render-parts.ts";

type Text = { type: "text"; text: string; prompt_cache_breakpoint?: Breakpoint };
type Image = {
  type: "image_url";
  image_url: { url: string; detail?: ImageDetail };
  prompt_cache_breakpoint?: Breakpoint;
};

type Message =
  | { role: "system" | "developer"; content: string | Text[]; name?: string }
  | { role: "user"; content: string | (Text | Image)[]; name?: string }
  | { role: "assistant"; content: string | Text[] | null; name?: string; tool_calls?: ChatCall[] }
  | { role: "tool"; tool_call_id: string; content: string | Text[] };

export type OpenAiRequest = Omit<ChatFields, "top_k"> & {
  model?: string;
  messages: Message[];
  max_completion_tokens?: number;
};

export const openai: TargetModule<OpenAiRequest> = {
  profile: {
    ...OPENAI_RULES,
    speakerNames: true,
    images: OPENAI_IMAGES,
    tools: { ...OPENAI_TOOLS, id: /^.{1,40}$/s, maxCount: 128 },
    settings: {
      ...OPENAI_SETTINGS,
      max_tokens: { min: 1 },
      frequency_penalty: { min: -2, max: 2 },
      presence_penalty: { min: -2, max: 2 },
      seed: ANY,
      stop: { maxItems: 4 },
      n: ANY,
    },
    extras: { except: [] },
  },
  rulesForModel: (model) => ({ cache: breakpointRules(model, true) }),
  render,
};

function render(conversation: FilledConversation): OpenAiRequest {
  return compact({
    model: conversation.model ?? undefined,
    messages: conversation.turns.flatMap(messagesOf),
    max_completion_tokens: conversation.settings.max_tokens,
    ...chatFields(conversation),
  });
}

function messagesOf(turn: Turn<FilledPart>): Message[] {
  if (turn.role === "tool") {
    return turn.results.map((result) => ({
      role: "tool",
      tool_call_id: result.call.id,
      content: textContent(result),
    }));
  }
  const { role, name, parts } = turn;
  switch (role) {
    case "system":
    case "developer":
      return [compact({ role, content: textContent(turn), name })];
    case "user":
      return [
        compact({ role, content: staysString(turn) ? joinText(parts) : parts.map(userPart), name }),
      ];
    case "assistant": {
      const content = parts.length > 0 ? textContent(turn) : null;
      return [compact({ role, content, name, tool_calls: omitIfEmpty(turn.calls.map(chatCall)) })];
    }
  }
}

/** Content keeps the form that the caller gave it, unless it has a mark to carry. */
export function staysString({ parts, plain }: { parts: FilledPart[]; plain: boolean }): boolean {
  return plain && parts.every((part) => part.kind === "text" && !part.cache);
}

function textContent(holder: { parts: FilledPart[]; plain: boolean }): string | Text[] {
  return staysString(holder) ? joinText(holder.parts) : textPartsOf(holder.parts).map(textPart);
}

function textPart({ text, cache }: TextPart): Text {
  return compact({ type: "text", text, prompt_cache_breakpoint: breakpointOf(cache) });
}

function userPart(part: FilledPart): Text | Image {
  if (part.kind === "text") return textPart(part);
  const image_url = compact({ url: part.url, detail: part.detail });
  return compact({
    type: "image_url",
    image_url,
    prompt_cache_breakpoint: breakpointOf(part.cache),
  });
}
