import type { Reading } from "../reading.ts";
import { pageSelector } from "../selected-pages.ts";

/** Turns the file's own scanned pages into scans, and drops the scans of pages not selected. */
export function planScans(reading: Reading, pages: string | undefined): Reading {
  const { scannedPages = [], scans: nested = [], ...rest } = reading;
  const all = [...scannedPages.map((page) => ({ page, section: page - 1 })), ...nested];
  const isSelected = pageSelector(pages);
  const scans = all.filter(({ page }) => isSelected(page));
  return {
    ...rest,
    ...(scans.length > 0 && { scans }),
    ...(scans.length < all.length && { isPartial: true }),
  };
}
