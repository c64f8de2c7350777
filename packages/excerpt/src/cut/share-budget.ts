import { AttacheError } from "@attache/protocol/core";
import { type Counting, together } from "../counting.ts";
import type { Excerpt, FileToPlace, Fit } from "../excerpt.ts";
import { cutToFit } from "./cut-to-fit.ts";

export interface Budget {
  /** `max_input_tokens`. */
  total?: number | undefined;
  /** The tokens of everything in the request but these files. */
  spent: number;
  /** `max_file_tokens`. */
  perFile?: number | undefined;
}

export interface Claim {
  file: FileToPlace;
  excerpt: Excerpt;
}

/** A file's part of the budget. */
export interface Grant extends Claim {
  fit: Fit;
  /** The option that caused the cut, if there is one. */
  limitedBy: "max_input_tokens" | "max_file_tokens";
}

/** Tidy cuts are given up until this much of the total is used. */
const LEAST_USE = 0.92;

const figure = (tokens: number): string => tokens.toLocaleString("en-US");
const tokensOf = (grants: Grant[]): number => grants.reduce((sum, { fit }) => sum + fit.tokens, 0);

function overTotal(problem: string, total: number): AttacheError {
  const message = `${problem}, but max_input_tokens is ${figure(total)}. Only file text is cut: raise the budget, or shorten the conversation.`;
  return new AttacheError("over_budget", message, { param: "options.max_input_tokens" });
}

/** The least that a file can take: the note that it is left out, or all of it if that is less. */
function* smallest({ excerpt }: Claim): Counting<Fit> {
  const empty = yield* excerpt.measureEmpty();
  return (yield* excerpt.wholeWithin(empty.tokens)) ?? empty;
}

/** A file under `max_file_tokens` alone. Nothing else in the request bears on it. */
function* capped({ file, excerpt }: Claim, perFile: number): Counting<Fit> {
  const whole = yield* excerpt.wholeWithin(perFile);
  if (whole) return whole;
  const { tokens } = yield* excerpt.measureEmpty();
  if (tokens <= perFile) return (yield* cutToFit(excerpt, perFile)).full;
  const message = `max_file_tokens is ${figure(perFile)}, but it takes ${figure(tokens)} tokens just to say that this file was left out. Raise it.`;
  throw new AttacheError("over_budget", message, { param: file.param });
}

/** Grants a file all that it would get without a total budget, if that is within `allowance`. */
function* satisfy(claim: Claim, allowance: number, perFile: number): Counting<Grant | undefined> {
  // A cut at `perFile` uses 90% of it, so one far above the allowance is not worth finding.
  const fit =
    perFile * 0.9 <= allowance
      ? yield* capped(claim, perFile)
      : yield* claim.excerpt.wholeWithin(allowance);
  return fit && fit.tokens <= allowance
    ? { ...claim, fit, limitedBy: "max_file_tokens" }
    : undefined;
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
    const share = Math.floor((room - tokensOf(grants)) / open.length);
    const satisfied = yield* together(
      open.map((grant) => satisfy(grant, grant.fit.tokens + share, perFile)),
    );
    if (!satisfied.some(Boolean)) return yield* cutAll(open, share, mayWaste);
    for (const [index, grant] of open.entries()) Object.assign(grant, satisfied[index]);
    open = open.filter((_grant, index) => !satisfied[index]);
  }
}

/** A target that takes one string puts blank lines around a file, which cost a token at most. */
function joiningTokens(claims: Claim[]): number {
  const wrapped = claims.filter(({ file }) => file.name !== undefined).length;
  return wrapped > 0 ? wrapped + 1 : 0;
}

/** Decides how much of each file is shown. The grants are in the order of the claims. */
export function* shareBudget(claims: Claim[], budget: Budget): Counting<Grant[]> {
  const { total = Infinity, perFile = Infinity, spent } = budget;
  if (spent > total) {
    throw overTotal(`The request takes ${figure(spent)} tokens without its files' text`, total);
  }
  const room = total - spent - joiningTokens(claims);

  // Most requests fit, which one round of counting shows.
  const expected = claims.map(({ excerpt }) => Math.min(perFile, excerpt.estimatedTokens));
  if (expected.reduce((sum, tokens) => sum + tokens, 0) <= room) {
    const results = yield* together(claims.map((claim) => satisfy(claim, room, perFile)));
    const grants = results.filter((grant) => grant !== undefined);
    if (grants.length === claims.length && tokensOf(grants) <= room) return grants;
  }

  const grants = yield* together(
    claims.map(function* (claim): Counting<Grant> {
      return { ...claim, fit: yield* smallest(claim), limitedBy: "max_input_tokens" };
    }),
  );
  if (tokensOf(grants) > room) {
    const needed = figure(total - room + tokensOf(grants));
    throw overTotal(`The request takes ${needed} tokens even with its files left out`, total);
  }
  yield* fill(grants, room, perFile, total * (1 - LEAST_USE) - joiningTokens(claims));
  return grants;
}
