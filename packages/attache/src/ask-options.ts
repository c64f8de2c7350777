import type { Answer, ErrorInfo, Options, Target, Usage } from "@attache/protocol";

export interface AskOptions {
  /** By the names that the answers will give them. A ZIP is a folder. */
  files: Readonly<Record<string, Blob | Uint8Array>>;
  questions: readonly string[];
  model: string;
  target?: Target;
  /** Any OpenAI-compatible server. */
  baseUrl?: string;
  /** Default: the provider's usual variable. */
  apiKey?: string;
  system?: string;
  /** The JSON Schema of `answer`. */
  schema?: Record<string, unknown>;
  maxTokens?: number;
  options?: Options;
  passwords?: readonly string[];
  via?: "direct" | "batch";
  concurrency?: number;
  /** In US dollars. */
  maxCost?: number;
  /** Keeps each reply, so that a later call with this folder pays only for what is new. */
  folder?: string;
  signal?: AbortSignal;
}

export interface AskResult {
  /** One for each file and question, in order. */
  answers: Answer[];
  /** Of this call alone. */
  usage: Usage;
  /** Why some questions were not asked, such as `maxCost` or a wrong key. */
  stopped?: ErrorInfo;
}
