import type { LimitField } from "@attache/models";
import type { FileObject, ResolvedOptions, Target, Warning } from "@attache/protocol";
import type { Profile } from "./profile.ts";

export type JsonObject = Record<string, unknown>;
export type BodyPath = (string | number)[];

export interface FileReference {
  /** The part, as in `messages[1].content[0]`. */
  param: string;
  /** From the body to the object that holds `file_url` or `file_data`. */
  path: BodyPath;
  file: FileObject;
}

export interface ImageReference {
  param: string;
  /** From the body to the object that holds `url`. */
  path: BodyPath;
  source: { kind: "url"; url: string } | { kind: "inline"; base64: string };
  /** Whether `convert` must be given the image's bytes. */
  needsBytes: boolean;
  declaredMediaType?: string;
}

export interface CacheMark {
  param: string;
  ttl?: string;
}

export type ImageDetail = "auto" | "low" | "high" | "original";

/** Holds the fields that Attache does not know, where the server that gets them may. */
export interface Extensible {
  unknownFields?: JsonObject;
}

export interface TextPart extends Extensible {
  kind: "text";
  text: string;
  cache?: CacheMark;
}

export interface FilePart {
  kind: "file";
  param: string;
  cache?: CacheMark;
}

export interface ImagePart {
  kind: "image";
  reference: ImageReference;
  /** Set for a file's picture, whose reference is the file's. */
  inline?: FilledImage["inline"];
  detail?: ImageDetail;
  cache?: CacheMark;
}

/** A part as it is read. */
export type Part = TextPart | FilePart | ImagePart;

export interface FilledImage {
  kind: "image";
  /** The remote URL, or a data URL of `inline`. */
  url: string;
  inline?: { mediaType: string; base64: string };
  detail?: ImageDetail;
  cache?: CacheMark;
}

/** A part once the files' texts and the images' bytes are in place. */
export type FilledPart = TextPart | FilledImage;

export interface Call extends Extensible {
  param: string;
  id: string;
  name: string;
  arguments: string;
  /** The parsed arguments, for the targets that need an object. */
  input?: JsonObject;
}

export interface Result<Content = Part> extends Extensible {
  param: string;
  /** The very object in the assistant's turn, so that a new id or name holds on both sides. */
  call: Call;
  parts: Content[];
  /** Whether the caller gave a string and not a list of parts. */
  plain: boolean;
}

export type Issuer = "anthropic" | "google" | "openai";

export type SignedBlock =
  | { kind: "thinking"; text: string; signature: string }
  | { kind: "redacted"; data: string }
  | { kind: "signature"; signature: string; call?: Call }
  | { kind: "item"; id: string; summary: string[]; encrypted?: string };

export interface SignedReasoning {
  param: string;
  issuer: Issuer;
  block: SignedBlock;
  /** The extension field that it came in, and its value there or its entry in that list. */
  origin?: { field: string; value: object; listed: boolean };
}

export interface MessageTurn<Content = Part> extends Extensible {
  role: "system" | "developer" | "user" | "assistant";
  param: string;
  parts: Content[];
  /** Whether the caller gave a string and not a list of parts. */
  plain: boolean;
  name?: string;
  calls: Call[];
  reasoning?: string;
  signed: SignedReasoning[];
}

/** All the answers to the turn before, in call order. */
export interface ResultsTurn<Content = Part> {
  role: "tool";
  param: string;
  results: Result<Content>[];
}

export type Turn<Content = Part> = MessageTurn<Content> | ResultsTurn<Content>;

export interface Tool extends Extensible {
  unknownFunctionFields?: JsonObject;
  param: string;
  name: string;
  description?: string;
  parameters?: JsonObject;
  strict?: boolean;
  cache?: CacheMark;
}

export type ToolChoice =
  | { mode: "auto" | "required"; allowed?: string[] }
  | { mode: "none" }
  | { mode: "named"; name: string };

export interface Toolset {
  functions: Tool[];
  /** Tools of a provider's own kind, as the caller wrote them. */
  native: JsonObject[];
  choice?: ToolChoice;
  parallel?: boolean;
}

export type OutputFormat =
  | { type: "json_object" }
  | {
      type: "json_schema";
      name: string;
      schema: JsonObject;
      description?: string;
      strict?: boolean;
    };

export type RequestedFormat = OutputFormat & Extensible & { unknownSchemaFields?: JsonObject };

/** Sampling and output limits, under their chat-completions names. */
export interface Settings {
  max_tokens?: number;
  temperature?: number;
  top_p?: number;
  top_k?: number;
  frequency_penalty?: number;
  presence_penalty?: number;
  seed?: number;
  stop?: string | string[];
  n?: number;
  logprobs?: boolean;
  top_logprobs?: number;
  reasoning_effort?: string;
  user?: string;
  stream?: boolean;
}

/** A request that has been validated and fitted to its target. Only files and images are missing. */
export interface Conversation<Content = Part> {
  target: Target;
  model: string | null;
  /** The prefix that the model's name had, such as `groq`. */
  provider?: string;
  options: ResolvedOptions;
  /** Set where `options.max_input_tokens` is what the model's window leaves. */
  budgetSetBy?: "context_window";
  /** Whether unknown fields of messages, tools and the output format pass through. */
  keepsUnknownFields?: boolean;
  /** Its body is known to meet the schemas. */
  isValid?: boolean;
  /** What an `openai-compatible` server calls the reply's limit, if not `max_tokens`. */
  limitField?: LimitField;
  /** The texts of the last user message that has any, as the caller wrote them. */
  question: string[];
  files: FileReference[];
  images: ImageReference[];
  profile: Profile;
  turns: Turn<Content>[];
  tools: Toolset;
  format: RequestedFormat | undefined;
  settings: Settings;
  /** The top-level fields that pass through. */
  extras: JsonObject;
  warnings: Warning[];
}

/** What a target's module renders. */
export interface FilledConversation extends Conversation<FilledPart> {
  inputTokens: number | undefined;
}
