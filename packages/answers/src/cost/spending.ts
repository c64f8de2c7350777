import { tokenRatioOf } from "@attache/models";
import { AttacheError, type Usage, type Warning } from "@attache/protocol";
import { invalid } from "../faults.ts";
import type { Call } from "../sending/call.ts";
import { costOf, formatCost, type Tariff } from "./price.ts";
import { addUsage, NO_USAGE } from "./usage.ts";

export type Size = Pick<Call, "inputTokens" | "outputLimit" | "questions">;

/** A quote and a short answer. */
const USUAL_ANSWER_TOKENS = 150;

/** What a run has used, and whether one more call could take it past its limit. */
export class Spending {
  usage: Usage = NO_USAGE;
  readonly price: Tariff | undefined;
  readonly #model: string;
  readonly #waiting: (() => void)[] = [];
  #limit = Infinity;
  /** The most tokens that the model may count for one of ours. */
  #ratio: number;
  /** The most tokens by which a reply has passed its limit, as xAI's reasoning does. */
  #overrun = 0;
  #assumedCalls = 0;
  #reserved = 0;
  #reservations = 0;

  /** Throws if there is a limit but no price. */
  constructor(model: string, price: Tariff | undefined, limit = Infinity) {
    this.price = price;
    this.#model = model;
    this.#ratio = tokenRatioOf(model);
    this.limit = limit;
  }

  get limit(): number {
    return this.#limit;
  }

  /** It may change during a run. Throws if there is no price. */
  set limit(limit: number) {
    if (limit !== Infinity && !this.price) {
      const message = `The price of ${this.#model} is not known, so no limit on cost can be kept.`;
      throw invalid(message, "max_cost");
    }
    this.#limit = limit;
    this.#wake();
  }

  /** The most that the calls under way may cost. */
  get reserved(): number {
    return this.#reserved;
  }

  /** What may still be spent, beside the reservations. */
  get room(): number {
    return this.#limit - (this.usage.cost ?? 0) - this.#reserved;
  }

  expectedCost({ inputTokens, outputLimit, questions = 1 }: Size): number {
    const output_tokens = Math.min(outputLimit, USUAL_ANSWER_TOKENS * questions);
    return this.price
      ? costOf(this.price.now(), { ...NO_USAGE, input_tokens: inputTokens, output_tokens })
      : 0;
  }

  /** At the dearest hour, with dense text, all of it written to a cache, and the longest reply. */
  mostCost(call: Size): number {
    return this.price ? costOf(this.price.dearest, this.#mostUsage(call)) : 0;
  }

  #mostUsage({ inputTokens, outputLimit }: Size): Usage {
    const input_tokens = Math.ceil(inputTokens * this.#ratio);
    const output_tokens = outputLimit + this.#overrun;
    return { ...NO_USAGE, input_tokens, cache_write_tokens: input_tokens, output_tokens };
  }

  /** Waits until the call's worst cost has room, and gives its release. Nothing if it never will. */
  async reserve(call: Size): Promise<(() => void) | undefined> {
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
      this.#wake();
    };
  }

  #wake(): void {
    for (const wake of this.#waiting.splice(0)) wake();
  }

  /** Sets more aside from now on, if a call used more than it was thought to be able to. */
  learn({ input_tokens, output_tokens }: Usage, { inputTokens, outputLimit }: Size): void {
    this.#ratio = Math.max(this.#ratio, input_tokens / Math.max(inputTokens, 1));
    this.#overrun = Math.max(this.#overrun, output_tokens - outputLimit);
  }

  /** Records one call's usage, and gives it back with its cost. A count that is missing is the worst. */
  pay(used: Usage, call?: Size): Usage {
    const priced = this.price ? { ...used, cost: this.#costOf(this.price, used, call) } : used;
    this.usage = addUsage(this.usage, priced);
    return priced;
  }

  #costOf(price: Tariff, used: Usage, call: Size | undefined): number {
    if (!call || (used.input_tokens > 0 && used.output_tokens > 0))
      return costOf(price.now(), used);
    this.#assumedCalls++;
    const most = this.#mostUsage(call);
    const output_tokens = used.output_tokens || most.output_tokens;
    return costOf(price.dearest, { ...(used.input_tokens > 0 ? used : most), output_tokens });
  }

  /** Says so if the cost is partly assumed. */
  get warnings(): Warning[] {
    const message = `The server told no usage for ${this.#assumedCalls} of the calls, so each is counted at the most that it could cost.`;
    return this.#assumedCalls > 0 ? [{ code: "usage_unknown", message }] : [];
  }

  limitError(nextCost: number): AttacheError {
    const [spent, most, limit] = [this.usage.cost ?? 0, nextCost, this.#limit].map(formatCost);
    const message = `${spent} is spent, and the next call could cost ${most}, which would pass the limit of ${limit}. Run it again to go on.`;
    return new AttacheError("cost_limit", message);
  }
}
