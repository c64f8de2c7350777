import { type Counting, together } from "../counting.ts";
import type { Excerpt, Fit } from "../excerpt.ts";
import { cutAt, endsBefore } from "./cut-points.ts";

export interface CutChoice {
  /** The best cut that uses at least 90% of the allowance. */
  full: Fit;
  /** The same, or a shorter one if that avoids stopping within a line. */
  tidy: Fit;
}

const CLOSE_ENOUGH = 0.98;
const FULL_SHARE = 0.92;
const TIDY_SHARE = 0.7;
/** Names can cost 100 tokens, which a smaller allowance spends better on text. */
const LEAST_TO_NAME = 1000;
const MOST_REMEMBERED = 256;

const remembered = new WeakMap<Excerpt, Map<number, CutChoice>>();

/**
 * Rounds down by under 1.6%. Questions of slightly different lengths then get the same text, which
 * keeps the provider's prompt cache warm and is searched for only once.
 */
function roundAllowance(allowance: number): number {
  const step = 2 ** Math.max(0, Math.floor(Math.log2(allowance)) - 6);
  return allowance - (allowance % step);
}

/** Interpolates between a cut that fits and one that does not, until one nearly fills `ceiling`. */
function* longestFit(excerpt: Excerpt, empty: Fit, ceiling: number): Counting<Fit> {
  const aim = (ceiling * (1 + CLOSE_ENOUGH)) / 2;
  const hasNames = excerpt.sections.some(({ kind, file }) => kind === "sheet" || file);
  const naming = hasNames && ceiling >= LEAST_TO_NAME && ({ namesSheets: true } as const);
  let best = empty;
  let low = 0;
  let high = excerpt.length;
  let highTokens: number | undefined;
  for (let round = 0; high - low > 1 && best.tokens < ceiling * CLOSE_ENOUGH; round++) {
    const lacking = aim - best.tokens;
    let step: number;
    if (highTokens === undefined) step = lacking * excerpt.charactersPerToken * 1.5 ** round;
    // Interpolation crawls where the density of the text jumps, so later rounds also halve.
    else if (round > 3 && round % 2 === 0) step = (high - low) / 2;
    else step = ((high - low) * lacking) / (highTokens - best.tokens);

    const position = Math.min(high - 1, low + Math.max(1, Math.round(step)));
    const fit = yield* excerpt.measureCut({ ...cutAt(excerpt.sections, position), ...naming });
    if (fit.tokens <= ceiling) [low, best] = [position, fit];
    else [high, highTokens] = [position, fit.tokens];
  }
  return best;
}

function* chooseCut(excerpt: Excerpt, ceiling: number): Counting<CutChoice> {
  const longest = yield* longestFit(excerpt, yield* excerpt.measureEmpty(), ceiling);
  if (!longest.view.cut) return { full: longest, tidy: longest };
  const { section, block, line, word } = endsBefore(excerpt.sections, longest.view.cut);
  const fits = yield* together([section, block, line, word].map((end) => excerpt.measureCut(end)));
  const uses = (share: number) => (fit: Fit) =>
    fit.tokens <= ceiling && fit.tokens >= ceiling * share;
  const full = fits.find(uses(FULL_SHARE)) ?? longest;
  const atLineEnds = fits.slice(0, -1);
  const tidy = atLineEnds.find(uses(FULL_SHARE)) ?? atLineEnds.findLast(uses(TIDY_SHARE)) ?? full;
  return { full, tidy };
}

/** Where to cut an excerpt that exceeds `allowance`, which must cover its `measureEmpty`. */
export function* cutToFit(excerpt: Excerpt, allowance: number): Counting<CutChoice> {
  const ceiling = roundAllowance(allowance);
  const choices = remembered.get(excerpt) ?? new Map<number, CutChoice>();
  remembered.set(excerpt, choices);
  if (choices.size > MOST_REMEMBERED) choices.clear();
  const choice = choices.get(ceiling) ?? (yield* chooseCut(excerpt, ceiling));
  choices.set(ceiling, choice);
  return choice;
}
