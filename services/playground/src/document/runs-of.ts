import type { ShownSection } from "./split-sections.ts";

export interface Run {
  /** Such as `Page 3` or `Pages 5–9`. */
  title: string;
  /** The index of its first section. */
  at: number;
}

const NUMBERED = /^((?:.* · )?(?:Page|Slide)) (\d+)$/;

/** Joins the pages or slides that follow each other. */
export function runsOf(places: [at: number, section: Pick<ShownSection, "title">][]): Run[] {
  const runs: (Run & { noun?: string; first: number; last: number })[] = [];
  for (const [at, { title }] of places) {
    const [, noun, digits] = NUMBERED.exec(title) ?? [];
    const [number, run] = [Number(digits), runs.at(-1)];
    if (run && run.noun === noun && run.last === number - 1) {
      Object.assign(run, { last: number, title: `${noun}s ${run.first}–${number}` });
    } else {
      runs.push({ title, at, noun, first: number, last: number });
    }
  }
  return runs.map(({ title, at }) => ({ title, at }));
}
