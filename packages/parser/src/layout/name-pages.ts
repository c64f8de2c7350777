import { runsOf } from "../sequences.ts";

/** `page 3`, or `pages 1-4, 9`. */
export function namePages(subjects: { page: number }[]): string {
  const pages = subjects.map(({ page }) => page);
  const runs = runsOf(pages, (previous, page) => page === previous + 1);
  const names = runs.map((run) => (run.length > 1 ? `${run[0]}-${run.at(-1)}` : run[0]));
  return `${pages.length > 1 ? "pages" : "page"} ${names.join(", ")}`;
}
