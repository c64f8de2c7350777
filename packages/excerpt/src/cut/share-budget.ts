import {
  type Budget,
  type Claim,
  type Grant,
  joiningTokens,
  limitsOf,
  overPerFile,
  smallestGrants,
  tokensUsedBy,
} from "../budget.ts";
import { type Counting, together } from "../counting.ts";
import type { Fit } from "../excerpt.ts";
import { cutToFit } from "./cut-to-fit.ts";

/** Tidy cuts are given up until this much of the total is used. */
const LEAST_USE = 0.92;

/** A file under `max_file_tokens` alone. Nothing else in the request bears on it. */
function* capped(claim: Claim, perFile: number): Counting<Fit> {
  const { excerpt } = claim;
  const whole = yield* excerpt.wholeWithin(perFile);
  if (whole) return whole;
  const { tokens } = yield* excerpt.measureEmpty();
  if (tokens <= perFile) return (yield* cutToFit(excerpt, perFile)).full;
  throw overPerFile(claim, perFile, tokens);
}

/** Grants a file all that it would get without a total budget, if that is within `allowance`. */
function* satisfy(claim: Claim, allowance: number, perFile: number): Counting<Grant | undefined> {
  // A cut at `perFile` uses 90% of it, so one far above the allowance is not worth finding.
  const fit =
    perFile * 0.9 <= allowance
      ? yield* capped(claim, perFile)
      : yield* claim.excerpt.wholeWithin(allowance);
  return fit && fit.tokens <= allowance ? { ...claim, fit, limitedBy: "perFile" } : undefined;
}

/** Cuts each file to `share` more than it has: at line ends, as far as `mayWaste` allows. */
function* cutAll(grants: Grant[], share: number, mayWaste: number): Counting<void> {
  const choices = yield* together(
    grants.map(function* (grant) {
      const allowance = grant.fit.tokens + share;
      return { grant, allowance, ...(yield* cutToFit(grant.excerpt, allowance)) };
    }),
  );
  let wasted = choices.reduce((sum, { allowance, tidy }) => sum + allowance - tidy.tokens, 0);
  choices.sort((left, right) => left.tidy.tokens - right.tidy.tokens);
  for (const { grant, full, tidy } of choices) {
    grant.limitedBy = "total";
    grant.fit = wasted > mayWaste ? full : tidy;
    wasted -= grant.fit.tokens - tidy.tokens;
  }
}

/**
 * Raises every grant from its smallest by an equal share of what `room` leaves. A file that needs
 * less than its share stays whole, and the others share what it did not use.
 */
function* fill(grants: Grant[], room: number, perFile: number, mayWaste: number): Counting<void> {
  let open = grants;
  while (open.length > 0) {
    const share = Math.floor((room - tokensUsedBy(grants)) / open.length);
    const satisfied = yield* together(
      open.map((grant) => satisfy(grant, grant.fit.tokens + share, perFile)),
    );
    if (!satisfied.some(Boolean)) return yield* cutAll(open, share, mayWaste);
    for (const [index, grant] of open.entries()) Object.assign(grant, satisfied[index]);
    open = open.filter((_grant, index) => !satisfied[index]);
  }
}

/** Decides how much of each file is shown. The grants are in the order of the claims. */
export function* shareBudget(claims: Claim[], budget: Budget): Counting<Grant[]> {
  const { room, perFile } = limitsOf(claims, budget);

  // Most requests fit, which one round of counting shows.
  const expected = claims.map(({ excerpt }) => Math.min(perFile, excerpt.estimatedTokens));
  if (expected.reduce((sum, tokens) => sum + tokens, 0) <= room) {
    const results = yield* together(claims.map((claim) => satisfy(claim, room, perFile)));
    const grants = results.filter((grant) => grant !== undefined);
    if (grants.length === claims.length && tokensUsedBy(grants) <= room) return grants;
  }

  const grants = yield* smallestGrants(claims, budget);
  const mayWaste = (budget.total ?? Infinity) * (1 - LEAST_USE) - joiningTokens(claims);
  yield* fill(grants, room, perFile, mayWaste);
  return grants;
}
