import type { View } from "@attache/excerpt";
import type { Answer, Document, ErrorInfo, Finding, Usage } from "@attache/protocol";
import { findQuote } from "../check/find-quote.ts";
import { NO_USAGE } from "../cost/usage.ts";
import type { Claim } from "../reply/read-claim.ts";

/** What the model made of one call's text: a claim or an error. */
export interface Reading {
  view: View;
  /** Whether text was left out that no other reading shows. */
  isPartial: boolean;
  claim?: Claim;
  error?: ErrorInfo;
  /** Where the parts were sent by an earlier command: the text of this one. */
  document?: Document;
}

/** An answer, less what names its file and question. */
export type Verdict = Omit<Answer, "custom_id" | "file" | "question">;

const NOTHING = { answer: null, quote: null, location: null };

export function failure(error: ErrorInfo, usage: Usage = NO_USAGE): Verdict {
  return { status: "failed", ...NOTHING, usage, error };
}

/** Answers that differ only in case, spacing, a closing stop or the order of fields are one. */
function essenceOf(answer: unknown): string {
  return JSON.stringify(answer, (_key, value) => {
    if (typeof value === "string" || typeof value === "number") {
      return String(value)
        .toLowerCase()
        .replace(/\s+/g, " ")
        .trim()
        .replace(/[.。]$/, "");
    }
    const isRecord = typeof value === "object" && value && !Array.isArray(value);
    if (!isRecord) return value;
    return Object.fromEntries(
      Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)),
    );
  });
}

/** One for each distinct answer. Those whose quote was found come first. */
function findingsOf(whole: Document, readings: Reading[]): Finding[] {
  const all = readings.flatMap(({ claim, view, document = whole }): Finding[] => {
    if (!claim || claim.answer === null) return [];
    const { answer, quote } = claim;
    const place = quote === null ? undefined : findQuote(document, view, quote);
    return [{ answer, quote, location: null, ...place }];
  });
  if (all.length < 2) return all;
  const distinct = new Map<string, Finding>();
  for (const finding of all.sort(
    (left, right) => Number(!left.location) - Number(!right.location),
  )) {
    const essence = essenceOf(finding.answer);
    if (!distinct.has(essence)) distinct.set(essence, finding);
  }
  return [...distinct.values()];
}

export function conclude(document: Document, readings: Reading[], usage: Usage): Verdict {
  const findings = findingsOf(document, readings);
  const errors = readings.flatMap(({ error }) => error ?? []);
  const [first, second] = findings;
  if (!first) {
    if (errors[0]) return failure(errors[0], usage);
    const isPartial = readings.some((reading) => reading.isPartial);
    return { status: isPartial ? "not_found_in_excerpt" : "not_found", ...NOTHING, usage };
  }
  const verdict: Verdict = second
    ? {
        status: "conflict",
        ...NOTHING,
        answer: findings.map(({ answer }) => answer),
        candidates: findings,
        usage,
      }
    : { status: first.location ? "verified" : "unverified", ...first, usage };
  if (errors[0]) {
    const message = `${errors.length} of the file's ${readings.length} parts went unread, and may answer otherwise. ${errors[0].message}`;
    verdict.warnings = [{ code: "parts_failed", message }];
  }
  return verdict;
}
