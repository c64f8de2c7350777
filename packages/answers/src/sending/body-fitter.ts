import type { LimitField } from "@attache/models";

/** Fits a chat-completions body to the server that gets it. */
export class BodyFitter {
  /** The name of the reply's limit, where the body's own may be wrong. A refusal can change it. */
  limitField: LimitField | undefined;
  readonly #defaults: Record<string, unknown> | undefined;

  /** `defaults` are fields for a body that lacks them. */
  constructor(limitField?: LimitField, defaults?: Record<string, unknown>) {
    this.limitField = limitField;
    this.#defaults = defaults;
  }

  fit(body: Buffer): Buffer {
    const { limitField } = this;
    const other = limitField === "max_tokens" ? "max_completion_tokens" : "max_tokens";
    const isMisnamed = limitField && body.includes(`"${other}":`);
    if (!isMisnamed && !this.#defaults) return body;
    const fields = { ...this.#defaults, ...JSON.parse(body.toString()) };
    const renamed = isMisnamed && {
      [limitField]: fields[limitField] ?? fields[other],
      [other]: undefined,
    };
    return Buffer.from(JSON.stringify({ ...fields, ...renamed }));
  }
}
