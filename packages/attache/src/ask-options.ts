import type { Answer, ErrorInfo, Options, Question, Rows, Target, Usage } from "@attache/protocol";

export interface AskOptions {
  /** By the names that the answers will give them. A ZIP is a folder. */
  files: Readonly<Record<string, Blob | Uint8Array>>;
  questions: readonly (string | Question)[];
  /** With `folders`, the files under each first step of their names are one row. Default `files`. */
  rows?: Rows;
  /** The most questions in one call. */
  questionsPerCall?: number;
  model: string;
  target?: Target;
  /** Any OpenAI-compatible server. */
  baseUrl?: string;
  /** Default: the provider's usual variable, or ATTACHE_UPSTREAM_KEY for a `baseUrl` of your own. */
  apiKey?: string;
  system?: string;
  /** The JSON Schema of the answers whose questions have no type or schema. */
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
  /** Pays again where `folder` holds replies of an earlier release that cannot be reused. */
  askAgain?: boolean;
  signal?: AbortSignal;
}

export interface AskResult {
  /** One for each row and question, in order. */
  answers: Answer[];
  /** Of this call alone. */
  usage: Usage;
  /** Why some questions were not asked, such as `maxCost` or a wrong key. */
  stopped?: ErrorInfo;
}
