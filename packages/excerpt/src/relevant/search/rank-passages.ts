import type { Document } from "@attache/protocol/core";
import type { Shown } from "../../pieces/view-of.ts";
import { isSelected, type View } from "../../view.ts";
import { sampleTokens, spreadOrder } from "../overview.ts";
import { findFocus } from "./find-focus.ts";
import { Question } from "./question.ts";
import { scorePassages } from "./score-passages.ts";
import { buildSearchIndex, type Passage, type SearchIndex } from "./search-index.ts";

/** Passages are offered up to this many times a file's tokens, since some will not fit. */
const SURPLUS = 2;
/** However small the budget, a file offers this many. */
const LEAST_OFFERED = 8;
/** A file's best passage comes before any second best, if it scores this share of the best of all. */
const RIVAL_SHARE = 0.5;

export interface RankedFile<Source> extends Pick<View, "selected"> {
  source: Source;
  /** The most that could be shown of it. */
  tokens: number;
}

export interface Candidate extends Shown {
  /** Its file's index among those that were ranked. */
  file: number;
  /** The offset to keep if only a part fits. */
  focus: number;
}

/** The best passages first. For a question that matches nothing: an even spread of each file. */
export interface Ranking {
  isMatched: boolean;
  candidates: Candidate[];
}

/** It may work on another thread, and keeps a Document's index as long as that object lives. */
export type Ranker = (files: RankedFile<Document>[], query: string) => Promise<Ranking>;

function bestFirst(scores: Float64Array): number[] {
  const positions = [...scores.keys()];
  const scored = positions.filter((at) => scores[at]);
  scored.sort((left, right) => (scores[right] ?? 0) - (scores[left] ?? 0));
  return scored.concat(positions.filter((at) => !scores[at]));
}

function offered(order: number[], passages: Passage[], tokens: number, longest: number): number[] {
  let left = tokens * SURPLUS;
  const end = order.findIndex((at, place) => {
    left -= Math.min(longest, passages[at]?.tokens ?? 0);
    return left < 0 && place >= LEAST_OFFERED;
  });
  return end < 0 ? order : order.slice(0, end);
}

export function rankPassages(files: RankedFile<SearchIndex>[], query: string): Ranking {
  const question = new Question(query);
  const searched = files.map((file) => ({
    index: file.source,
    passages: file.source.passages.filter(({ section }) => isSelected(file, section)),
    tokens: file.tokens,
  }));
  const { scores, wordWeights, isMatched } = scorePassages(searched, question);
  const ranked = searched.flatMap(({ index, passages, tokens }, file) => {
    const own = scores[file] as Float64Array;
    const order = isMatched ? bestFirst(own) : spreadOrder(passages.length);
    const longest = isMatched ? tokens : sampleTokens(0);
    return offered(order, passages, tokens, longest).map((at, place) => {
      const passage = passages[at] as Passage;
      const { section, start, end, header } = passage;
      const focus = isMatched ? findFocus(index, passage, question, wordWeights) : start;
      const candidate = { file, section, start, end, header, focus, tokens: passage.tokens };
      return { candidate, place, score: isMatched ? (own[at] ?? 0) : 0 };
    });
  });
  const best = ranked.reduce((most, { score }) => Math.max(most, score), 0);
  const leads = ({ place, score }: (typeof ranked)[number]) =>
    Number(place === 0 && score >= best * RIVAL_SHARE);
  ranked.sort(
    (left, right) =>
      leads(right) - leads(left) || right.score - left.score || left.place - right.place,
  );
  return { isMatched, candidates: ranked.map(({ candidate }) => candidate) };
}

const indexes = new WeakMap<Document, SearchIndex>();

function indexOf(document: Document): SearchIndex {
  const building = buildSearchIndex(document);
  while (!indexes.has(document)) {
    const step = building.next();
    if (step.done) indexes.set(document, step.value);
  }
  return indexes.get(document) as SearchIndex;
}

/** Ranks on the caller's own thread. */
export const rankHere: Ranker = async (files, query) =>
  rankPassages(
    files.map((file) => ({ ...file, source: indexOf(file.source) })),
    query,
  );
