import { locate } from "@attache/excerpt";
import type { Location, Unread } from "@attache/protocol";
import { firstPlaces } from "../rows/first-places.ts";
import type { Range } from "../rows/ranges.ts";
import type { RowText } from "../rows/row-text.ts";

/** Where ranges of a row lie, with each run of pages as one place. */
export function unreadText(text: RowText, ranges: Range[], reason: string): Unread[] {
  const places: Location[] = [];
  for (const [section, start, end] of text.spansOf(ranges)) {
    if (!text.document.sections[section]?.markdown.slice(start, end).trim()) continue;
    const { boxes: _boxes, headings, ...place } = locate(text.document, section, start, end);
    const last = places.at(-1);
    const lastPage = last?.end_page ?? last?.page;
    const endPage = place.end_page ?? place.page;
    if (last && lastPage && place.page && last.file === place.file && place.page <= lastPage + 1) {
      if (endPage !== last.page) last.end_page = endPage;
    } else {
      places.push(place.page ? place : { ...place, ...(headings && { headings }) });
    }
  }
  return firstPlaces(places.map((location) => ({ location, reason })));
}
