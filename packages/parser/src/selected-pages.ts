import { parsePageRanges } from "@attache/protocol/core";

/** Whether the `pages` selector keeps a page or slide. A malformed one is refused elsewhere. */
export function pageSelector(pages: string | undefined): (page: number) => boolean {
  const ranges = pages === undefined ? undefined : parsePageRanges(pages);
  return (page) => ranges?.some(([first, last]) => first <= page && page <= last) ?? true;
}
