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

export type BatchState =
  | { hasEnded: false; done: number }
  | {
      hasEnded: true;
      /** Why all of it was turned down. */
      refusal?: Refusal;
      isCancelled?: boolean;
      /** `scratch` is a path that it may write to. */
      results(scratch: string): AsyncIterable<unknown>;
    };

/** A provider's batch service. Nothing here retries, since creating twice would cost twice. */
export interface BatchService {
  /** All that comes before `create` and costs nothing, such as an upload. */
  stage(path: string, tag: string): Promise<string | undefined>;
  create(path: string, intent: BatchIntent): Promise<string>;
  /** The batches that may be the intended one, the likeliest first. */
  find(intent: BatchIntent): Promise<string[]>;
  check(id: string): Promise<BatchState>;
  /** Removes what `stage` left with the provider. */
  unstage(anchor: string): Promise<unknown>;
}

export interface Provider {
  post: Post;
  batches: BatchService;
}

/** A local model may keep a call in its queue for long. */
export const CALL_TIMEOUT_MS = 3_600_000;
/** How far back in a provider's list a lost batch is looked for. */
export const MOST_LISTED = 2000;

function codeOf(error: unknown): string {
  const { code, cause, message } = Object(error);
  return typeof code === "string" ? code : cause ? codeOf(cause) : String(message);
}

/** Any of the SDKs' errors, as a Refusal. */
export function asRefusal(thrown: unknown): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const { status, error, message, headers } = Object(thrown);
  if (typeof status !== "number") return new Refusal(0, codeOf(thrown));
  const body = error ? JSON.stringify({ error }) : String(message).replace(/^\d{3} /, "");
  return new Refusal(status, body, (name) => headers?.get?.(name));
}
