import type { TooLong } from "@attache/models";
import type { ErrorInfo } from "@attache/protocol";
import type { Reply } from "../reply/read-response.ts";

/** One request to a model. */
export interface Call {
  /** Equal for calls that put the same questions to the same model about the same text. */
  key: string;
  /** By our count. */
  inputTokens: number;
  outputLimit: number;
  /** How many questions it asks, by which its reply's length is estimated. Default 1. */
  questions?: number;
  /** The provider's JSON. It is made anew each time, as `dropFormat` changes it. */
  body(): Buffer;
  /** Whether the body asks for the provider's structured output. */
  hasFormat(): boolean;
  /** Leaves structured output out of this call and all later ones. */
  dropFormat(): void;
}

/** What a call led to. Only an error is not worth keeping, since it may pass. */
export type Outcome = KeptOutcome | { error: ErrorInfo };
export type KeptOutcome = { reply: Reply } | { tooLong: TooLong };

/** Gives nothing for a call that is not made now: the run has stopped, or it waits in a batch. */
export type Sender = (
  call: Call,
  keep: (outcome: KeptOutcome) => Promise<void>,
) => Promise<Outcome | undefined>;
