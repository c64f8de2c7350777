import { readClaim } from "../reply/read-claim.ts";
import type { Replier } from "./answer-question.ts";
import type { Call, KeptOutcome, Outcome, Sender } from "./call.ts";
import type { Planner } from "./planner.ts";

/** An outcome, with the settings under which it came about. */
export type KeptReply = KeptOutcome & {
  outputLimit: number;
  window?: number | "auto";
  run?: string;
};

/** Where replies outlast the process that paid for them. */
export interface ReplyStore {
  get(key: string): Promise<KeptReply | undefined> | KeptReply | undefined;
  put(key: string, reply: KeptReply): Promise<void> | void;
}

export interface Memory {
  planner: Planner;
  /** If set, it names this run, and the faulty replies of other runs are asked for again. */
  retryingRun?: string;
}

function keptReplyOf({ planner, retryingRun }: Memory, outcome: KeptOutcome): KeptReply {
  const { outputLimit, inquiry } = planner;
  return { outputLimit, window: inquiry.options.context_window, run: retryingRun, ...outcome };
}

function stillHolds(
  { planner, retryingRun }: Memory,
  kept: KeptReply,
  isLastTry: boolean,
): boolean {
  const isRetried = retryingRun !== undefined && kept.run !== retryingRun;
  if ("tooLong" in kept) {
    const isAlike = kept.window === planner.inquiry.options.context_window;
    return isAlike && kept.outputLimit <= planner.outputLimit && !isRetried;
  }
  if (kept.reply.ending === "cut_off" && kept.outputLimit < planner.outputLimit && isLastTry)
    return false;
  if (!isRetried) return true;
  const claim = readClaim(kept.reply, planner.check);
  return !("error" in claim) || (claim.repair !== undefined && !isLastTry);
}

/** Gives each store a Replier that sends only what is neither kept in it nor under way. */
export function rememberReplies(memory: Memory): (store: ReplyStore, send: Sender) => Replier {
  const underWay = new Map<string, Promise<Outcome | undefined>>();

  async function obtain(store: ReplyStore, send: Sender, call: Call, isLastTry: boolean) {
    const kept = await store.get(call.key);
    if (kept && stillHolds(memory, kept, isLastTry)) return kept;
    return send(call, async (outcome) => store.put(call.key, keptReplyOf(memory, outcome)));
  }

  return (store, send) => (call, isLastTry) => {
    const outcome =
      underWay.get(call.key) ??
      obtain(store, send, call, isLastTry).finally(() => underWay.delete(call.key));
    underWay.set(call.key, outcome);
    return outcome;
  };
}
