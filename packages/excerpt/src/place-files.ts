import type { Warning } from "@attache/protocol/core";
import { runCounting, type TokenCounter } from "./counting.ts";
import { type Budget, type Claim, shareBudget } from "./cut/share-budget.ts";
import { excerptOf, type FileToPlace, type Fit } from "./excerpt.ts";
import { describeOmission } from "./render/describe-omission.ts";
import type { View } from "./view.ts";

export interface Placement {
  /** What to give `renderBody`. */
  view: View;
  /** With the wrapper. Exact under a budget, else an estimate. */
  tokens: number;
  truncated: boolean;
  warnings: Warning[];
}

const TEXT_ESCAPED: Warning = {
  code: "text_escaped",
  message:
    "Text that would pass for the document wrapper or a marker has &lt; for its <, or a broken character became U+FFFD.",
};

function toPlacement({ file, excerpt }: Claim, fit: Fit, limitedBy?: string): Placement {
  const { cut, tokens, defused } = fit;
  const warnings = [...excerpt.warnings];
  if (defused) warnings.push(TEXT_ESCAPED);
  if (cut) {
    // Without the sheets' names, which are the document's text.
    const { sections, characters } = cut;
    const omission = describeOmission(excerpt.sections, { sections, characters });
    const message = `The file was cut to fit ${limitedBy}: ${omission}. Raise the budget, or choose parts with \`pages\` or \`sheets\`.`;
    warnings.push({ code: "truncated", message });
  }
  return {
    view: cut ? { ...excerpt.view, cut } : excerpt.view,
    tokens,
    truncated: cut !== undefined,
    warnings: warnings.map((warning) => ({ ...warning, param: file.param })),
  };
}

/**
 * Decides which part of each file a request shows: what its selectors choose, cut to the budget.
 * What is learnt about a Document lasts as long as that object, so it must not be changed.
 *
 * @example
 * const [placement] = await placeFiles([file], { total: 8000, spent: 120 }, countTokens);
 * const text = wrapBody(file.name, renderBody(file.document, placement.view));
 */
export async function placeFiles(
  files: FileToPlace[],
  budget: Budget,
  count: TokenCounter,
): Promise<Placement[]> {
  const claims = files.map((file) => ({ file, excerpt: excerptOf(file) }));
  if (budget.total === undefined && budget.perFile === undefined) {
    return claims.map((claim) => toPlacement(claim, claim.excerpt.estimate()));
  }
  const grants = await runCounting(shareBudget(claims, budget), count);
  return grants.map((grant) => toPlacement(grant, grant.fit, grant.limitedBy));
}
