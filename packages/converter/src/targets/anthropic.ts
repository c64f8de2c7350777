import type {
  CacheMark,
  FilledConversation,
  FilledPart,
  JsonObject,
  Result,
  SignedReasoning,
  TextPart,
  Tool,
  Toolset,
  Turn,
} from "../conversation.ts";
import { compact, compactOrOmit, omitIfEmpty } from "../json-object.ts";
import {
  ANY,
  type CacheRules,
  MB,
  type Profile,
  type TargetModule,
  USUAL_TURNS,
  WEB_IMAGE_TYPES,
} from "../profile.ts";
import { fitClaudeSchema } from "../schemas/fit-claude-schema.ts";
import {
  type ObjectSchema,
  objectSchemaOf,
  stopListOf,
  systemPartsOf,
  twoRoleMessages,
} from "./render-parts.ts";

const EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
const DEFAULT_MAX_TOKENS = 4096;

type Cached = { cache_control?: { type: "ephemeral"; ttl?: "5m" | "1h" } };
type Text = Cached & { type: "text"; text: string };
type MediaType = (typeof WEB_IMAGE_TYPES)[number];
type Image = Cached & {
  type: "image";
  source: { type: "url"; url: string } | { type: "base64"; media_type: MediaType; data: string };
};
type Block =
  | Text
  | Image
  | { type: "thinking"; thinking: string; signature: string }
  | { type: "redacted_thinking"; data: string }
  | { type: "tool_use"; id: string; name: string; input: JsonObject }
  | (Cached & { type: "tool_result"; tool_use_id: string; content: (Text | Image)[] });
type Definition = Cached & {
  name: string;
  description?: string;
  input_schema: ObjectSchema;
  strict?: boolean;
};
type Choice =
  | { type: "none" }
  | { type: "auto" | "any"; disable_parallel_tool_use?: boolean }
  | { type: "tool"; name: string; disable_parallel_tool_use?: boolean };

export type AnthropicRequest = {
  model?: string;
  max_tokens: number;
  system?: Text[];
  messages: { role: "user" | "assistant"; content: Block[] }[];
  tools?: Definition[];
  tool_choice?: Choice;
  output_config?: {
    format?: { type: "json_schema"; schema: JsonObject };
    effort?: (typeof EFFORTS)[number];
  };
  stop_sequences?: string[];
  metadata?: { user_id?: string };
  stream?: boolean;
};

export const CLAUDE_CACHE: CacheRules = {
  lifetimes: ["5m", "1h"],
  onTools: true,
  onAssistant: true,
  wholeResults: true,
  longestFirst: true,
};

export const CLAUDE_REFUSED_KEYWORDS = ["anyOf", "oneOf", "allOf"] as const;

/** Fable refuses a forced call from 5.1 on, and the others from 5.5. */
export const CLAUDE_WITHOUT_FORCING = /claude-(fable-5-[1-9]|[a-z]+-(5-[5-9]|[6-9]))\b/;

const profile: Profile = {
  ...USUAL_TURNS,
  closingAssistant: "trimmed",
  issuer: "anthropic",
  cache: CLAUDE_CACHE,
  images: {
    urls: true,
    mediaTypes: WEB_IMAGE_TYPES,
    roles: ["user", "tool"],
    details: [],
    // The lower of 100 and 600, which depends on the model's context window.
    maxCount: 100,
    // 10 MB once encoded as base64.
    maxBytes: 7.5 * MB,
    maxSide: 8000,
    crowded: { count: 20, maxSide: 2000 },
  },
  tools: {
    id: /^[\w-]+$/,
    arguments: "object",
    choices: ["required", "none", "named"],
    strict: true,
    serial: true,
    refusedKeywords: CLAUDE_REFUSED_KEYWORDS,
    thinkingExcludesForcing: true,
  },
  formats: ["json_schema"],
  bareSchema: true,
  fitSchema: fitClaudeSchema,
  settings: {
    max_tokens: { min: 1 },
    stop: { noBlankItems: true },
    reasoning_effort: { values: EFFORTS },
    user: ANY,
    stream: ANY,
  },
  defaultMaxTokens: DEFAULT_MAX_TOKENS,
  extras: { only: ["thinking", "cache_control", "container", "inference_geo", "speed"] },
  maxRequestBytes: 32 * MB,
};

export const anthropic: TargetModule<AnthropicRequest> = {
  profile,
  rulesForModel: (model) =>
    CLAUDE_WITHOUT_FORCING.test(model) ? { tools: { ...profile.tools, choices: ["none"] } } : {},
  render,
};

function render({ model, turns, tools, format, settings }: FilledConversation): AnthropicRequest {
  return compact({
    model: model ?? undefined,
    max_tokens: settings.max_tokens ?? DEFAULT_MAX_TOKENS,
    system: omitIfEmpty(systemPartsOf(turns).map(textBlock)),
    messages: twoRoleMessages(turns, blocksOf),
    tools: omitIfEmpty(tools.functions.map(definitionOf)),
    tool_choice: choiceOf(tools),
    output_config: compactOrOmit({
      format:
        format?.type === "json_schema" ? { type: format.type, schema: format.schema } : undefined,
      effort: EFFORTS.find((effort) => effort === settings.reasoning_effort),
    }),
    stop_sequences: stopListOf(settings),
    metadata: compactOrOmit({ user_id: settings.user }),
    stream: settings.stream,
  });
}

function blocksOf(turn: Turn<FilledPart>): Block[] {
  if (turn.role === "tool") return turn.results.map(resultBlock);
  return [
    ...turn.signed.flatMap(thinkingBlocks),
    ...turn.parts.map(partBlock),
    ...turn.calls.map(({ id, name, input = {} }): Block => ({ type: "tool_use", id, name, input })),
  ];
}

function thinkingBlocks({ block }: SignedReasoning): Block[] {
  if (block.kind === "redacted") return [{ type: "redacted_thinking", data: block.data }];
  if (block.kind !== "thinking") return [];
  return [{ type: "thinking", thinking: block.text, signature: block.signature }];
}

function resultBlock({ call, parts }: Result<FilledPart>): Block {
  const content = parts.map((part) => partBlock({ ...part, cache: undefined }));
  return { type: "tool_result", tool_use_id: call.id, content, ...cached(parts.at(-1)?.cache) };
}

function textBlock({ text, cache }: TextPart): Text {
  return { type: "text", text, ...cached(cache) };
}

function partBlock(part: FilledPart): Text | Image {
  if (part.kind === "text") return textBlock(part);
  const source: Image["source"] = part.inline
    ? { type: "base64", media_type: part.inline.mediaType as MediaType, data: part.inline.base64 }
    : { type: "url", url: part.url };
  return { type: "image", source, ...cached(part.cache) };
}

function cached(mark: CacheMark | undefined): Cached | undefined {
  return (
    mark && {
      cache_control: compact({ type: "ephemeral", ttl: mark.ttl as "5m" | "1h" | undefined }),
    }
  );
}

function definitionOf(tool: Tool): Definition {
  const { name, description, strict, cache } = tool;
  return compact({
    name,
    description,
    input_schema: objectSchemaOf(tool),
    strict,
    ...cached(cache),
  });
}

function choiceOf({ choice, parallel }: Toolset): Choice | undefined {
  const serial = parallel === false ? { disable_parallel_tool_use: true } : undefined;
  switch (choice?.mode) {
    case undefined:
      return serial && { type: "auto", ...serial };
    case "auto":
      return { type: "auto", ...serial };
    case "required":
      return { type: "any", ...serial };
    case "named":
      return { type: "tool", name: choice.name, ...serial };
    case "none":
      return { type: "none" };
  }
}
