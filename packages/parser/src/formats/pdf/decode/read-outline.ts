import { cleanText } from "./clean-text.ts";
import {
  asDictionary,
  Dictionary,
  PdfString,
  resolved,
  treeEntries,
  type Value,
} from "./file/objects.ts";
import type { PdfFile } from "./file/open-file.ts";

export interface OutlineEntry {
  title: string;
  level: number;
  page: number;
}

/** The file's bookmarks that lead to one of its pages, in their order. */
export function readOutline({ catalog, pages }: PdfFile): OutlineEntry[] {
  const first = catalog.dictionary("Outlines")?.dictionary("First");
  if (!first) return [];
  const numbers = new Map(pages.map((page, index) => [page, index + 1]));
  const named = treeEntries(catalog.dictionary("Names")?.dictionary("Dests"), "Names");

  function pageOf(destination: Value): number | undefined {
    let place = destination;
    if (place instanceof PdfString) place = resolved(named.get(place.bytes));
    else if (typeof place === "string") place = catalog.dictionary("Dests")?.get(place);
    if (place instanceof Dictionary) place = place.get("D");
    const page = Array.isArray(place) ? asDictionary(place[0]) : undefined;
    return page && numbers.get(page);
  }

  const entries: OutlineEntry[] = [];
  const seen = new Set<Dictionary>();
  const pending: [item: Dictionary | undefined, level: number][] = [[first, 1]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [item, level] = next;
    if (!item || seen.has(item)) continue;
    seen.add(item);
    const page = pageOf(item.get("Dest") ?? item.dictionary("A")?.get("D"));
    if (page) entries.push({ title: cleanText(item.string("Title")?.text), level, page });
    pending.push([item.dictionary("Next"), level], [item.dictionary("First"), level + 1]);
  }
  return entries;
}
