import type { Doubt, Question } from "@attache/protocol";
import type { Checked, Claim } from "./claim.ts";
import type { Match } from "./quotes/find-quote.ts";
import { doubtAbout, doubtAboutMissing } from "./quotes/quote-doubts.ts";
import { struckWordsOf, telling, type Use } from "./quotes/worth.ts";
import type { FileText, Range } from "./text/file-text.ts";
import { passageOf } from "./text/passage.ts";
import { holdClaim } from "./values/hold-claim.ts";
import type { Source } from "./values/quoted-values.ts";
import { Support } from "./values/support.ts";

/** A quote, and its place if it has one. */
export interface Placed {
  quote: string;
  match?: Match;
}

function useOf({ type }: Question): Use {
  if (type === "list" || type === "records") return "item";
  return type === "yes_no" || type === "choice" ? "judgement" : "value";
}

/** Struck words do no harm where the live ones beside them give every value. */
function struckAmong(found: Source[], { sources, checked, doubts }: Support): Source[] {
  const lacksValue = doubts.some(({ code }) => code.endsWith("_not_in_quote"));
  return found.filter((source) => {
    const struck = struckWordsOf(source);
    const isUnsupported = checked === 0 || !sources.includes(source);
    return struck && (lacksValue || (struck === "leans" && isUnsupported));
  });
}

/** A scrap does no harm beside quotes that bear the answer out without it. */
function scrapsAmong(found: Source[], support: Support, question: Question, claim: Claim) {
  const hasNoValue = support.checked === 0 && useOf(question) === "value";
  const enough = hasNoValue ? telling(found, "judgement") : support.sources;
  const scraps = found.filter((source) => !enough.includes(source));
  if (scraps.length === 0 || enough.length === 0) return scraps;
  const withScraps = new Support(support.file, found);
  holdClaim(withScraps, question, claim);
  return withScraps.doubts.length < support.doubts.length ? scraps : [];
}

/** The evidence for a claim whose quotes have been looked for, and what is doubtful about it. */
export function weighClaim(
  file: FileText,
  question: Question,
  claim: Claim,
  placed: Placed[],
  shown: Range[],
): Checked {
  const found = placed.flatMap(({ quote, match }): Source[] =>
    match ? [{ file, quote, ranges: match, passage: passageOf(file, match) }] : [],
  );
  const missing = placed.filter(({ match }) => !match).map(({ quote }) => quote);
  const support = new Support(file, telling(found, useOf(question)));
  // With no quote to hold them against, an answer's values need not be read.
  const isMoot = found.length === 0 && !claim.formula;
  const held = isMoot ? { answer: claim.answer } : holdClaim(support, question, claim);
  const doubts: Doubt[] = missing.map((quote) => doubtAboutMissing(file, quote, shown));
  if (held.answer !== null) {
    if (placed.length === 0) doubts.push({ code: "no_quote", message: "No quote was given." });
    const struck = struckAmong(found, support);
    const scraps = scrapsAmong(found, support, question, claim).filter(
      (each) => !struck.includes(each),
    );
    doubts.push(
      ...struck.map(({ quote }) => doubtAbout(quote, "quote_struck")),
      ...scraps.map(({ quote }) => doubtAbout(quote, "quote_too_short")),
    );
    // Where a quote has failed, its values are bound to be missing too.
    doubts.push(
      ...support.doubts.filter(
        ({ code }) => doubts.length === 0 || !code.endsWith("_not_in_quote"),
      ),
    );
  }
  const sources = [...new Set([...support.sources, ...found])];
  const lost = missing.map((quote) => ({ quote, text: null, location: null }));
  return {
    ...held,
    evidence: [...sources.map((each) => support.evidenceOf(each)), ...lost],
    doubts,
  };
}
