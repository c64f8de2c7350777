const SPACES: Record<string, string> = { "text:s": " ", "text:tab": " ", "text:line-break": "\n" };

/** Gathers the paragraphs and the author of one ODS shape or comment. */
export class OdsText {
  text = "";
  author = "";
  /** How many of its elements are open, itself included. */
  depth = 1;
  #paragraphDepth = 0;
  #isInAuthor = false;

  open(name: string): void {
    this.depth++;
    this.#isInAuthor = name === "dc:creator";
    if (name === "text:p") this.#paragraphDepth++;
    this.text += SPACES[name] ?? "";
  }

  add(text: string): void {
    if (this.#isInAuthor) this.author += text;
    else if (this.#paragraphDepth > 0) this.text += text;
  }

  close(name: string): void {
    this.depth--;
    this.#isInAuthor = false;
    if (name !== "text:p") return;
    this.#paragraphDepth--;
    this.text += "\n";
  }
}
