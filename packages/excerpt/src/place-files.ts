import type { Warning } from "@attache/protocol/core";
import { type Budget, type Claim, type Grant, optionBehind } from "./budget.ts";
import { runCounting, type TokenCounter } from "./counting.ts";
import { shareBudget } from "./cut/share-budget.ts";
import { excerptOf, type FileToPlace } from "./excerpt.ts";
import { attachInOrder } from "./pictures/attach-in-order.ts";
import { type Placement, toPlacement } from "./placement.ts";
import { describeOmission } from "./render/describe-omission.ts";

export function claimsOf(files: FileToPlace[]): Claim[] {
  return files.map((file) => ({ file, excerpt: excerptOf(file) }));
}

function cutWarnings({ excerpt, fit, limitedBy }: Grant, budget: Budget): Warning[] {
  if (!fit.view.cut) return [];
  // Without the names of sheets and files, which are the document's text.
  const { sections, characters } = fit.view.cut;
  const omission = describeOmission(excerpt.sections, { sections, characters });
  const message = `The file was cut to fit ${optionBehind(limitedBy, budget)}: ${omission}. Set \`overflow\` to "relevant" to keep the passages that match the question, or to "split" to keep everything in several requests.`;
  return [{ code: "truncated", message }];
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
  const claims = claimsOf(files);
  const grants: Grant[] =
    budget.total === undefined && budget.perFile === undefined
      ? claims.map((claim) => ({ ...claim, fit: claim.excerpt.estimate(), limitedBy: "total" }))
      : await runCounting(shareBudget(claims, budget), count);
  await runCounting(attachInOrder(grants, budget), count);
  return grants.map((grant) => toPlacement(grant, budget, cutWarnings(grant, budget)));
}
