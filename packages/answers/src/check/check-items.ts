import type { View } from "@attache/excerpt";
import type { Document, Question } from "@attache/protocol";
import { checkClaim } from "./check-claim.ts";
import type { Checked, Claim } from "./claim.ts";

export function checkItems(
  document: Document,
  question: Question,
  items: Claim[],
  shown: View = {},
): Checked[] {
  return items.map((item) => checkClaim(document, question, item, shown));
}
