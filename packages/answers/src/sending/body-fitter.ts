import { type LimitField, saidByAny } from "@attache/models";

const OLD_LIMIT_FIELD = saidByAny("oldLimitField");
const NO_EFFORT = saidByAny("noEffort");

/** Fits a chat-completions body to the server that gets it, and learns from its refusals. */
export class BodyFitter {
  /** Rises when the fitting changes, so that a call that was fitted earlier may go again. */
  lessons = 0;
  #limitField: LimitField | undefined;
  #defaults: Record<string, unknown> | undefined;

  /** `limitField` is the name that the reply's limit must have, and `defaults` are for a body that lacks them. */
  constructor(limitField?: LimitField, defaults?: Record<string, unknown>) {
    this.#limitField = limitField;
    this.#defaults = defaults;
  }

  fit(body: Buffer): Buffer {
    const name = this.#limitField;
    const other = name === "max_tokens" ? "max_completion_tokens" : "max_tokens";
    const isMisnamed = name && body.includes(`"${other}":`);
    if (!isMisnamed && !this.#defaults) return body;
    const fields = { ...this.#defaults, ...JSON.parse(body.toString()) };
    const renamed = isMisnamed && { [name]: fields[name] ?? fields[other], [other]: undefined };
    return Buffer.from(JSON.stringify({ ...fields, ...renamed }));
  }

  learn(refusal: string): void {
    if (OLD_LIMIT_FIELD.test(refusal) && this.#limitField !== "max_completion_tokens") {
      this.#limitField = "max_completion_tokens";
      this.lessons++;
    }
    if (NO_EFFORT.test(refusal) && this.#defaults?.reasoning_effort) {
      this.#defaults = { ...this.#defaults, reasoning_effort: undefined };
      this.lessons++;
    }
  }
}
