import { type Ranker, rankHere } from "@attache/excerpt";
import { isNew } from "../maps.ts";

/** Ranks for each question apart, and lets them take turns, so that none crowds the others out. */
export function rankForEach(queries: string[], rank: Ranker = rankHere): Ranker {
  return async (files) => {
    const rankings = await Promise.all(queries.map((query) => rank(files, query)));
    const matched = rankings.filter(({ isMatched }) => isMatched);
    const turns = (matched.length > 0 ? matched : rankings.slice(0, 1))
      .flatMap(({ candidates }) => candidates.map((candidate, turn) => ({ candidate, turn })))
      .sort((left, right) => left.turn - right.turn);
    const seen = new Set<string>();
    const candidates = turns.flatMap(({ candidate }) => {
      const place = `${candidate.file} ${candidate.section} ${candidate.start}`;
      return isNew(seen, place) ? candidate : [];
    });
    return { isMatched: matched.length > 0, candidates };
  };
}
