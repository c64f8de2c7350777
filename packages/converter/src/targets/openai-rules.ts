// What OpenAI's two APIs have in common.

import type { CacheMark } from "../conversation.ts";
import { compact } from "../json-object.ts";
import {
  ANY,
  type CacheRules,
  type ImageRules,
  MB,
  type Profile,
  type ToolRules,
  USUAL_TURNS,
  WEB_IMAGE_TYPES,
} from "../profile.ts";

export type Breakpoint = { mode: "explicit"; ttl?: "30m" | "12h" };

export const OPENAI_IMAGES: ImageRules = {
  urls: true,
  mediaTypes: WEB_IMAGE_TYPES,
  roles: ["user"],
  details: ["auto", "low", "high", "original"],
  stillGifOnly: true,
  maxCount: 1500,
};

export const OPENAI_RULES = {
  ...USUAL_TURNS,
  systemFirst: false,
  developerRole: true,
  alternates: false,
  formats: ["json_object", "json_schema"],
  maxRequestBytes: 512 * MB,
} satisfies Partial<Profile>;

export const OPENAI_TOOLS: ToolRules = {
  arguments: "any-string",
  choices: ["required", "none", "named"],
  allowedList: true,
  strict: true,
  serial: true,
  nativeKinds: true,
};

export const OPENAI_SETTINGS: Profile["settings"] = {
  temperature: { min: 0, max: 2 },
  top_p: { min: 0, max: 1 },
  top_logprobs: { min: 0, max: 20 },
  logprobs: ANY,
  reasoning_effort: ANY,
  user: ANY,
  stream: ANY,
};

/** Explicit cache breakpoints came with GPT-5.6. */
export function breakpointRules(model: string, onAssistant: boolean): CacheRules | undefined {
  const [, major = 0, minor = 0] = /(?:^|:)gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(model) ?? [];
  if (Number(major) < 5 || (Number(major) === 5 && Number(minor) < 6)) return undefined;
  return {
    lifetimes: ["30m", "12h"],
    onTools: false,
    onAssistant,
    wholeResults: false,
    longestFirst: false,
    marksOnly: { prompt_cache_options: { mode: "explicit" } },
  };
}

export function breakpointOf(mark: CacheMark | undefined): Breakpoint | undefined {
  return mark && compact({ mode: "explicit", ttl: mark.ttl as Breakpoint["ttl"] });
}
