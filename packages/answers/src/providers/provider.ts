import type { Post } from "../sending/direct-sender.ts";
import { Refusal } from "../sending/refusal.ts";

/** What is known of a batch before it is created, and finds it again after a crash. */
export interface BatchIntent {
  /** Unique, for providers that let a batch be named. */
  tag: string;
  requests: number;
  /** What `stage` gave. */
  anchor?: string;
}

export interface EndedBatch {
  hasEnded: true;
  /** Why all of it was turned down. */
  refusal?: Refusal;
  isCancelled?: boolean;
  /** `scratch` is a path that it may write to. */
  results(scratch: string): AsyncIterable<unknown>;
}

/** A provider's batch service. Nothing here retries, since creating twice would cost twice. */
export interface BatchService {
  /** All that comes before `create` and costs nothing, such as an upload. */
  stage(path: string, tag: string): Promise<string | undefined>;
  create(path: string, intent: BatchIntent): Promise<string>;
  /** The batches that may be the intended one, the likeliest first. */
  find(intent: BatchIntent): Promise<string[]>;
  check(id: string): Promise<EndedBatch | { hasEnded: false; done: number }>;
  /** Removes what `stage` left with the provider. */
  unstage(anchor: string): Promise<unknown>;
}

export interface Provider {
  post: Post;
  batches: BatchService;
}

/** The fetch that an SDK is given holds the real key, and deadlines are not the SDK's to keep. */
export const SDK_SETTINGS = {
  apiKey: "none",
  maxRetries: 0,
  timeout: 2 ** 31 - 1,
  // Its debug log would hold the documents.
  logLevel: "off",
} as const;
export const JSON_BODY = { "content-type": "application/json" };
/** How far back in a provider's list a lost batch is looked for. */
export const MOST_LISTED = 2000;

/** Whatever an SDK throws, as a Refusal. Those of the server come from our fetch, as a cause. */
export function asRefusal(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const { refusal, code, cause, message } = Object(thrown);
  if (refusal) return refusal;
  if (typeof code === "string") return new Refusal(0, code);
  return cause ? asRefusal(cause) : new Refusal(0, String(message));
}
