import { AttacheError } from "@attache/protocol/core";
import { type Budget, figure, type Grant, optionBehind } from "../budget.ts";
import type { Counting } from "../counting.ts";
import type { Excerpt, Fit } from "../excerpt.ts";
import { Gallery, type Priced, price } from "../pictures/gallery.ts";
import { type Packing, pack } from "../pieces/pack.ts";
import { type Piece, piecesWithin, tokensOf } from "../pieces/piece.ts";
import { viewOf } from "../pieces/view-of.ts";
import { passagesOf } from "../view.ts";
import { leadIn } from "./lead-in.ts";

/** Beyond this, the budget is too small for the file to be worth sending. */
const MOST_PARTS = 10_000;
const OVERLAP_SHARE = 0.15;
const MOST_REMEMBERED = 16;
/** What a picture must leave of a part, for its mark, the markers and the notes. */
const BESIDE_PICTURE = 100;

/** As much of one file as goes into one request. */
export interface Portion {
  fit: Fit;
  attached: Priced[];
  /** With the pictures. */
  tokens: number;
}

export interface SplitFile {
  portions: Portion[];
  lostHeader: boolean;
}

const remembered = new WeakMap<Excerpt, Map<string, SplitFile>>();

function tooSmall({ limitedBy }: Grant, budget: Budget, limit: number, problem: string) {
  const option = optionBehind(limitedBy, budget);
  const message = `${option} leaves ${figure(limit)} tokens for each part of this file, ${problem}. Raise it.`;
  return new AttacheError("over_budget", message, { param: `options.${option}` });
}

function* measure(grant: Grant, budget: Budget, limit: number, pieces: Piece[]): Counting<Portion> {
  const { excerpt, file } = grant;
  const overlap = Math.min(file.overlap ?? 0, limit * OVERLAP_SHARE);
  const shown = [...leadIn(excerpt.document, pieces[0] as Piece, overlap), ...pieces];
  const fit = yield* excerpt.measure(viewOf(excerpt.document, excerpt.view, shown, limit));
  const largest = limit - grant.fit.tokens - BESIDE_PICTURE;
  const wanted = price(grant, fit.pictures, budget.pictures).filter(
    (picture) => picture.tokens <= largest && new Gallery(budget.pictures).takeAll([picture]),
  );
  // One piece cannot pass a picture on to the next part.
  const attached = new Gallery(budget.pictures).take(
    wanted,
    pieces.length > 1 ? Infinity : limit - fit.tokens,
  );
  const isCrowded = pieces.length > 1 && attached.length < wanted.length;
  return { fit, attached, tokens: isCrowded ? Infinity : fit.tokens + tokensOf(attached) };
}

/** All of a file in portions of at most `limit` tokens. `grant` is its smallest. */
export function* splitFile(grant: Grant, budget: Budget, limit: number): Counting<SplitFile> {
  const { excerpt, file } = grant;
  const { document } = excerpt;
  const key = JSON.stringify([
    limit,
    budget.pictures,
    file.picturesRefused,
    file.within,
    file.overlap,
  ]);
  const known = remembered.get(excerpt) ?? new Map<string, SplitFile>();
  remembered.set(excerpt, known);
  const found = known.get(key);
  if (found) return found;

  if (excerpt.estimatedTokens > (limit - grant.fit.tokens + 1) * MOST_PARTS) {
    throw tooSmall(grant, budget, limit, `which would make over ${figure(MOST_PARTS)} parts`);
  }
  const packing: Packing<Portion> = {
    document,
    limit,
    measure: (pieces) => measure(grant, budget, limit, pieces),
    tooSmall: () => tooSmall(grant, budget, limit, "too few for any text beside its markers"),
  };
  const spans = file.within ?? passagesOf(document, excerpt.view);
  const pieces = spans.flatMap((span) => piecesWithin(document, span));
  const split = { portions: yield* pack(packing, pieces), lostHeader: packing.lostHeader === true };
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, split);
  return split;
}
