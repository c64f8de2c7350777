import {
  type Budget,
  type Claim,
  type Grant,
  limitsOf,
  smallestGrants,
  tokensUsedBy,
} from "../budget.ts";
import { type Counting, together } from "../counting.ts";
import { keepSmallWhole, wholeGrants } from "../keep-whole.ts";
import { Gallery } from "../pictures/gallery.ts";
import { splitFile } from "./split-file.ts";

/** Small files, such as instructions, are in every part while together they take this share of it. */
const SMALL_FILES_SHARE = 0.25;
/** Every question is given this share of the room, up to the most, so that all get the same parts. */
const QUESTION = { share: 0.2, mostTokens: 1024 };

export interface SplitGrant extends Grant {
  lostHeader?: boolean;
}

interface Part {
  grants: SplitGrant[];
  gallery: Gallery;
}

/** The budget as if the question took its allowance, or as many of them as it needs. */
function withAllowance(budget: Budget, questionTokens: number, least: number): Budget {
  if (budget.total === undefined || questionTokens === 0) return budget;
  const others = budget.spent - questionTokens;
  const free = budget.total - others - least;
  const allowance = Math.max(1, Math.min(QUESTION.mostTokens, Math.floor(free * QUESTION.share)));
  const kept = allowance * Math.max(1, Math.ceil(questionTokens / allowance));
  return kept + allowance > free ? budget : { ...budget, spent: others + kept };
}

/** The grants of each request that it takes to show all of the files. */
export function* splitFiles(
  claims: Claim[],
  given: Budget,
  questionTokens: number,
): Counting<SplitGrant[][]> {
  const isAllWanted = claims.every(({ file }) => !file.within);
  const whole = isAllWanted && (yield* wholeGrants(claims, given));
  if (whole) return [whole];

  const base = yield* smallestGrants(claims, given);
  const least = tokensUsedBy(base) + claims.length + 1;
  const budget = withAllowance(given, questionTokens, least);
  const { room, perFile } = limitsOf(claims, budget);
  const hasPictures = ({ file }: Claim) => budget.pictures && file.document.pictures;
  const plain = base.filter((grant) => !hasPictures(grant) && !grant.file.within);
  yield* keepSmallWhole(plain, base, budget, (room - tokensUsedBy(base)) * SMALL_FILES_SHARE);

  const spare = room - tokensUsedBy(base);
  const splits = yield* together(
    base.map(function* (grant) {
      if (!grant.fit.omits) return undefined;
      const limit = Math.min(perFile, spare + grant.fit.tokens, Number.MAX_SAFE_INTEGER);
      return yield* splitFile(grant, budget, limit);
    }),
  );

  const newPart = (): Part => ({ grants: [...base], gallery: new Gallery(budget.pictures) });
  const parts = [newPart()];
  for (const [index, grant] of base.entries()) {
    const { portions = [], lostHeader } = splits[index] ?? {};
    let next = 0;
    // Each portion joins the first part with room for it, after that of the portion before.
    for (const { fit, attached, tokens } of portions) {
      const holds = ({ grants, gallery }: Part) =>
        tokensUsedBy(grants) - grant.fit.tokens + tokens <= room && gallery.takeAll(attached);
      let part: Part;
      do part = parts[next++] ??= newPart();
      while (!holds(part));
      part.grants[index] = { ...grant, fit, attached, lostHeader };
    }
  }
  return parts.map(({ grants }) => grants);
}
