import {
  type Budget,
  type Claim,
  type Grant,
  limitsOf,
  tighterLimit,
  tokensUsedBy,
} from "./budget.ts";
import { type Counting, together } from "./counting.ts";
import type { Fit } from "./excerpt.ts";
import { Gallery, price } from "./pictures/gallery.ts";

/** Text that is estimated at this many times its limit is not counted to see if it fits. */
const SURELY_TOO_LONG = 2;

function* wholeWithin({ excerpt }: Claim, limit: number): Counting<Fit | undefined> {
  if (limit === Infinity) return excerpt.estimate();
  return excerpt.estimatedTokens > limit * SURELY_TOO_LONG
    ? undefined
    : yield* excerpt.wholeWithin(limit);
}

/** Every file whole, with all the pictures that the target would take, if all that fits. */
export function* wholeGrants(claims: Claim[], budget: Budget): Counting<Grant[] | undefined> {
  const { room, perFile } = limitsOf(claims, budget);
  const estimate = claims.reduce((sum, { excerpt }) => sum + excerpt.estimatedTokens, 0);
  if (estimate > room * SURELY_TOO_LONG) return undefined;
  const fits = yield* together(claims.map((claim) => wholeWithin(claim, Math.min(room, perFile))));
  const gallery = new Gallery(budget.pictures);
  const grants: Grant[] = [];
  for (const [index, claim] of claims.entries()) {
    const fit = fits[index];
    if (!fit) return undefined;
    const attached = price(claim, fit.pictures, budget.pictures);
    const grant = { ...claim, fit, attached, limitedBy: tighterLimit(budget) };
    if (!gallery.takeAll(attached) || tokensUsedBy([grant]) > perFile) return undefined;
    grants.push(grant);
  }
  return tokensUsedBy(grants) <= room ? grants : undefined;
}

/** Raises `some` of the grants to their whole text, smallest first, while that adds at most `tokens`. */
export function* keepSmallWhole(
  some: Grant[],
  all: Grant[],
  budget: Budget,
  tokens: number,
): Counting<void> {
  const { room, perFile } = limitsOf(all, budget);
  let left = Math.min(tokens, room - tokensUsedBy(all));
  const bySize = some.toSorted((a, b) => a.excerpt.estimatedTokens - b.excerpt.estimatedTokens);
  for (const grant of bySize) {
    const whole = yield* wholeWithin(grant, Math.min(perFile, left + grant.fit.tokens));
    if (!whole) continue;
    left -= whole.tokens - grant.fit.tokens;
    grant.fit = whole;
  }
}
