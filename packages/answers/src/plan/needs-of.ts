import type { ErrorInfo } from "@attache/protocol";
import { intersect, type Range, subtract, union } from "../rows/ranges.ts";
import type { Result } from "./row-memory.ts";

/** How a call must differ from the last one, which failed. */
export interface Retry {
  mostQuestions?: number;
  textTokens?: number;
  /** Follows the document, to have a faulty reply mended. */
  repair?: string;
}

export interface Needs {
  /** Text that is still to be read for the question. */
  open: { ranges: Range[]; retry: Retry }[];
  /** Text for which every retry has been tried. */
  failed: { ranges: Range[]; error: ErrorInfo }[];
}

export type Fault = Extract<Result, { error: unknown }>;

/** Thirds, and not halves, since each round through a provider's batch may take a day. */
export const SHRINK = 3;
/** No reply is this many times as long as the text that it lists. */
const MOST_GROWTH = 12;
/** A part's markers, with its files' names, may take half of this. */
const LEAST_PART_TOKENS = 160;

/** Fewer questions first, then less text for a long list, and then one repair. */
export function retryAfter(fault: Fault): Retry | undefined {
  const { questions, textTokens, outputLimit, repair } = fault.asked;
  if ("isFinal" in fault) return undefined;
  const smaller = Math.max(Math.ceil(textTokens / SHRINK), LEAST_PART_TOKENS);
  const canShrink = textTokens > Math.max(outputLimit / MOST_GROWTH, LEAST_PART_TOKENS);
  if (questions.length > 1) return { mostQuestions: Math.ceil(questions.length / SHRINK) };
  if (fault.overflowed && canShrink) return { mostQuestions: 1, textTokens: smaller };
  return fault.repair && !repair ? { mostQuestions: 1, repair: fault.repair } : undefined;
}

/** What is left to do for a question. Where calls have failed, the latest says how to go on. */
export function needsOf(results: Result[], whole: Range[]): Needs {
  const needs: Needs = { open: [], failed: [] };
  const read = results.flatMap((each) => ("claims" in each ? each.covers : []));
  let left = subtract(whole, union(read));
  for (const result of results.toReversed()) {
    const ranges = "error" in result ? intersect(left, result.covers) : [];
    if (!("error" in result) || ranges.length === 0) continue;
    const retry = retryAfter(result);
    if (retry) needs.open.push({ ranges, retry });
    else needs.failed.push({ ranges, error: result.error });
    left = subtract(left, ranges);
  }
  if (left.length > 0) needs.open.push({ ranges: left, retry: {} });
  needs.failed.sort((one, other) => Number(one.ranges[0]?.[0]) - Number(other.ranges[0]?.[0]));
  return needs;
}
