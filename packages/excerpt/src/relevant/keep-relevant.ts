import { type Budget, type Claim, type Grant, limitsOf, smallestGrants } from "../budget.ts";
import { type Counting, runCounting, type TokenCounter } from "../counting.ts";
import { keepSmallWhole, wholeGrants } from "../keep-whole.ts";
import { picturesWithin } from "../pictures/gallery.ts";
import { spanOf } from "../pieces/piece.ts";
import { outlineWithin, sampleTokens } from "./overview.ts";
import type { Candidate, Ranker } from "./search/rank-passages.ts";
import { type Room, Selection, type Source } from "./selection.ts";

/** Small files, such as instructions, stay whole while together they take this share of the room. */
const SMALL_FILES_SHARE = 0.1;
/** Text that takes less than this share is not left out to make room for pictures. */
const ALL_TEXT_SHARE = 0.25;
/** A picture holds words that no search sees, so its passage counts as this many times higher in rank. */
const PICTURE_LIFT = 5;
/** A small window shows parts of the two best passages rather than all of one. */
const PASSAGE_SHARE = 0.6;
const MOST_ROUNDS = 4;
/** A round that adds less than this share of the room is the last. */
const LAST_ROUND_SHARE = 0.03;

function* sourcesOf(claims: Claim[], budget: Budget): Counting<Source[]> {
  const { room } = limitsOf(claims, budget);
  const grants = yield* smallestGrants(claims, budget);
  const text = claims.reduce((sum, { excerpt }) => sum + excerpt.estimatedTokens, 0);
  const share = text <= room * ALL_TEXT_SHARE ? 1 : SMALL_FILES_SHARE;
  yield* keepSmallWhole(grants, grants, budget, room * share);
  return grants.map((grant) => ({ ...grant, isWhole: !grant.fit.omits }));
}

function outlines(sources: Source[], tokens: number): Candidate[] {
  return sources.flatMap(({ excerpt, isWhole }, file) =>
    isWhole
      ? []
      : outlineWithin(excerpt.document, excerpt.view, tokens).map((heading) => ({
          ...heading,
          file,
          focus: heading.start,
        })),
  );
}

/** The best passage stays first. */
function withPicturesEarlier(candidates: Candidate[], sources: Source[], budget: Budget) {
  const places = candidates.map((candidate, at) => {
    const source = sources[candidate.file] as Source;
    const hasPicture = picturesWithin(source, spanOf(candidate), budget.pictures).length > 0;
    return { candidate, place: at && (at + 1) / (hasPicture ? PICTURE_LIFT : 1) };
  });
  return places.sort((left, right) => left.place - right.place).map(({ candidate }) => candidate);
}

function* choose(sources: Source[], candidates: Candidate[], room: Room): Counting<void> {
  const selection = new Selection(sources, room);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const taken = selection.take(candidates);
    yield* selection.settle();
    if (taken < Math.min(room.total, room.perFile) * LAST_ROUND_SHARE) return;
  }
}

/** Shares the budget among the passages of all the files, by how well they match the question. */
export async function keepRelevant(
  claims: Claim[],
  budget: Budget,
  query: string,
  { count, rank }: { count: TokenCounter; rank: Ranker },
): Promise<{ grants: Grant[]; isMatched: boolean }> {
  const whole = await runCounting(wholeGrants(claims, budget), count);
  if (whole) return { grants: whole, isMatched: true };

  const sources = await runCounting(sourcesOf(claims, budget), count);
  const { room: total, perFile } = limitsOf(claims, budget);
  const tokens = Math.min(total, perFile);
  const { isMatched, candidates } = await rank(
    sources.map(({ excerpt }) => ({
      source: excerpt.document,
      selected: excerpt.view.selected,
      tokens,
    })),
    query,
  );
  const each = Math.min(perFile, total / (sources.filter(({ isWhole }) => !isWhole).length || 1));
  const perPassage = isMatched ? tokens * PASSAGE_SHARE : sampleTokens(each);
  const ranked = budget.pictures ? withPicturesEarlier(candidates, sources, budget) : candidates;
  const offered = isMatched ? ranked : [...outlines(sources, each), ...ranked];
  const room = { total, perFile, perPassage, pictures: budget.pictures };
  await runCounting(choose(sources, offered, room), count);
  return { grants: sources, isMatched };
}
