import type {
  Call,
  FilledConversation,
  FilledPart,
  Issuer,
  JsonObject,
  Turn,
} from "../conversation.ts";
import { compact, omitIfEmpty } from "../json-object.ts";
import type { Profile, TargetModule } from "../profile.ts";
import { USUAL_TURNS } from "../profile.ts";
import { ALL_SETTINGS, type ChatFields, chatFields } from "./chat-fields.ts";
import { type BasicPart, type ChatCall, chatCall, userContent } from "./chat-shapes.ts";
import { MISTRAL_TOOL_ID } from "./mistral.ts";
import type { SpokenTurn } from "./render-parts.ts";

type Message =
  | { role: "system"; content: string }
  | { role: "user"; content: string | BasicPart[] }
  | {
      role: "assistant";
      content: string | null;
      reasoning_content?: string;
      tool_calls?: ChatCall[];
    }
  | { role: "tool"; tool_call_id: string; content: string };

export type OpenAiCompatibleRequest = ChatFields & {
  model?: string;
  messages: Message[];
  max_tokens?: number;
  max_completion_tokens?: number;
};

const profile: Profile = {
  ...USUAL_TURNS,
  images: { urls: true, roles: ["user"], details: ["auto", "low", "high"] },
  tools: {
    id: /^.{1,40}$/s,
    arguments: "json-string",
    choices: ["required", "none", "named"],
    strict: true,
    serial: true,
    nativeKinds: true,
  },
  formats: ["json_object", "json_schema"],
  settings: ALL_SETTINGS,
  extras: { except: [] },
};

const MISTRAL_MODEL = /(mis|mix|minis|magis|codes|devs|pix)tral/i;
/** These families need their reasoning back between tool calls. */
const INTERLEAVED_THINKING_MODEL = /deepseek(?!.*distill)|kimi|glm|minimax/i;
const REFUSES_REASONING_CONTENT = ["groq", "cerebras"];

export const openaiCompatible: TargetModule<OpenAiCompatibleRequest> = {
  profile,
  rulesForModel,
  render,
};

/** The server is unknown, but a model keeps its maker's rules wherever it is hosted. */
function rulesForModel(model: string, provider = ""): Partial<Profile> {
  if (MISTRAL_MODEL.test(model)) {
    return { userAfterResults: false, tools: { ...profile.tools, id: MISTRAL_TOOL_ID } };
  }
  const unsignedReasoning =
    INTERLEAVED_THINKING_MODEL.test(`${provider}:${model}`) &&
    !REFUSES_REASONING_CONTENT.includes(provider);
  return { unsignedReasoning, issuer: issuerOf(model) };
}

function issuerOf(model: string): Issuer | undefined {
  if (/claude/i.test(model)) return "anthropic";
  if (/gemini/i.test(model)) return "google";
  return /^openai\/(?!gpt-oss)/i.test(model) ? "openai" : undefined;
}

function render(conversation: FilledConversation): OpenAiCompatibleRequest {
  return compact({
    model: conversation.model ?? undefined,
    messages: conversation.turns.flatMap(messagesOf),
    [conversation.limitField ?? "max_tokens"]: conversation.settings.max_tokens,
    ...chatFields(conversation),
  });
}

/** Only the gateway keeps a part's own fields, and so a list. Published types promise a string. */
const textContent = (parts: FilledPart[]) => userContent(parts) as string;

function messagesOf(turn: Turn<FilledPart>): Message[] {
  switch (turn.role) {
    case "system":
    case "developer":
      return [{ role: "system", content: textContent(turn.parts), ...turn.unknownFields }];
    case "user":
      return [{ role: "user", content: userContent(turn.parts), ...turn.unknownFields }];
    case "assistant":
      return [
        compact({
          role: "assistant",
          content: textContent(turn.parts) || null,
          reasoning_content: turn.reasoning,
          tool_calls: omitIfEmpty(
            turn.calls.map((call) => ({ ...chatCall(call), ...signedFields(turn, call) })),
          ),
          ...signedFields(turn, undefined),
          ...turn.unknownFields,
        }),
      ];
    case "tool":
      return turn.results.map(({ call, parts, unknownFields }) => ({
        role: "tool",
        tool_call_id: call.id,
        content: textContent(parts),
        ...unknownFields,
      }));
  }
}

/** The extension fields of a call, or of the message, as the gateway that made them wrote them. */
function signedFields({ signed }: SpokenTurn, call: Call | undefined): JsonObject {
  const fields: JsonObject = {};
  for (const { origin, block } of signed) {
    if (!origin) continue;
    const signedCall = block.kind === "signature" ? block.call : undefined;
    if (!origin.listed) {
      if (signedCall === call) fields[origin.field] = origin.value;
    } else if (!call) {
      // A listed signature names its call, whose id may have been rewritten.
      const value = signedCall ? { ...origin.value, id: signedCall.id } : origin.value;
      fields[origin.field] = [...((fields[origin.field] as unknown[]) ?? []), value];
    }
  }
  return fields;
}
