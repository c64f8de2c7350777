import type { Estimate } from "@attache/protocol";
import type { Size, Spending } from "./spending.ts";

/** Adds up what calls would take. */
export class Estimator {
  readonly estimate: Estimate;
  readonly #spending: Spending;

  constructor(spending: Spending) {
    this.#spending = spending;
    const cost = spending.price ? { expected: 0, most: 0 } : null;
    this.estimate = { requests: 0, input_tokens: 0, cost };
  }

  add(call: Size): void {
    const { estimate } = this;
    estimate.requests++;
    estimate.input_tokens += call.inputTokens;
    if (!estimate.cost) return;
    estimate.cost.expected += this.#spending.expectedCost(call);
    estimate.cost.most += this.#spending.mostCost(call);
  }
}
