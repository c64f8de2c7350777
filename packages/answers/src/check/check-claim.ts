import { termsOf, type View } from "@attache/excerpt";
import type { Document, Question } from "@attache/protocol";
import { type Checked, type Claim, quotesOf } from "./claim.ts";
import { findQuote } from "./quotes/find-quote.ts";
import { fitOf, isShown, shownRanges } from "./quotes/fit.ts";
import { withSuggestion } from "./suggest.ts";
import { fileTextOf } from "./text/file-text.ts";
import { type Placed, weighClaim } from "./weigh-claim.ts";

const COMPARED_PLACES = 40;

/** Holds a model's answer against the file. `shown` is what the model saw, where its quotes are looked for first. */
export function checkClaim(
  document: Document,
  question: Question,
  claim: Claim,
  shown: View = {},
): Checked {
  const file = fileTextOf(document);
  const ranges = shownRanges(file, shown);
  const placed: Placed[] = [];
  for (const quote of quotesOf(claim)) {
    const beside = placed.flatMap(({ match = [] }) => match);
    const match = findQuote(file, quote, {
      from: ranges[0]?.[0] ?? 0,
      isWanted: (each) => isShown(ranges, each),
      score: (each) => fitOf(file, each, termsOf(question.question), beside),
      compared: COMPARED_PLACES,
    });
    placed.push({ quote, match });
  }
  return withSuggestion(file, question, weighClaim(file, question, claim, placed, ranges), ranges);
}
