export type LimitField = "max_tokens" | "max_completion_tokens";

/** How a server words what others word differently. A proxy passes these on, so any may be heard. */
interface Phrases {
  /** A prompt is refused as too long. */
  tooLong?: RegExp;
  /** In that refusal, the window and the prompt's tokens. */
  window?: RegExp;
  prompt?: RegExp;
  /** Calls overflowed a window that they share. */
  crowded?: RegExp;
  /** Structured output is refused. */
  noFormat?: RegExp;
  /** The reply's limit must be named `max_completion_tokens`. */
  oldLimitField?: RegExp;
  /** The model, or the server's version, takes no `reasoning_effort` of "none". */
  noEffort?: RegExp;
  badKey?: RegExp;
  noCredit?: RegExp;
  /** The `finish_reason` of a reply that broke off through the server's fault. */
  brokenEnding?: RegExp;
}

export interface ServerFacts {
  /** Where a model with its prefix is called. */
  url?: string;
  /** The hosts that are the provider's, where `url` does not name the only one. */
  hosts?: RegExp;
  /** The variables that may hold its key. They go to no other host. */
  keys?: string[];
  /** The variable with which its SDK, and so its key, is pointed elsewhere. */
  urlName?: string;
  /** A header that takes the key as it is. */
  keyHeader?: string;
  /** The end of a base URL that names one model, and has no version. */
  deployment?: RegExp;
  /** The one name under which it reads a reply's limit, for every model. */
  limitField?: LimitField;
  /** Fields of our own questions, where the server's defaults do not suit them. */
  questionFields?: Record<string, unknown>;
  /** It drops what overflows its window, and answers as if all were well. */
  cutsInSilence?: boolean;
  /** How many calls it works on at once, if it does not tell. */
  slots?: number;
  /** With this many slots, its default, all calls share one window. */
  sharedSlots?: number;
  /** Its name in the table of prices, and what a batch costs where that table has no figure. */
  batchPrice?: { provider: string; share: number };
  says?: Phrases;
}

const hosted = (url: string, ...keys: string[]): ServerFacts => ({ url, keys });

const TABLE = {
  openai: {
    ...hosted("https://api.openai.com/v1", "OPENAI_API_KEY"),
    hosts: /^(?:\w+\.)?api\.openai\.com$/,
    urlName: "OPENAI_BASE_URL",
    limitField: "max_completion_tokens",
    says: {
      tooLong: /context_length_exceeded|maximum context length/,
      window: /maximum context length is (\d+)/,
      prompt: /(\d+) in (?:the|your) (?:messages|prompt)|resulted in (\d+) tokens/,
      noFormat: /response_?format|json_?schema|structured output|JSON mode|invalid schema/,
      oldLimitField: /use \W*max_completion_tokens\W* instead/,
      badKey: /invalid_api_key/,
      noCredit: /insufficient_quota|billing_(?:hard_limit|not_active)/,
    },
  },
  azure: {
    hosts: /\.(?:openai|cognitiveservices|services\.ai)\.azure\.com$/,
    keys: ["AZURE_OPENAI_API_KEY"],
    keyHeader: "api-key",
    deployment: /\/deployments\/[^/]+$/,
    limitField: "max_completion_tokens",
    batchPrice: { provider: "azure", share: 0.5 },
  },
  anthropic: {
    ...hosted("https://api.anthropic.com", "ANTHROPIC_API_KEY"),
    urlName: "ANTHROPIC_BASE_URL",
    keyHeader: "x-api-key",
    says: {
      tooLong: /prompt is too long/,
      window: /> (\d+) maximum/,
      prompt: /too long: (\d+) tokens/,
      noFormat: /output[_ ](?:config|format)/,
      badKey: /authentication_error/,
      noCredit: /billing_error|credit balance is too low|API usage limits/,
    },
  },
  gemini: {
    ...hosted("https://generativelanguage.googleapis.com", "GEMINI_API_KEY", "GOOGLE_API_KEY"),
    urlName: "GOOGLE_GEMINI_BASE_URL",
    keyHeader: "x-goog-api-key",
    batchPrice: { provider: "google", share: 0.5 },
    says: {
      tooLong: /exceeds the maximum number of tokens/,
      window: /tokens allowed \((\d+)\)/,
      prompt: /token count \((\d+)\)/,
      badKey: /API_KEY_INVALID|API key not valid/,
      noCredit: /credits are depleted|PerDay/,
    },
  },
  cerebras: hosted("https://api.cerebras.ai/v1", "CEREBRAS_API_KEY"),
  deepseek: {
    ...hosted("https://api.deepseek.com/v1", "DEEPSEEK_API_KEY"),
    limitField: "max_tokens",
    says: { noCredit: /insufficient balance/, brokenEnding: /^insufficient_system_resource$/ },
  },
  fireworks: hosted("https://api.fireworks.ai/inference/v1", "FIREWORKS_API_KEY"),
  groq: hosted("https://api.groq.com/openai/v1", "GROQ_API_KEY"),
  mistral: { ...hosted("https://api.mistral.ai/v1", "MISTRAL_API_KEY"), limitField: "max_tokens" },
  openrouter: {
    ...hosted("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
    says: { noCredit: /insufficient credits/, brokenEnding: /^error$/ },
  },
  together: {
    ...hosted("https://api.together.xyz/v1", "TOGETHER_API_KEY"),
    hosts: /^api\.together\.(?:xyz|ai)$/,
    says: {
      tooLong: /`inputs` tokens \+ `max_new_tokens` must be/,
      window: /`max_new_tokens` must be (?:<|\\u003c)= (\d+)/,
      prompt: /(\d+) `inputs` tokens/,
    },
  },
  xai: {
    ...hosted("https://api.x.ai/v1", "XAI_API_KEY"),
    says: {
      tooLong: /maximum prompt length is/,
      window: /maximum prompt length is (\d+)/,
      prompt: /request contains (\d+) tokens/,
    },
  },
  vllm: {
    says: {
      tooLong: /maximum model length/,
      window: /maximum (?:context|model) length (?:is|of) (\d+)/,
      // Its "at least N input tokens" is worked out from the window, and is not the prompt's size.
      prompt: /request has (\d+) input tokens/,
    },
  },
  "llama.cpp": {
    limitField: "max_tokens",
    sharedSlots: 4,
    says: {
      tooLong: /exceed_context_size|exceeds? the (?:available |maximum )?context/,
      window: /"n_ctx":\s*(\d+)/,
      prompt: /"n_prompt_tokens":\s*(\d+)/,
      crowded: /context size has been exceeded/,
      noFormat: /grammar/,
    },
  },
  ollama: {
    url: "http://127.0.0.1:11434/v1",
    limitField: "max_tokens",
    // Thinking would use up a small window's reply, and a missing temperature is taken as 1.
    questionFields: { reasoning_effort: "none", temperature: 0 },
    cutsInSilence: true,
    slots: 1,
    says: {
      tooLong: /prompt is longer than the context length/,
      noEffort: /(?:think|reasoning) value|does not support thinking/,
    },
  },
  lmstudio: {
    url: "http://127.0.0.1:1234/v1",
    says: { tooLong: /tokens to keep from the initial prompt is greater than the context length/ },
  },
} satisfies Record<string, ServerFacts>;

/** Every way in which a server differs from the others, by the prefix of its models' names. */
export const SERVERS: Record<keyof typeof TABLE, ServerFacts> = TABLE;

const ALL: ServerFacts[] = Object.values(SERVERS);

/** Matches a phrase in the words of any server. */
export function saidByAny(phrase: keyof Phrases): RegExp {
  return new RegExp(ALL.flatMap(({ says }) => says?.[phrase]?.source ?? []).join("|"), "i");
}

/** The hosted provider to which an address belongs. Plain HTTP could be anyone. */
export function providerAt({ protocol, host }: URL): ServerFacts | undefined {
  if (protocol !== "https:") return undefined;
  return ALL.find(
    ({ keys, hosts, url }) => keys && (hosts?.test(host) ?? (url && new URL(url).host === host)),
  );
}

/** What an address alone tells of its server, which may be a proxy in front of that provider. */
export function serverAt(url: URL): ServerFacts | undefined {
  const path = url.pathname.replace(/\/+$/, "");
  return providerAt(url) ?? ALL.find(({ deployment }) => deployment?.test(path));
}

/** OpenAI's reasoning models refuse `max_tokens`, whoever passes the call on. */
const REASONING_MODEL = /(?:^|[/:])(?:gpt-[5-9]|o[1-9](?:$|-))/i;

/** The name that a reply's limit must have. Nothing where it is not known to matter. */
export function limitFieldOf(model: string | null, facts?: ServerFacts): LimitField | undefined {
  if (facts?.limitField) return facts.limitField;
  return REASONING_MODEL.test(model ?? "") ? "max_completion_tokens" : undefined;
}
