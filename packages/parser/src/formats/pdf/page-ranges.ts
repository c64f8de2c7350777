/** Pages of a PDF, counted from 1, both ends included. */
export interface PageRange {
  first: number;
  last: number;
}

/** Enough pages to outweigh opening the file again, and few enough to share among processes. */
export const PAGES_PER_RANGE = 25;

/** The ranges of a file. They depend on its length alone, so the text never depends on cores. */
export function pageRanges(pageCount: number): PageRange[] {
  return Array.from({ length: Math.ceil(pageCount / PAGES_PER_RANGE) }, (_, index) => ({
    first: index * PAGES_PER_RANGE + 1,
    last: Math.min(pageCount, (index + 1) * PAGES_PER_RANGE),
  }));
}

export function pagesOf({ first, last }: PageRange): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
