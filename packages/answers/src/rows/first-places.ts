import type { Unread } from "@attache/protocol";

const MOST_PLACES = 100;

/** Every answer of a row repeats what went unread, so a long list ends in a count of the rest. */
export function firstPlaces(unread: Unread[]): Unread[] {
  const rest = unread.slice(MOST_PLACES);
  if (!rest[0]) return unread;
  const reason = `${rest.length} more places. The next: ${rest[0].reason}`;
  return [...unread.slice(0, MOST_PLACES), { location: {}, reason }];
}
