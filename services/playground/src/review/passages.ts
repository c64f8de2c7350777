import type { Answer, Evidence } from "@attache/client";
import type { Finding } from "@attache/protocol";

/** Answers that an earlier release stored have one quote, and no `evidence`. */
export function evidenceOf({ evidence, quote, location, spans }: Finding): Evidence[] {
  return evidence ?? (quote ? [{ quote, text: location && quote, location, spans }] : []);
}

/** What to show of the file when an answer is opened. */
export function firstPassageOf(answer: Answer): Evidence | undefined {
  const all = [answer, ...(answer.candidates ?? [])].flatMap(evidenceOf);
  const isFound = ({ location }: Evidence) => location !== null;
  return evidenceOf(answer).find(isFound) ?? answer.suggested ?? all.find(isFound);
}

export function isSamePassage(first: Evidence, second: Evidence | undefined): boolean {
  const keyOf = ({ spans, item }: Evidence) => JSON.stringify([spans, item]);
  return second !== undefined && keyOf(first) === keyOf(second);
}
