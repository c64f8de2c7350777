/** Markdown blocks in order. List items that follow each other get no blank line between them. */
export class Flow {
  readonly #parts: string[] = [];
  #afterItem = false;

  add(block: string): void {
    this.#push(block, false);
  }

  addItem(item: string): void {
    this.#push(item, true);
  }

  toString(): string {
    return this.#parts.join("");
  }

  #push(markdown: string, isItem: boolean): void {
    if (markdown === "") return;
    if (this.#parts.length > 0) this.#parts.push(isItem && this.#afterItem ? "\n" : "\n\n");
    this.#parts.push(markdown);
    this.#afterItem = isItem;
  }
}
