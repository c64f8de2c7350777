import type { Target } from "@attache/protocol";

const COMPATIBLE_PROVIDERS = [
  "centml",
  "cerebras",
  "crusoe",
  "deepseek",
  "edenai",
  "featherless",
  "fireworks",
  "groq",
  "huggingface",
  "inception",
  "lmstudio",
  "minimax",
  "nebius",
  "openrouter",
  "requesty",
  "sambanova",
  "together",
  "tongyi",
  "vllm",
  "watsonx",
  "xai",
];

/** aisuite's chat providers, by the prefix that names them. */
const TARGET_BY_PROVIDER: ReadonlyMap<string, Target> = new Map<string, Target>([
  ["openai", "openai"],
  ["azure", "openai"],
  ["anthropic", "anthropic"],
  ["google", "gemini"],
  ["gemini", "gemini"],
  ["aws", "bedrock"],
  ["mistral", "mistral"],
  ["cohere", "cohere"],
  ["ollama", "ollama"],
  ...COMPATIBLE_PROVIDERS.map((provider): [string, Target] => [provider, "openai-compatible"]),
]);

/** What follows the colon in Ollama's own `mistral:7b` or `mistral:latest`: a tag, not a model. */
const OLLAMA_TAG = /^(latest|instruct|text|v\d[\d.]*|[\d.x]+b)(-|$)/i;

export interface ChosenTarget {
  target: Target;
  model: string | null;
  provider?: string;
}

/** The two halves of a name such as `groq:llama3`, if it has that form. */
export function splitModel(model: string): string[] {
  return /^([a-z]+):(.+)$/s.exec(model)?.slice(1) ?? [];
}

/** A named target leaves the model untouched. Without one, a known prefix picks it. */
export function chooseTarget(named: Target | undefined, model: string | null): ChosenTarget {
  if (named) return { target: named, model };
  const [provider = "", name = ""] = splitModel(model ?? "");
  const target = TARGET_BY_PROVIDER.get(provider);
  if (!target || (provider === "mistral" && OLLAMA_TAG.test(name)))
    return { target: "openai", model };
  return { target, model: name, provider };
}
