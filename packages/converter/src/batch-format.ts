import type { Target } from "@attache/protocol";
import type { JsonObject } from "./conversation.ts";
import { MB } from "./profile.ts";
import { toDatasetBody } from "./targets/cohere-dataset.ts";

/** A provider's batch file: `opening`, the records joined by `separator`, then `closing`. */
export interface BatchFormat {
  extension: "jsonl" | "json";
  maxBytes: number;
  maxRequests: number;
  /** Whether all the requests of a file must name the same model. */
  oneModel: boolean;
  opening: string;
  separator: string;
  closing: string;
  /** What stands around the serialised request in its record. */
  frame(customId: string): [before: string, after: string];
  /** Why the provider would refuse this id, if it would. */
  refusesId(customId: string): string | undefined;
  /** Why the provider would refuse this request in a batch, if it would. */
  refusesRequest(request: JsonObject, bytes: number): string | undefined;
  /** Where a record's request differs from the one that a direct call sends. */
  rewrite?(request: JsonObject): JsonObject;
  /** What the sender of a file with this many requests must know. */
  notes?(requests: number): string[];
}

function framed(idKey: string, requestKey: string, fixedFields = ""): BatchFormat["frame"] {
  return (customId) => [
    `{"${idKey}":${JSON.stringify(customId)},${fixedFields}"${requestKey}":`,
    "}",
  ];
}

function refusesStream(request: JsonObject): string | undefined {
  return request.stream === true ? "A batch request cannot stream. Remove stream." : undefined;
}

function refusedByAnthropic(request: JsonObject): string | undefined {
  if (request.speed !== undefined) return "Anthropic's batches refuse speed. Remove it.";
  if (request.max_tokens === 0) return "Anthropic's batches refuse a max_tokens of 0.";
  return refusesStream(request);
}

function refusedByBedrock({ toolConfig, outputConfig }: JsonObject): string | undefined {
  if (toolConfig) return "Bedrock's batches refuse toolConfig. Remove the tools and tool calls.";
  if (outputConfig) return "Bedrock's batches have no structured output. Remove response_format.";
  return undefined;
}

const BEDROCK_LEAST_RECORDS = 100;

function bedrockNotes(requests: number): string[] {
  const converse = 'Create the Bedrock job with modelInvocationType "Converse".';
  if (requests >= BEDROCK_LEAST_RECORDS) return [converse];
  return [
    converse,
    `For most models Bedrock refuses a job of under ${BEDROCK_LEAST_RECORDS} records. Put a smaller file in one job with others, or send its requests directly.`,
  ];
}

/** For providers with no batch service: lines for the caller's own runner, of a handy size. */
const PLAIN_LINES: BatchFormat = {
  extension: "jsonl",
  maxBytes: 200 * MB,
  maxRequests: 50_000,
  oneModel: false,
  opening: "",
  separator: "\n",
  closing: "\n",
  frame: framed("custom_id", "body"),
  refusesId: () => undefined,
  refusesRequest: () => undefined,
};

const PROVIDER_LINES: BatchFormat = {
  ...PLAIN_LINES,
  oneModel: true,
  refusesRequest: refusesStream,
};

function openAiLines(url: string): BatchFormat {
  return {
    ...PROVIDER_LINES,
    frame: framed("custom_id", "body", `"method":"POST","url":"${url}",`),
  };
}

const FORMATS: Record<Target, BatchFormat> = {
  openai: openAiLines("/v1/chat/completions"),
  "openai-responses": openAiLines("/v1/responses"),
  // Groq and Together take half of what OpenAI does.
  "openai-compatible": { ...openAiLines("/v1/chat/completions"), maxBytes: 100 * MB },
  anthropic: {
    extension: "json",
    maxBytes: 256 * MB,
    maxRequests: 100_000,
    oneModel: false,
    opening: '{"requests":[\n',
    separator: ",\n",
    closing: "\n]}\n",
    frame: framed("custom_id", "params"),
    refusesId: (customId) =>
      /^[\w-]{1,64}$/.test(customId)
        ? undefined
        : "Anthropic takes a custom_id of 1 to 64 letters, digits, hyphens and underscores.",
    refusesRequest: refusedByAnthropic,
  },
  gemini: {
    ...PROVIDER_LINES,
    maxBytes: 2000 * MB,
    maxRequests: Number.MAX_SAFE_INTEGER,
    frame: framed("key", "request"),
  },
  bedrock: {
    ...PROVIDER_LINES,
    // Both are account quotas, so these are cautious figures.
    maxBytes: 1000 * MB,
    maxRequests: 50_000,
    frame: framed("recordId", "modelInput"),
    refusesRequest: refusedByBedrock,
    notes: bedrockNotes,
  },
  mistral: { ...PROVIDER_LINES, maxBytes: 512 * MB, maxRequests: 100_000 },
  cohere: {
    ...PROVIDER_LINES,
    rewrite: toDatasetBody,
    notes: () => [
      "Upload it to Cohere as a dataset of the type batch-chat-v2-input. A dataset drops the fields that its type lacks, such as response_format, stop_sequences and tool_choice.",
    ],
  },
  ollama: PLAIN_LINES,
  aisuite: PLAIN_LINES,
};

const TOGETHER: BatchFormat = {
  ...FORMATS["openai-compatible"],
  refusesId: (customId) =>
    customId.length > 64 ? "Together takes a custom_id of up to 64 characters." : undefined,
  refusesRequest: (request, bytes) =>
    bytes > 10 * MB ? "Together's batches take 10 MB a request." : refusesStream(request),
};

/** `provider` is the prefix that the model's name had. It changes only what is refused. */
export function batchFormatOf(target: Target, provider?: string): BatchFormat {
  return provider === "together" ? TOGETHER : FORMATS[target];
}
