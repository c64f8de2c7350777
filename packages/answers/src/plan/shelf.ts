import type { Placement } from "@attache/excerpt";
import type { FileRange } from "../rows/row-text.ts";
import type { Call, KeptOutcome } from "../sending/call.ts";
import type { Wording } from "./call-writer.ts";

/** What a call asked, in terms that hold however later runs group the questions or cut the text. */
export interface Asked {
  /** Each question's id, which names the model and its settings too, in the order of their keys. */
  questions: string[];
  /** The text that it answers for. Absent, that is the whole row. */
  covers?: FileRange[];
  /** The text that it showed, if that differs: more for a part, and less for an excerpt. */
  shown?: FileRange[];
  /** Of an excerpt: the settings that chose it. */
  excerpt?: string;
  /** Of a deciding call: the replies that it weighed. */
  decides?: string;
  /** The note of a second try. */
  repair?: string | undefined;
  /** Whether it showed every picture of its text. */
  showsPictures?: boolean;
  /** What else it takes to write the request again. */
  layout?: Pick<Wording, "sharers"> & Pick<Placement, "pictures"> & { context?: FileRange[] };
  /** How often the row had been refused as too long before. */
  refits?: number;
  window?: number | "auto";
  /** By our count: the whole request, and the document in it. */
  inputTokens: number;
  textTokens: number;
  outputLimit: number;
}

export type PlannedCall = Call & { asked: Asked };

/** A call through a provider's batch is kept in two steps: what it asks, and later its outcome. */
export interface KeptCall {
  key: string;
  asked?: Asked;
  outcome?: KeptOutcome;
  /** Names the run that paid for it, if that one asks earlier runs' faulty replies again. */
  run?: string;
}

/** Every call that was paid for about one row. It outlasts the process. */
export interface Shelf {
  /** Oldest first. */
  kept: KeptCall[];
  keep(call: KeptCall): Promise<void> | void;
}
