import type {
  Call,
  FilledConversation,
  FilledPart,
  JsonObject,
  Tool,
  ToolChoice,
  Turn,
} from "../conversation.ts";
import { compact, compactOrOmit } from "../json-object.ts";
import { ANY, MB, type Profile, type TargetModule, USUAL_TURNS } from "../profile.ts";
import {
  bytesOf,
  joinText,
  objectSchemaOf,
  type SpokenTurn,
  stopListOf,
  systemPartsOf,
  twoRoleMessages,
} from "./render-parts.ts";

type GeminiPart = { thoughtSignature?: string } & (
  | { text: string }
  | { inlineData: { mimeType: string; data: string } }
  | { functionCall: { id?: string; name: string; args: JsonObject } }
  | { functionResponse: { id?: string; name: string; response: { output: string } } }
);
type Declaration = { name: string; description?: string; parametersJsonSchema: JsonObject };
type ThinkingLevel = "MINIMAL" | "LOW" | "MEDIUM" | "HIGH";
type CallingConfig = { mode: "AUTO" | "ANY" | "NONE"; allowedFunctionNames?: string[] };

/** The body of `models/{model}:generateContent`. */
export type GeminiRequest = {
  systemInstruction?: { parts: { text: string }[] };
  contents: { role: "user" | "model"; parts: GeminiPart[] }[];
  tools?: { functionDeclarations: Declaration[] }[];
  toolConfig?: { functionCallingConfig: CallingConfig };
  generationConfig?: {
    maxOutputTokens?: number;
    temperature?: number;
    topP?: number;
    topK?: number;
    frequencyPenalty?: number;
    presencePenalty?: number;
    seed?: number;
    stopSequences?: string[];
    candidateCount?: number;
    responseLogprobs?: boolean;
    logprobs?: number;
    responseMimeType?: string;
    responseJsonSchema?: JsonObject;
    thinkingConfig?: { thinkingLevel?: ThinkingLevel };
  };
};

const profile: Profile = {
  ...USUAL_TURNS,
  issuer: "google",
  callSignatures: "required",
  images: {
    urls: false,
    mediaTypes: ["image/png", "image/jpeg", "image/webp", "image/heic", "image/heif"],
    roles: ["user", "assistant"],
    details: [],
  },
  tools: {
    id: /^[\w-]{1,64}$/,
    arguments: "object",
    choices: ["required", "none", "named"],
    strict: false,
    serial: false,
  },
  formats: ["json_object", "json_schema"],
  bareSchema: true,
  settings: {
    max_tokens: { min: 1 },
    temperature: { min: 0, max: 2 },
    top_p: { min: 0, max: 1 },
    top_k: ANY,
    frequency_penalty: ANY,
    presence_penalty: ANY,
    seed: { min: -(2 ** 31), max: 2 ** 31 - 1 },
    stop: { maxItems: 5 },
    n: ANY,
    logprobs: ANY,
    top_logprobs: ANY,
    reasoning_effort: { values: ["minimal", "low", "medium", "high"] },
  },
  extras: { only: ["safetySettings", "cachedContent"] },
  maxRequestBytes: 20 * MB,
};

/** Call ids, required signatures and thinking levels all came with Gemini 3. */
const BEFORE_GEMINI_3: Partial<Profile> = {
  callSignatures: "optional",
  tools: { ...profile.tools, id: undefined },
  settings: { ...profile.settings, reasoning_effort: undefined },
};

export const gemini: TargetModule<GeminiRequest> = {
  profile,
  rulesForModel: (model) => (/gemini-[12]\b|gemma/.test(model) ? BEFORE_GEMINI_3 : {}),
  render,
};

function render(conversation: FilledConversation): GeminiRequest {
  const { turns, tools } = conversation;
  const sendsIds = conversation.profile.tools.id !== undefined;
  const system = systemPartsOf(turns).map(({ text }) => ({ text }));
  return compact({
    systemInstruction: system.length > 0 ? { parts: system } : undefined,
    contents: twoRoleMessages(turns, (turn) => partsOf(turn, sendsIds)).map(
      ({ role, content }) => ({
        role: role === "assistant" ? "model" : "user",
        parts: content,
      }),
    ),
    tools:
      tools.functions.length > 0
        ? [{ functionDeclarations: tools.functions.map(declarationOf) }]
        : undefined,
    toolConfig: tools.choice && { functionCallingConfig: callingConfigOf(tools.choice) },
    generationConfig: generationConfigOf(conversation),
  });
}

function generationConfigOf({
  settings,
  format,
}: FilledConversation): GeminiRequest["generationConfig"] {
  return compactOrOmit({
    maxOutputTokens: settings.max_tokens,
    temperature: settings.temperature,
    topP: settings.top_p,
    topK: settings.top_k,
    frequencyPenalty: settings.frequency_penalty,
    presencePenalty: settings.presence_penalty,
    seed: settings.seed,
    stopSequences: stopListOf(settings),
    candidateCount: settings.n,
    responseLogprobs: settings.logprobs,
    logprobs: settings.top_logprobs,
    responseMimeType: format && "application/json",
    responseJsonSchema: format?.type === "json_schema" ? format.schema : undefined,
    thinkingConfig: compactOrOmit({
      thinkingLevel: settings.reasoning_effort?.toUpperCase() as ThinkingLevel | undefined,
    }),
  });
}

function partsOf(turn: Turn<FilledPart>, sendsIds: boolean): GeminiPart[] {
  const named = ({ id, name }: Call) => (sendsIds ? { id, name } : { name });
  if (turn.role === "tool") {
    return turn.results.map(({ call, parts }) => ({
      functionResponse: { ...named(call), response: { output: joinText(parts) } },
    }));
  }
  const last = turn.parts.at(-1);
  return [
    ...turn.parts.map((part) => ({
      ...contentPart(part),
      ...(part === last && signatureOn(turn, undefined)),
    })),
    ...turn.calls.map((call) => ({
      functionCall: { ...named(call), args: call.input ?? {} },
      ...signatureOn(turn, call),
    })),
  ];
}

function contentPart(part: FilledPart): GeminiPart {
  if (part.kind === "text") return { text: part.text };
  const { mediaType, base64 } = bytesOf(part);
  return { inlineData: { mimeType: mediaType, data: base64 } };
}

/** The signature of a call or, without one, of the turn's content. */
function signatureOn(
  { signed }: SpokenTurn,
  call: Call | undefined,
): { thoughtSignature: string } | undefined {
  for (const { block } of signed) {
    if (block.kind === "signature" && block.call === call)
      return { thoughtSignature: block.signature };
  }
  return undefined;
}

function declarationOf(tool: Tool): Declaration {
  return compact({
    name: tool.name,
    description: tool.description,
    parametersJsonSchema: objectSchemaOf(tool),
  });
}

function callingConfigOf(choice: ToolChoice): CallingConfig {
  if (choice.mode === "named") return { mode: "ANY", allowedFunctionNames: [choice.name] };
  return { mode: ({ auto: "AUTO", required: "ANY", none: "NONE" } as const)[choice.mode] };
}
