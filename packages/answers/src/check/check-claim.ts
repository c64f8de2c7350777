import type { View } from "@attache/excerpt";
import type { Document, Doubt, Evidence, Question } from "@attache/protocol";
import type { Checked, Claim } from "./claim.ts";
import { findQuote } from "./find-quote.ts";

export function checkClaim(
  document: Document,
  _question: Question,
  { quotes, answer }: Claim,
  shown: View = {},
): Checked {
  const evidence = quotes.map((quote): Evidence => {
    const place = findQuote(document, shown, quote);
    return place ? { quote, text: quote, ...place } : { quote, text: null, location: null };
  });
  evidence.sort((left, right) => Number(!left.location) - Number(!right.location));
  const doubts: Doubt[] = [];
  if (quotes.length === 0) doubts.push({ code: "no_quote", message: "No quote was given." });
  if (evidence.some(({ location }) => !location))
    doubts.push({ code: "quote_not_found", message: "A quote is not in the file." });
  return { answer, evidence, doubts };
}
