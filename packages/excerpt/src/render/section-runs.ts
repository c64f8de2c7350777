import type { Document, Section } from "@attache/protocol/core";
import { countBefore } from "../structure/count-before.ts";
import { selectedIndexes, selectedSections, type View } from "../view.ts";

/** Neighbouring pages or slides of one file, or one other section. */
export interface SectionRun extends Pick<Section, "kind" | "file" | "name"> {
  /** Its first section's number, and its position in the list that the runs were made from. */
  number: number;
  position: number;
  count: number;
}

export function runsOf(sections: Section[]): SectionRun[] {
  const runs: SectionRun[] = [];
  for (const [position, { kind, file, name, number = 0 }] of sections.entries()) {
    const last = runs.at(-1);
    const goesOn = last?.kind === kind && last.file === file && last.number + last.count === number;
    if (goesOn && kind !== "sheet") last.count++;
    else runs.push({ kind, file, name, number, position, count: 1 });
  }
  return runs;
}

/** A Document's selected sections, such that naming a stretch of them does not visit each. */
class SelectedRuns {
  readonly #indexes: number[];
  readonly #runs: SectionRun[];
  /** The positions of the sections that have text. */
  readonly #filled: number[];

  constructor(document: Document, view: View) {
    const sections = selectedSections(document, view);
    this.#indexes = selectedIndexes(document, view);
    this.#runs = runsOf(sections);
    this.#filled = sections.flatMap(({ markdown }, at) => (/\S/.test(markdown) ? at : []));
  }

  /** Those strictly between two indexes of the Document, unless all of them are blank. */
  between(after: number, before: number): SectionRun[] {
    const start = countBefore(this.#indexes, (index) => index <= after);
    const end = countBefore(this.#indexes, (index) => index < before);
    if ((this.#filled[countBefore(this.#filled, (at) => at < start)] ?? end) >= end) return [];
    const touched = this.#runs.slice(
      countBefore(this.#runs, ({ position, count }) => position + count <= start),
      countBefore(this.#runs, ({ position }) => position < end),
    );
    return touched.map((run) => {
      const position = Math.max(run.position, start);
      const count = Math.min(run.position + run.count, end) - position;
      if (count === run.count) return run;
      return { ...run, position, count, number: run.number + position - run.position };
    });
  }
}

const latest = new WeakMap<Section[], { selection: string; runs: SelectedRuns }>();

/** The same for every part of a split, which would otherwise cost pages times parts. */
export function selectedRuns(document: Document, view: View): Pick<SelectedRuns, "between"> {
  const selection = String(view.selected);
  const known = latest.get(document.sections);
  const runs = known?.selection === selection ? known.runs : new SelectedRuns(document, view);
  latest.set(document.sections, { selection, runs });
  return runs;
}
