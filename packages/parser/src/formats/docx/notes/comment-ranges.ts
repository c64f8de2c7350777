const LONGEST_QUOTE = 60;

/** Collects the start of the text that each comment is about. */
export class CommentRanges {
  readonly #texts = new Map<string, string>();
  readonly #open = new Set<string>();

  get isOpen(): boolean {
    return this.#open.size > 0;
  }

  begin(id: string): void {
    this.#open.add(id);
  }

  end(id: string): void {
    this.#open.delete(id);
  }

  add(text: string): void {
    if (!this.isOpen) return;
    for (const id of this.#open) {
      const longer = (this.#texts.get(id) ?? "") + text.slice(0, LONGEST_QUOTE + 1);
      this.#texts.set(id, longer);
      if (longer.length > LONGEST_QUOTE) this.#open.delete(id);
    }
  }

  /** A comment on a whole paragraph, or on a long start of it, is placed by its mark alone. */
  forgetIfRepeats(id: string, paragraph: string): void {
    const text = this.#texts.get(id)?.trim() ?? "";
    if (text === paragraph || (text.length >= LONGEST_QUOTE && paragraph.startsWith(text)))
      this.#texts.delete(id);
  }

  /** In quotation marks, and cut between words if it is long. */
  quote(id: string): string | undefined {
    const text = this.#texts.get(id) ?? "";
    const start = text.slice(0, LONGEST_QUOTE).replace(/\s\S*$|[\ud800-\udbff]$/, "");
    const quoted = (text.length > LONGEST_QUOTE ? `${start}…` : text).trim();
    return quoted ? `"${quoted}"` : undefined;
  }
}
