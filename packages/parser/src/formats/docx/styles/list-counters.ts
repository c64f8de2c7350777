import type { XmlElement } from "../../../containers/xml/xml-element.ts";
import { meaningfulBullet } from "../../../model/symbol-fonts.ts";
import { formatOrdinal } from "../../../ooxml/format-ordinal.ts";
import { LEVEL_COUNT, type List, type ListLevel, type Numbering } from "./numbering.ts";
import type { ParagraphFormat } from "./styles.ts";

export interface ListMarker {
  depth: number;
  /** The number as Word shows it, or a bullet that says something. */
  marker: string | undefined;
}

type Counts = (number | undefined)[];

/** Counts the numbered paragraphs of one flow of text, as Word does. */
export class ListCounters {
  readonly #numbering: Numbering;
  readonly #counts = new Map<XmlElement, Counts>();
  readonly #pendingRestarts = new Map<List, Set<number>>();

  constructor(numbering: Numbering) {
    this.#numbering = numbering;
  }

  /** Counts a paragraph; undefined if it shows no marker. */
  next({ listId, listLevel, listStyle }: ParagraphFormat): ListMarker | undefined {
    const list = listId ? this.#numbering.list(listId) : undefined;
    if (!list) return undefined;
    const linked = listStyle ? list.levels.findIndex((level) => level?.style === listStyle) : -1;
    const depth = linked >= 0 ? linked : (listLevel ?? 0);
    const level = list.levels[depth];
    if (!level) return undefined;
    const marker = markerOf(level, list, this.#count(list, depth));
    return marker === "" ? undefined : { depth, marker };
  }

  #count(list: List, depth: number): Counts {
    const counts = this.#counts.get(list.definition) ?? [];
    const restarts = this.#pendingRestarts.get(list) ?? new Set(list.restarts);
    this.#counts.set(list.definition, counts);
    this.#pendingRestarts.set(list, restarts);
    for (let index = 0; index < LEVEL_COUNT; index++) {
      const { start = 1, restartedBy = index } = list.levels[index] ?? {};
      const count = counts[index];
      // A level that was jumped over counts as used once: after 1.1 comes 2.
      if (index < depth) counts[index] = count ?? start;
      else if (index === depth)
        counts[index] = restarts.delete(index) || count === undefined ? start : count + 1;
      else if (depth < restartedBy) counts[index] = undefined;
    }
    return counts;
  }
}

function markerOf(level: ListLevel, list: List, counts: Counts): string | undefined {
  const template = level.template.trim();
  if (level.format === "bullet") return template && meaningfulBullet(template);
  return template
    .replace(/%([1-9])/g, (_, digit) => {
      const { format = "none", start = 1 } = list.levels[digit - 1] ?? {};
      if (format === "bullet" || format === "none") return "";
      const shown = level.legal && format !== "decimalZero" ? "decimal" : format;
      return formatOrdinal(counts[digit - 1] ?? start, shown);
    })
    .trim();
}
