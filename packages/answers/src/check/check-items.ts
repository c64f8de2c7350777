import { termsOf, type View } from "@attache/excerpt";
import type { Document, Question } from "@attache/protocol";
import { type Checked, type Claim, quotesOf } from "./claim.ts";
import { findQuote, type Match } from "./quotes/find-quote.ts";
import { fitOf, isShown, shownRanges } from "./quotes/fit.ts";
import { startOf } from "./quotes/match-pieces.ts";
import { fileTextOf, lineAt } from "./text/file-text.ts";
import { type Placed, weighClaim } from "./weigh-claim.ts";

const COMPARED_PLACES = 8;

/**
 * Checks each item of a list or of records. They come in the file's order, so each is looked for
 * from the place of the one before, and equal rows get successive places.
 */
export function checkItems(
  document: Document,
  given: Question,
  items: Claim[],
  shown: View = {},
): Checked[] {
  // An array's schema is checked as the type that is most like it.
  const type = given.type ?? (given.schema?.type === "object" ? "records" : "list");
  const question = { ...given, type };
  const file = fileTextOf(document);
  const ranges = shownRanges(file, shown);
  const terms = termsOf(question.question);
  const isInTable = (match: Match) => file.text[lineAt(file, startOf(match))[0]] === "|";
  /** Where each quote has been found before. Items may share a sentence, but equal items may not. */
  const taken = new Map<string, Set<number>>();
  let from = ranges[0]?.[0] ?? 0;

  return items.map((item) => {
    const placed: Placed[] = [];
    let isDoubled = type === "records";
    for (const quote of quotesOf(item)) {
      const key = JSON.stringify([quote, item.answer]);
      const used = taken.get(key) ?? new Set();
      const match = findQuote(file, quote, {
        from,
        isWanted: (each) => !used.has(startOf(each)) && isShown(ranges, each),
        // Among rows, order alone decides.
        score: (each) => (isInTable(each) || used.size > 0 ? Infinity : fitOf(file, each, terms)),
        compared: type === "records" ? 1 : COMPARED_PLACES,
        isOneOfMany: true,
      });
      isDoubled &&= !!match && used.has(startOf(match));
      if (match) taken.set(key, used.add(startOf(match)));
      placed.push({ quote, match });
    }
    const starts = placed.flatMap(({ match }) => (match ? startOf(match) : []));
    // One of the quotes may be a header that all items share.
    const first = starts.find((start) => start >= from) ?? starts[0];
    // The next row of a table comes after this one. The next name may be in the same sentence.
    if (first !== undefined) from = type === "records" ? first + 1 : first;
    const checked = weighClaim(file, question, item, placed, ranges);
    const message = "This item is given more often than its quote stands in the file.";
    if (first !== undefined && isDoubled) checked.doubts.push({ code: "quote_not_found", message });
    return checked;
  });
}
