import type {
  CacheMark,
  FilledConversation,
  FilledPart,
  JsonObject,
  OutputFormat,
  SignedReasoning,
  Tool,
  ToolChoice,
  Turn,
} from "../conversation.ts";
import { compact, compactOrOmit, omitIfEmpty } from "../json-object.ts";
import {
  type ImageRules,
  MB,
  type Profile,
  type TargetModule,
  USUAL_TURNS,
  WEB_IMAGE_TYPES,
} from "../profile.ts";
import { fitClaudeSchema } from "../schemas/fit-claude-schema.ts";
import { CLAUDE_CACHE, CLAUDE_REFUSED_KEYWORDS, CLAUDE_WITHOUT_FORCING } from "./anthropic.ts";
import {
  bytesOf,
  objectSchemaOf,
  stopListOf,
  systemPartsOf,
  twoRoleMessages,
} from "./render-parts.ts";

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
type CachePoint = { cachePoint: { type: "default"; ttl?: "5m" | "1h" } };
type ImageFormat = "png" | "jpeg" | "webp" | "gif";

/** `Bytes` is base64 on the wire, and raw bytes in the SDK. */
export type BedrockContent<Bytes> =
  { text: string } | { image: { format: ImageFormat; source: { bytes: Bytes } } };
export type BedrockBlock<Bytes> =
  | BedrockContent<Bytes>
  | CachePoint
  | {
      reasoningContent:
        | { reasoningText: { text: string; signature: string } }
        | { redactedContent: Bytes };
    }
  | { toolUse: { toolUseId: string; name: string; input: Json } }
  | { toolResult: { toolUseId: string; content: BedrockContent<Bytes>[] } };

type ToolSpec = {
  toolSpec: { name: string; description?: string; inputSchema: { json: Json }; strict?: boolean };
};
type Choice = { auto: object } | { any: object } | { tool: { name: string } };
type OutputConfig = {
  textFormat: {
    type: "json_schema";
    structure: { jsonSchema: { schema: string; name: string; description?: string } };
  };
};

/** The body of `/model/{model}/converse`. */
export type BedrockRequest<Bytes = string> = {
  system?: ({ text: string } | CachePoint)[];
  messages: { role: "user" | "assistant"; content: BedrockBlock<Bytes>[] }[];
  toolConfig?: { tools: (ToolSpec | CachePoint)[]; toolChoice?: Choice };
  inferenceConfig?: {
    maxTokens?: number;
    temperature?: number;
    topP?: number;
    stopSequences?: string[];
  };
  outputConfig?: OutputConfig;
};

const IMAGES: ImageRules = {
  urls: false,
  mediaTypes: WEB_IMAGE_TYPES,
  roles: ["user", "tool"],
  details: [],
  maxCount: 20,
  maxBytes: 3.75 * MB,
  maxSide: 8000,
};

const profile: Profile = {
  ...USUAL_TURNS,
  closingAssistant: "trimmed",
  issuer: "anthropic",
  cache: CLAUDE_CACHE,
  images: IMAGES,
  tools: {
    id: /^[\w-]{1,64}$/,
    arguments: "object",
    choices: ["required", "named"],
    strict: true,
    serial: false,
    historyNeedsDefinitions: true,
    refusedKeywords: CLAUDE_REFUSED_KEYWORDS,
  },
  formats: ["json_schema"],
  fitSchema: fitClaudeSchema,
  settings: {
    max_tokens: { min: 1 },
    temperature: { min: 0, max: 1 },
    top_p: { min: 0, max: 1 },
    stop: { noBlankItems: true },
  },
  extras: {
    only: [
      "additionalModelRequestFields",
      "additionalModelResponseFieldPaths",
      "guardrailConfig",
      "performanceConfig",
      "requestMetadata",
      "serviceTier",
    ],
  },
};

/** Claude refuses `temperature` and `topP` from 4.7 on. */
const CLAUDE_WITHOUT_SAMPLING = /claude-[a-z]+-(4-[7-9]|[5-9])\b/;
/** From 4.1 it takes either, but not both. */
const CLAUDE_WITH_ONE_SAMPLER = /claude-[a-z]+-4-[1-6]\b/;

export const bedrock: TargetModule<BedrockRequest> = { profile, rulesForModel, render };

/** A model id names its maker, as in `us.meta.llama3`. One that does not is taken for Claude. */
function rulesForModel(model: string): Partial<Profile> {
  if (CLAUDE_WITHOUT_SAMPLING.test(model)) {
    return {
      settings: { ...profile.settings, temperature: undefined, top_p: undefined },
      ...(CLAUDE_WITHOUT_FORCING.test(model) && { tools: { ...profile.tools, choices: [] } }),
    };
  }
  if (CLAUDE_WITH_ONE_SAMPLER.test(model)) return { oneSampler: true };
  if (/anthropic|claude/.test(model) || !/(?:^|[./])[a-z]\w+\.[a-z]/.test(model)) return {};
  const isNova = model.includes("amazon.nova");
  return {
    issuer: undefined,
    fitSchema: undefined,
    userAfterResults: false,
    tools: { ...profile.tools, refusedKeywords: [] },
    cache: isNova ? { ...CLAUDE_CACHE, lifetimes: [], onTools: false } : undefined,
    images: isNova ? IMAGES : { ...IMAGES, roles: ["user"] },
  };
}

function render({ turns, tools, format, settings }: FilledConversation): BedrockRequest {
  const definitions = tools.functions.flatMap((tool) => [
    toolSpecOf(tool),
    ...cachePoint(tool.cache),
  ]);
  return compact({
    system: omitIfEmpty(
      systemPartsOf(turns).flatMap(({ text, cache }) => [{ text }, ...cachePoint(cache)]),
    ),
    messages: twoRoleMessages(turns, blocksOf),
    toolConfig:
      definitions.length > 0
        ? compact({ tools: definitions, toolChoice: tools.choice && choiceOf(tools.choice) })
        : undefined,
    inferenceConfig: compactOrOmit({
      maxTokens: settings.max_tokens,
      temperature: settings.temperature,
      topP: settings.top_p,
      stopSequences: stopListOf(settings),
    }),
    outputConfig: outputConfigOf(format),
  });
}

function blocksOf(turn: Turn<FilledPart>): BedrockBlock<string>[] {
  if (turn.role === "tool") {
    return turn.results.flatMap(({ call, parts }) => [
      { toolResult: { toolUseId: call.id, content: parts.map(contentOf) } },
      ...cachePoint(parts.at(-1)?.cache),
    ]);
  }
  return [
    ...turn.signed.flatMap(reasoningBlocks),
    ...turn.parts.flatMap((part) => [contentOf(part), ...cachePoint(part.cache)]),
    ...turn.calls.map(({ id, name, input }) => ({
      toolUse: { toolUseId: id, name, input: asJson(input) },
    })),
  ];
}

function reasoningBlocks({ block }: SignedReasoning): BedrockBlock<string>[] {
  if (block.kind === "redacted") return [{ reasoningContent: { redactedContent: block.data } }];
  if (block.kind !== "thinking") return [];
  return [
    { reasoningContent: { reasoningText: { text: block.text, signature: block.signature } } },
  ];
}

function contentOf(part: FilledPart): BedrockContent<string> {
  if (part.kind === "text") return { text: part.text };
  const { mediaType, base64 } = bytesOf(part);
  return {
    image: { format: mediaType.slice("image/".length) as ImageFormat, source: { bytes: base64 } },
  };
}

function cachePoint(mark: CacheMark | undefined): CachePoint[] {
  if (!mark) return [];
  return [{ cachePoint: compact({ type: "default", ttl: mark.ttl as "5m" | "1h" | undefined }) }];
}

function asJson(object: JsonObject = {}): Json {
  return object as Json;
}

function toolSpecOf(tool: Tool): ToolSpec {
  const { name, description, strict } = tool;
  return {
    toolSpec: compact({
      name,
      description,
      inputSchema: { json: asJson(objectSchemaOf(tool)) },
      strict,
    }),
  };
}

function choiceOf(choice: ToolChoice): Choice {
  if (choice.mode === "named") return { tool: { name: choice.name } };
  return choice.mode === "required" ? { any: {} } : { auto: {} };
}

function outputConfigOf(format: OutputFormat | undefined): OutputConfig | undefined {
  if (format?.type !== "json_schema") return undefined;
  const { name, description, schema } = format;
  const jsonSchema = compact({ schema: JSON.stringify(schema), name, description });
  return { textFormat: { type: "json_schema", structure: { jsonSchema } } };
}
