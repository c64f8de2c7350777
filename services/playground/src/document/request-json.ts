import { formatCount } from "../format.ts";

const LONGEST_STRING = 700;
const KEPT_OPENING = 400;
const KEPT_ENDING = 120;

function shorten(_name: string, value: unknown): unknown {
  if (typeof value !== "string" || value.length <= LONGEST_STRING) return value;
  const hidden = formatCount(value.length - KEPT_OPENING - KEPT_ENDING, "character");
  return `${value.slice(0, KEPT_OPENING)} [… ${hidden} …] ${value.slice(-KEPT_ENDING)}`;
}

/** Keeps the request's shape in sight. The text itself is shown beside it. */
export const shortJsonOf = (request: object): string => JSON.stringify(request, shorten, 2);
export const jsonOf = (request: object): string => JSON.stringify(request, null, 2);
