import { tokenRatioOf } from "@attache/models";
import { AttacheError, type Usage } from "@attache/protocol";
import type { Call } from "../question/call.ts";
import { costOf, formatCost, type Price } from "./price.ts";
import { addUsage, NO_USAGE } from "./usage.ts";

type Size = Pick<Call, "inputTokens" | "outputLimit">;

/** A quote and a short answer. */
const USUAL_REPLY_TOKENS = 150;

/** What a run has used, and whether one more call could take it past its limit. */
export class Spending {
  usage: Usage = NO_USAGE;
  readonly price: Price | undefined;
  readonly #limit: number;
  readonly #waiting: (() => void)[] = [];
  /** The most tokens that the model may count for one of ours. */
  #ratio: number;
  #reserved = 0;
  #reservations = 0;

  /** Throws if there is a limit but no price. */
  constructor(model: string, price: Price | undefined, limit = Infinity) {
    if (limit !== Infinity && !price) {
      const message = `The price of ${model} is not known, so no limit on cost can be kept.`;
      throw new AttacheError("invalid_request", message, { param: "max_cost" });
    }
    this.price = price;
    this.#limit = limit;
    this.#ratio = tokenRatioOf(model);
  }

  /** What may still be spent, beside the reservations. */
  get room(): number {
    return this.#limit - (this.usage.cost ?? 0) - this.#reserved;
  }

  expectedCost({ inputTokens, outputLimit }: Size): number {
    const output_tokens = Math.min(outputLimit, USUAL_REPLY_TOKENS);
    return this.price
      ? costOf(this.price, { ...NO_USAGE, input_tokens: inputTokens, output_tokens })
      : 0;
  }

  /** With dense text, all of it written to a cache, and a reply that runs to its limit. */
  mostCost({ inputTokens, outputLimit }: Size): number {
    if (!this.price) return 0;
    const input_tokens = Math.ceil(inputTokens * this.#ratio);
    const usage = { input_tokens, cached_tokens: 0, output_tokens: outputLimit };
    return costOf(this.price, { ...usage, cache_write_tokens: input_tokens });
  }

  /** Waits until the call's worst cost has room, and gives its release. Nothing if it never will. */
  async reserve(call: Size): Promise<(() => void) | undefined> {
    if (this.#limit === Infinity) return () => {};
    while (this.mostCost(call) > this.room) {
      if (this.#reservations === 0) return undefined;
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    return this.hold(this.mostCost(call));
  }

  /** Sets an amount aside, until the function returned is called. */
  hold(cost: number): () => void {
    this.#reserved += cost;
    this.#reservations++;
    return () => {
      this.#reserved = --this.#reservations === 0 ? 0 : this.#reserved - cost;
      for (const wake of this.#waiting.splice(0)) wake();
    };
  }

  /** Records one call's usage, and gives it back with its cost. */
  pay(used: Usage, call?: Size): Usage {
    const priced = this.price ? { ...used, cost: costOf(this.price, used) } : used;
    if (call && used.input_tokens === 0) {
      // A server that reports no usage must not be taken for free.
      if (this.price) priced.cost = this.expectedCost(call);
    } else if (call) {
      this.#ratio = Math.max(this.#ratio, used.input_tokens / Math.max(call.inputTokens, 1));
    }
    this.usage = addUsage(this.usage, priced);
    return priced;
  }

  limitError(nextCost: number): AttacheError {
    const [spent, most, limit] = [this.usage.cost ?? 0, nextCost, this.#limit].map(formatCost);
    const message = `${spent} is spent, and the next call could cost ${most}, which would pass the limit of ${limit}. Run it again to go on.`;
    return new AttacheError("cost_limit", message);
  }
}
