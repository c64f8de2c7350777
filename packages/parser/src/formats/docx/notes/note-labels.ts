import { formatOrdinal } from "../../../ooxml/format-ordinal.ts";

export type NoteKind = "footnote" | "endnote" | "comment";

const LABELS: Record<NoteKind, (count: number) => string> = {
  footnote: String,
  endnote: (count) => formatOrdinal(count, "lowerRoman"),
  comment: (count) => `c${count}`,
};

/** Labels notes in the order of their references: 1, 2 for footnotes; i, ii for endnotes; c1, c2. */
export class NoteLabels {
  /** By id, in order. */
  readonly labels: Map<string, string> = new Map();
  /** The ids that deleted or hidden text refers to. */
  readonly removed: Set<string> = new Set();
  readonly #kind: NoteKind;
  #count = 0;
  #customCount = 0;

  constructor(kind: NoteKind) {
    this.#kind = kind;
  }

  /** A note with a mark of its own, such as an asterisk, takes no number from the others. */
  labelOf(id: string, hasCustomMark = false): string {
    const label =
      this.labels.get(id) ??
      (hasCustomMark ? `${this.#kind}-${++this.#customCount}` : LABELS[this.#kind](++this.#count));
    this.labels.set(id, label);
    return label;
  }
}
