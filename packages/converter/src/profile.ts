import type {
  FilledConversation,
  ImageDetail,
  Issuer,
  JsonObject,
  OutputFormat,
  Settings,
  ToolChoice,
  Turn,
} from "./conversation.ts";
import type { Reporter } from "./report.ts";

export interface ImageRules {
  /** Whether the provider downloads a URL itself. */
  urls: boolean;
  /** Undefined where it depends on the model. */
  mediaTypes?: readonly string[];
  roles: readonly Turn["role"][];
  details: readonly ImageDetail[];
  stillGifOnly?: boolean;
  /** The images of a message are listed apart from its text. */
  listedApart?: boolean;
  maxCount?: number;
  maxBytes?: number;
  maxTotalBytes?: number;
  maxSide?: number;
  /** A lower `maxSide` for requests with more than `count` images. */
  crowded?: { count: number; maxSide: number };
}

export interface ToolRules {
  /** Undefined where ids are not sent, and results follow the order of their calls. */
  id?: RegExp;
  /** `json-string` is a string that the provider parses, and refuses unless it is an object. */
  arguments: "any-string" | "json-string" | "object";
  /** Beyond `auto`, which every target has. */
  choices: readonly Exclude<ToolChoice["mode"], "auto">[];
  allowedList?: boolean;
  strict: boolean;
  /** Whether parallel calls can be turned off. */
  serial: boolean;
  nativeKinds?: boolean;
  /** Earlier calls are refused unless the request defines tools. */
  historyNeedsDefinitions?: boolean;
  /** Keywords that the top level of a tool's parameters must not have. */
  refusedKeywords?: readonly string[];
  /** A call cannot be forced while `thinking` has a fixed budget. */
  thinkingExcludesForcing?: boolean;
  maxCount?: number;
}

export interface CacheRules {
  lifetimes: readonly string[];
  onTools: boolean;
  onAssistant: boolean;
  /** A mark can follow a tool result, but not stand inside one. */
  wholeResults: boolean;
  /** Long-lived marks must come before short-lived ones. */
  longestFirst: boolean;
  /** The fields without which the provider also caches, and charges for, what has no mark. */
  marksOnly?: JsonObject;
}

export interface SettingRule {
  min?: number;
  max?: number;
  values?: readonly string[];
  maxItems?: number;
  noBlankItems?: boolean;
}

/** A target's rules. The shared steps enforce them, so that rendering cannot fail. */
export interface Profile {
  systemFirst: boolean;
  developerRole: boolean;
  /** Neighbours of one role are merged, and a user speaks first. */
  alternates: boolean;
  userAfterResults: boolean;
  closingAssistant: "kept" | "trimmed" | "prefix";
  speakerNames: boolean;
  unsignedReasoning: boolean;
  /** Whose signed reasoning the target takes back. */
  issuer?: Issuer;
  /** Whether signatures ride on calls, and if so whether each step must have one. */
  callSignatures?: "optional" | "required";
  cache?: CacheRules;
  images?: ImageRules;
  tools: ToolRules;
  formats: readonly OutputFormat["type"][];
  formatExcludesTools?: boolean;
  /** An output schema is sent without its name and description. */
  bareSchema?: boolean;
  /** Where the provider enforces only a part of JSON Schema, and refuses the rest. */
  fitSchema?(schema: JsonObject, param: string, reporter: Reporter): JsonObject;
  settings: { readonly [Name in keyof Settings]?: SettingRule };
  /** `top_p` is refused beside `temperature`. */
  oneSampler?: boolean;
  defaultMaxTokens?: number;
  /** Which other top-level fields pass through. */
  extras: { only: readonly string[] } | { except: readonly string[] };
  maxRequestBytes?: number;
}

/** One target: its rules, how they vary by model, and its wire format. */
export interface TargetModule<Request> {
  profile: Profile;
  /** `provider` is the aisuite prefix that the model had, if any. */
  rulesForModel?(model: string, provider: string | undefined): Partial<Profile>;
  render(conversation: FilledConversation): Request;
}

/** Providers state their limits in decimal megabytes. */
export const MB = 1_000_000;

export const WEB_IMAGE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"] as const;

/** The rule of a setting that takes any value. */
export const ANY: SettingRule = {};

/** The rules of turns that most providers share. */
export const USUAL_TURNS = {
  systemFirst: true,
  developerRole: false,
  alternates: true,
  userAfterResults: true,
  closingAssistant: "kept",
  speakerNames: false,
  unsignedReasoning: false,
} satisfies Partial<Profile>;
