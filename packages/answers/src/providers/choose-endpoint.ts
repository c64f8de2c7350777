import { readRequest } from "@attache/converter";
import {
  type ProxySettings,
  providerAt,
  readProxySettings,
  SERVERS,
  type ServerFacts,
  serverAt,
  type UpstreamSettings,
} from "@attache/models";
import type { Target } from "@attache/protocol";
import { invalid } from "../faults.ts";
import { OWN_KEY_NAME } from "../sending/remedy.ts";

/** A model, and where and how to call it. */
export interface Endpoint {
  target: Target;
  model: string;
  url: string;
  /** Whether the user named the address, so that it may be a server of their own. */
  isCustom: boolean;
  /** Whether it is the provider whose SDK calls it, which may then read its other variables. */
  isMaker: boolean;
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

function checkUrl(given: string): URL {
  const url = URL.parse(given);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw invalid("The base URL must look like http://localhost:11434/v1.", "base_url");
}

function isOpenAi(url: URL): boolean {
  const server = serverAt(url);
  return server === SERVERS.openai || server === SERVERS.azure;
}

/** The provider whose SDK calls a target. All but Anthropic and Gemini are called as OpenAI is. */
export function makerOf(target: Target): ServerFacts {
  return target === "anthropic" || target === "gemini" ? SERVERS[target] : SERVERS.openai;
}

/** The server of a model's prefix, or else of its target. */
function usualServer(name: string): ServerFacts | undefined {
  const usual = { google: "gemini", "openai-responses": "openai" }[name] ?? name;
  return (SERVERS as Record<string, ServerFacts>)[usual];
}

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
    throw invalid(message, "target");
  }
  const usual = usualServer(provider ?? read.target);
  const pointable = usual?.url ? usual : SERVERS.openai;
  const pointed = choice.baseUrl ? undefined : environment[pointable.urlName ?? ""] || undefined;
  const address = choice.baseUrl ?? pointed ?? usual?.url;
  const unknown = `The address of ${provider ?? read.target} is not known. Give its base URL.`;
  if (address === undefined) throw invalid(unknown, "base_url");
  const url = checkUrl(address);
  const known = providerAt(url);
  // With a variable such as OPENAI_BASE_URL, the user has said where that provider is reached.
  const owner = known ?? (pointed ? pointable : undefined);
  const keys = [...(owner?.keys ?? []), ...(choice.baseUrl || pointed ? [OWN_KEY_NAME] : [])];
  const keyName = keys.find((name) => environment[name]?.trim()) ?? keys[0];
  const isUnnamed = read.target === "openai" && !choice.target && !provider;
  const isCompatible =
    (isUnnamed && choice.baseUrl && !isOpenAi(url)) || ["ollama", "aisuite"].includes(read.target);
  const target = isCompatible ? "openai-compatible" : read.target;
  return {
    target,
    model: read.model ?? choice.model,
    url: address,
    isCustom: !known,
    isMaker: owner === makerOf(target),
    key: choice.apiKey ?? (environment[keyName ?? ""]?.trim() || undefined),
    keyName:
      choice.apiKey === undefined ? (keyName ?? `${OWN_KEY_NAME}, with a base URL`) : "apiKey",
    proxy: readProxySettings(environment),
  };
}

/** The service's upstream. A model's name never changes where it is called, or how. */
export function upstreamEndpoint(upstream: UpstreamSettings, model: string): Endpoint {
  const url = new URL(upstream.url);
  const target = isOpenAi(url) ? "openai" : "openai-compatible";
  const isMaker = providerAt(url) === SERVERS.openai;
  return { ...upstream, target, model, isCustom: true, isMaker, keyName: OWN_KEY_NAME };
}

export function requireKey({ key, keyName, isCustom, url }: Endpoint): void {
  if (key && /[^ -~]/.test(key))
    throw invalid(`${keyName} has a character that no key can have.`, "model");
  if (key || isCustom) return;
  const message = `Set ${keyName} to call ${new URL(url).host}, or give the base URL of a server of your own.`;
  throw invalid(message, "model");
}
