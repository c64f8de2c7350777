import type { ErrorInfo, Usage } from "@attache/protocol";
import { addUsage, NO_USAGE } from "../cost/usage.ts";
import { entryOf, isNew } from "../maps.ts";
import { type ReplyFault, readClaims, type Said } from "../reply/read-claims.ts";
import type { Range } from "../rows/ranges.ts";
import type { RowText } from "../rows/row-text.ts";
import type { Outcome } from "../sending/call.ts";
import type { Posed } from "./group-questions.ts";
import type { Planner, Room } from "./planner.ts";
import type { Asked, KeptCall } from "./shelf.ts";
import { smallerRoom } from "./smaller-room.ts";

/** What one call brought for one question. */
export type Result = { key: string; asked: Asked; covers: Range[]; shown?: Range[] } & (
  | Said
  | (ReplyFault & { isFinal: true })
);

export interface History {
  /** Oldest first. */
  results: Result[];
  usage: Usage;
}

/** A call's usage, shared among its questions so that their shares add up to it. */
function shareOf({ cost, ...counts }: Usage, at: number, count: number): Usage {
  const shares = Object.entries(counts).map(([name, total]) => [
    name,
    Math.floor(total / count) + Number(at < total % count),
  ]);
  return { ...Object.fromEntries(shares), ...(cost !== undefined && { cost: cost / count }) };
}

/** A refusal of the request itself may be one question's fault. A server's failure is not. */
const mayBeOneQuestion = ({ message }: ErrorInfo) => /\bHTTP 4(?:00|22)\b/.test(message);

/** What the calls about a row have brought so far, for the questions that are asked now. */
export class RowMemory {
  /** How often the model has found the row's calls too long. */
  refits = 0;
  readonly #planner: Planner;
  readonly #text: RowText;
  readonly #questions: Map<string, Posed>;
  readonly #histories = new Map<string, History>();
  #room: Room;

  /** With `retryingRun`, only that run's faults count, so those of others are asked again. */
  constructor(planner: Planner, text: RowText, kept: KeptCall[], retryingRun?: string) {
    this.#planner = planner;
    this.#text = text;
    this.#questions = new Map(planner.posed.map((posed) => [posed.id, posed]));
    this.#room = planner.room;
    const { inquiry, room } = planner;
    const askedByKey = new Map<string, Asked | undefined>();
    const seen = new Set<string>();
    for (const { key, asked = askedByKey.get(key), outcome, run } of kept) {
      askedByKey.set(key, asked);
      // Two copies of a file each keep the call that they shared.
      if (!asked || !outcome || !isNew(seen, JSON.stringify([key, run, outcome]))) continue;
      const isRetried = retryingRun !== undefined && run !== retryingRun;
      const hasMoreRoom =
        "tooLong" in outcome
          ? asked.window !== inquiry.options.context_window || asked.outputLimit > room.outputLimit
          : outcome.reply.ending === "cut_off" &&
            asked.outputLimit < Math.min(room.outputLimit, this.#room.outputLimit);
      this.add(key, asked, outcome, !isRetried && !hasMoreRoom);
    }
  }

  get room(): Room {
    return { ...this.#room, budget: Math.min(this.#room.budget, this.#planner.room.budget) };
  }

  historyOf({ id }: Pick<Posed, "id">): History {
    return entryOf(this.#histories, id, () => ({ results: [], usage: NO_USAGE }));
  }

  add(key: string, asked: Asked, outcome: Outcome, doFaultsCount = true): void {
    const place = this.#placeOf(asked);
    const positions = [...asked.questions.entries()].filter(([, id]) => this.#questions.has(id));
    if (!place || positions.length === 0) return;
    const smaller =
      "error" in outcome ? undefined : smallerRoom(this.#planner.inquiry, asked, outcome);
    if (smaller && doFaultsCount && asked.window === this.#planner.inquiry.options.context_window)
      this.#shrink(smaller, asked, "reply" in outcome);
    if ("tooLong" in outcome) return;
    const count = asked.questions.length;
    const read = "reply" in outcome ? readClaims(outcome.reply, count) : undefined;
    for (const [at, id] of positions) {
      const history = this.historyOf({ id });
      if ("error" in outcome) {
        const isFinal = count === 1 || !mayBeOneQuestion(outcome.error);
        history.results.push({ key, asked, ...place, ...outcome, ...(isFinal && { isFinal }) });
        continue;
      }
      history.usage = addUsage(history.usage, shareOf(outcome.reply.usage, at, count));
      const said = smaller ? undefined : read?.((this.#questions.get(id) as Posed).question, at);
      if (said && (doFaultsCount || "claims" in said))
        history.results.push({ key, asked, ...place, ...said });
    }
  }

  /** Nothing for a call about other text, or for an excerpt that this inquiry would not take. */
  #placeOf(asked: Asked): Pick<Result, "covers" | "shown"> | undefined {
    const { covers, shown, excerpt, decides } = asked;
    const text = this.#text;
    const place = {
      covers: covers ? text.fromFileRanges(covers) : text.whole,
      shown: shown && text.fromFileRanges(shown),
    };
    if (!place.covers || (shown && !place.shown)) return undefined;
    if (excerpt && (excerpt !== this.#planner.excerpt || !text.isWhole(place.covers)))
      return undefined;
    return { ...place, covers: decides ? [] : place.covers };
  }

  #shrink({ budget, outputLimit }: Room, asked: Asked, wasPaid: boolean): void {
    this.#room = {
      budget: Math.min(budget, this.#room.budget),
      outputLimit: Math.min(outputLimit, this.#room.outputLimit),
    };
    this.refits = Math.max(this.refits, (asked.refits ?? 0) + 1);
    // Other rows would pay for the same lesson.
    if (wasPaid) this.#planner.room.budget = Math.min(this.#planner.room.budget, budget);
  }
}
