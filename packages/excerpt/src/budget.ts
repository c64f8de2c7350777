import { AttacheError } from "@attache/protocol/core";
import { type Counting, together } from "./counting.ts";
import type { Excerpt, FileToPlace, Fit } from "./excerpt.ts";
import type { PictureRules, Priced } from "./pictures/gallery.ts";
import { tokensOf } from "./pieces/piece.ts";

export interface Budget {
  /** `max_input_tokens`. */
  total?: number | undefined;
  /** Set where `total` is what the model's window leaves. */
  setBy?: "context_window" | undefined;
  /** The tokens of everything in the request but these files. */
  spent: number;
  /** `max_file_tokens`. */
  perFile?: number | undefined;
  /** Without them no picture is attached. */
  pictures?: PictureRules | undefined;
}

export interface Claim {
  file: FileToPlace;
  excerpt: Excerpt;
}

/** A file's part of the budget. */
export interface Grant extends Claim {
  fit: Fit;
  attached?: Priced[];
  /** The limit that left something out, if any did. */
  limitedBy: "total" | "perFile";
}

export const figure = (tokens: number): string => tokens.toLocaleString("en-US");

export function tokensUsedBy(grants: Grant[]): number {
  return grants.reduce((sum, { fit, attached = [] }) => sum + fit.tokens + tokensOf(attached), 0);
}

export function optionBehind(limit: Grant["limitedBy"], { setBy }: Budget): string {
  return limit === "perFile" ? "max_file_tokens" : (setBy ?? "max_input_tokens");
}

/** The lower of the two limits. */
export function tighterLimit({
  total = Infinity,
  perFile = Infinity,
  spent,
}: Budget): Grant["limitedBy"] {
  return perFile <= total - spent ? "perFile" : "total";
}

function overTotal(problem: string, budget: Budget): AttacheError {
  const option = optionBehind("total", budget);
  const limit = `${option} ${budget.setBy ? "leaves" : "is"} ${figure(budget.total ?? 0)}`;
  const message = `${problem}, but ${limit}. Only file text is cut: raise the budget, or shorten the conversation.`;
  return new AttacheError("over_budget", message, { param: `options.${option}` });
}

export function overPerFile({ file }: Claim, perFile: number, needed: number): AttacheError {
  const message = `max_file_tokens is ${figure(perFile)}, but it takes ${figure(needed)} tokens just to say that this file was left out. Raise it.`;
  return new AttacheError("over_budget", message, { param: file.param });
}

/** A target that takes one string puts blank lines around a file, which cost a token at most. */
export function joiningTokens(claims: Claim[]): number {
  const wrapped = claims.filter(({ file }) => file.name !== undefined).length;
  return wrapped > 0 ? wrapped + 1 : 0;
}

/** The tokens for all the files, and for each. Throws if the rest of the request is too long. */
export function limitsOf(claims: Claim[], budget: Budget): { room: number; perFile: number } {
  const { total = Infinity, perFile = Infinity, spent } = budget;
  if (spent > total) {
    throw overTotal(`The request takes ${figure(spent)} tokens without its files' text`, budget);
  }
  return { room: total - spent - joiningTokens(claims), perFile };
}

/** The least that each file can take: the note that it is left out, or all of it if that is less. */
export function* smallestGrants(claims: Claim[], budget: Budget): Counting<Grant[]> {
  const { room, perFile } = limitsOf(claims, budget);
  const grants = yield* together(
    claims.map(function* (claim): Counting<Grant> {
      const empty = yield* claim.excerpt.measureEmpty();
      const fit = (yield* claim.excerpt.wholeWithin(empty.tokens)) ?? empty;
      if (fit.tokens > perFile) throw overPerFile(claim, perFile, fit.tokens);
      return { ...claim, fit, limitedBy: tighterLimit(budget) };
    }),
  );
  if (tokensUsedBy(grants) <= room) return grants;
  const needed = figure((budget.total ?? 0) - room + tokensUsedBy(grants));
  throw overTotal(`The request takes ${needed} tokens even with its files left out`, budget);
}
