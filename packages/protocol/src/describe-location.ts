import type { Location } from "./document.ts";

/** A location as people write it: `page 4, Terms > Notice`, or `sheet North, A2:F2`. */
export function describeLocation(location: Location): string {
  const { file, page, end_page, slide, sheet, cells, headings = [] } = location;
  return [
    file,
    page && (end_page ? `pages ${page}-${end_page}` : `page ${page}`),
    slide && `slide ${slide}`,
    sheet && `sheet ${sheet}`,
    cells,
    headings.filter((heading) => heading !== sheet).join(" > "),
  ]
    .filter(Boolean)
    .join(", ");
}
