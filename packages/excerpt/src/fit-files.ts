import type { Location, Warning } from "@attache/protocol/core";
import { type Budget, type Grant, optionBehind } from "./budget.ts";
import { runCounting, type TokenCounter } from "./counting.ts";
import type { FileToPlace, Fit } from "./excerpt.ts";
import { HEADER_NOT_REPEATED } from "./pieces/pack.ts";
import { claimsOf, placeFiles } from "./place-files.ts";
import { type Placement, toPlacement } from "./placement.ts";
import { keepRelevant } from "./relevant/keep-relevant.ts";
import { type Ranker, rankHere } from "./relevant/search/rank-passages.ts";
import { splitFiles } from "./split/split-files.ts";
import { locateAll } from "./structure/locate.ts";

export interface Fitting extends Budget {
  overflow?: "cut" | "relevant" | "split" | undefined;
  /** What `relevant` ranks by. */
  query?: string | undefined;
  /** The part of `spent` that differs between questions about the same files. */
  questionTokens?: number | undefined;
}

export interface FittingTools {
  count: TokenCounter;
  /** By default, passages are ranked on the caller's thread. */
  rank?: Ranker | undefined;
}

const QUERY_UNMATCHED: Warning = {
  code: "query_unmatched",
  message:
    "No word of the question singles out a passage, so the model sees the file's outline and a spread of its text. " +
    'Name the subject in `query`, or set `overflow` to "split" to have all of it read.',
};

/** The parts of a split file are the same for each question, and are located once. */
const located = new WeakMap<Fit, Location[]>();

function keptBy({ file, fit }: Grant): Location[] {
  const kept = located.get(fit) ?? locateAll(file.document, fit.view.passages ?? []);
  located.set(fit, kept);
  return kept;
}

function placeRelevant(grant: Grant, budget: Budget, isMatched: boolean): Placement {
  if (!grant.fit.omits) return toPlacement(grant, budget);
  const share = Math.round((100 * grant.fit.tokens) / grant.excerpt.estimatedTokens);
  const amount = grant.fit.view.passages ? `about ${Math.min(99, Math.max(1, share))}%` : "none";
  const message = `To fit ${optionBehind(grant.limitedBy, budget)}, ${amount} of the file was kept. \`kept\` lists the passages.`;
  const warnings = [{ code: "truncated", message }, ...(isMatched ? [] : [QUERY_UNMATCHED])];
  return { ...toPlacement(grant, budget, warnings), kept: keptBy(grant) };
}

/**
 * Fits a request's files to its budget in the way that `overflow` names. The result has the files'
 * placements for each request to send, which is one unless they were split.
 */
export async function fitFiles(
  files: FileToPlace[],
  fitting: Fitting,
  { count, rank = rankHere }: FittingTools,
): Promise<Placement[][]> {
  const { overflow = "cut", query = "", questionTokens = 0 } = fitting;
  switch (overflow) {
    case "cut":
      return [await placeFiles(files, fitting, count)];
    case "relevant": {
      const { grants, isMatched } = await keepRelevant(claimsOf(files), fitting, query, {
        count,
        rank,
      });
      return [grants.map((grant) => placeRelevant(grant, fitting, isMatched))];
    }
    case "split": {
      const parts = await runCounting(splitFiles(claimsOf(files), fitting, questionTokens), count);
      return parts.map((grants) =>
        grants.map((grant) => ({
          ...toPlacement(grant, fitting, grant.lostHeader ? [HEADER_NOT_REPEATED] : []),
          truncated: false,
          ...(grant.fit.omits && { kept: keptBy(grant) }),
        })),
      );
    }
  }
}
