import type { Doubt, Evidence } from "@attache/protocol";

/** What a model says in answer to one question, or about one item of a list. */
export interface Claim {
  quotes: string[];
  /** Of the question's type. Null where there are only quotes, or a formula gives it. */
  answer: unknown;
  formula?: string;
}

/** A claim held against its file. With no doubts, it is `verified`. */
export interface Checked {
  answer: unknown;
  formula?: string;
  /** One for each different quote. Those that were found come first. */
  evidence: Evidence[];
  doubts: Doubt[];
  suggested?: Evidence;
}

/** Without blanks and repeats. */
export function quotesOf({ quotes }: Claim): string[] {
  return [...new Set(quotes)].filter((quote) => quote.trim() !== "");
}
