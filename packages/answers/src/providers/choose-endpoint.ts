import { readRequest } from "@attache/converter";
import { type ProxySettings, readProxySettings, type UpstreamSettings } from "@attache/models";
import { AttacheError, type Target } from "@attache/protocol";

/** A model, and where and how to call it. */
export interface Endpoint {
  target: Target;
  model: string;
  url: string;
  /** Whether the user named the address, so that it may be a server of their own. */
  isCustom: boolean;
  key?: string;
  keyName: string;
  proxy?: ProxySettings;
}

export interface EndpointChoice {
  model: string;
  target?: Target;
  baseUrl?: string;
  apiKey?: string;
}

interface Host {
  url: string;
  /** The variables that may hold its key. */
  keys: string[];
  /** The variable with which its SDK is pointed elsewhere. */
  urlName?: string;
}

const OPENAI: Host = {
  url: "https://api.openai.com/v1",
  keys: ["OPENAI_API_KEY"],
  urlName: "OPENAI_BASE_URL",
};
const hosted = (url: string, ...keys: string[]): Host => ({ url, keys });

/** By a model's prefix, or by the target. All but Anthropic and Gemini are called as OpenAI is. */
const HOSTS: Record<string, Host> = {
  openai: OPENAI,
  "openai-responses": OPENAI,
  anthropic: {
    url: "https://api.anthropic.com",
    keys: ["ANTHROPIC_API_KEY"],
    urlName: "ANTHROPIC_BASE_URL",
  },
  gemini: {
    url: "https://generativelanguage.googleapis.com",
    keys: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
    urlName: "GOOGLE_GEMINI_BASE_URL",
  },
  cerebras: hosted("https://api.cerebras.ai/v1", "CEREBRAS_API_KEY"),
  deepseek: hosted("https://api.deepseek.com/v1", "DEEPSEEK_API_KEY"),
  fireworks: hosted("https://api.fireworks.ai/inference/v1", "FIREWORKS_API_KEY"),
  groq: hosted("https://api.groq.com/openai/v1", "GROQ_API_KEY"),
  mistral: hosted("https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
  openrouter: hosted("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
  together: hosted("https://api.together.xyz/v1", "TOGETHER_API_KEY"),
  xai: hosted("https://api.x.ai/v1", "XAI_API_KEY"),
  ollama: hosted("http://127.0.0.1:11434/v1"),
  lmstudio: hosted("http://127.0.0.1:1234/v1"),
};

const invalid = (param: string, message: string) =>
  new AttacheError("invalid_request", message, { param });

function checkUrl(given: string): URL {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw invalid("base_url", "The base URL must look like http://localhost:11434/v1.");
}

const isOpenAi = ({ host, hostname }: URL) =>
  host === new URL(OPENAI.url).host || hostname.endsWith(".azure.com");

/** A bare name goes to its maker, unless an address or a target says otherwise. */
function withPrefix({ model, target, baseUrl }: EndpointChoice): string {
  if (target || baseUrl) return model;
  return model.replace(/^(?=claude-)/, "anthropic:").replace(/^(?=gemini-)/, "gemini:");
}

/** The key may be missing, since a dry run needs none. */
export function chooseEndpoint(
  choice: EndpointChoice,
  environment: Record<string, string | undefined>,
): Endpoint {
  const messages = [{ role: "user", content: "?" }];
  const read = readRequest({ model: withPrefix(choice), target: choice.target, messages });
  const { provider } = read;
  if (read.target === "bedrock" || read.target === "cohere") {
    const message = `Attache does not call ${read.target} itself. Write its files with attache batch --quotes, and read the results with attache collect.`;
    throw invalid("target", message);
  }
  const usual = HOSTS[provider === "google" ? "gemini" : (provider ?? read.target)];
  const given = choice.baseUrl ?? (environment[(usual ?? OPENAI).urlName ?? ""] || undefined);
  const address = given ?? usual?.url;
  if (address === undefined) {
    throw invalid(
      "base_url",
      `The address of ${provider ?? read.target} is not known. Give its base URL.`,
    );
  }
  const url = checkUrl(address);
  const known = Object.values(HOSTS).find(
    (host) => host.keys[0] && new URL(host.url).host === url.host,
  );
  const keys =
    provider === "azure"
      ? ["AZURE_OPENAI_API_KEY", ...OPENAI.keys]
      : (known ?? usual ?? OPENAI).keys;
  const keyName = keys.find((name) => environment[name]?.trim()) ?? keys[0] ?? "the key";
  const isUnnamed = read.target === "openai" && !choice.target && !provider;
  const isCompatible =
    (isUnnamed && choice.baseUrl && !isOpenAi(url)) || ["ollama", "aisuite"].includes(read.target);
  return {
    target: isCompatible ? "openai-compatible" : read.target,
    model: read.model ?? choice.model,
    url: address,
    isCustom: !known,
    key: choice.apiKey ?? (environment[keyName]?.trim() || undefined),
    keyName,
    proxy: readProxySettings(environment),
  };
}

/** The service's upstream. A model's name never changes where it is called, or how. */
export function upstreamEndpoint(upstream: UpstreamSettings, model: string): Endpoint {
  const target = isOpenAi(new URL(upstream.url)) ? "openai" : "openai-compatible";
  return { ...upstream, target, model, isCustom: true, keyName: "ATTACHE_UPSTREAM_KEY" };
}

export function requireKey({ key, keyName, isCustom, url }: Endpoint): void {
  if (key && /[^ -~]/.test(key))
    throw invalid("model", `${keyName} has a character that no key can have.`);
  if (key || isCustom) return;
  throw invalid(
    "model",
    `Set ${keyName} to call ${new URL(url).host}, or give the base URL of a server of your own.`,
  );
}
