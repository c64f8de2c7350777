import type { Target } from "@attache/protocol";
import type { Profile, TargetModule } from "../profile.ts";
import { aisuite } from "./aisuite.ts";
import { anthropic } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { cohere } from "./cohere.ts";
import { gemini } from "./gemini.ts";
import { mistral } from "./mistral.ts";
import { ollama } from "./ollama.ts";
import { openai } from "./openai.ts";
import { openaiCompatible } from "./openai-compatible.ts";
import { openaiResponses } from "./openai-responses.ts";

export const TARGET_MODULES = {
  openai,
  "openai-responses": openaiResponses,
  "openai-compatible": openaiCompatible,
  anthropic,
  gemini,
  bedrock,
  mistral,
  cohere,
  ollama,
  aisuite,
} satisfies Record<Target, TargetModule<object>>;

/** The JSON body that a target's provider takes. */
export type WireRequest<Name extends Target> = ReturnType<(typeof TARGET_MODULES)[Name]["render"]>;

export function profileOf(target: Target, model: string | null, provider?: string): Profile {
  const { profile, rulesForModel } = TARGET_MODULES[target];
  return model && rulesForModel ? { ...profile, ...rulesForModel(model, provider) } : profile;
}

/** Whether `cache_control` reaches the provider. On OpenAI and Bedrock that depends on the model. */
export function supportsCacheMarks(target: Target, model: string | null = null): boolean {
  return profileOf(target, model).cache !== undefined;
}

/** The fields of a request that is to pay for no cache write but those that it marks. */
export function marksOnlyFields({
  target,
  model,
}: {
  target: Target;
  model: string | null;
}): object {
  return profileOf(target, model).cache?.marksOnly ?? {};
}
