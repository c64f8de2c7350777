import type { Block, Run, TextRun } from "../../model/blocks.ts";
import type { Gap } from "./css/box.ts";

const WHITE_SPACE = /[ \t\r\n\f\u00a0]+/g;
const OPENS = /[\s([\p{Sc}]/u;
const CLOSES = /^(?:[\s;:!?)\]%]|[.,](?!\d))/;
const LETTER = /\p{L}/u;
/** More line breaks in a row than these only make room. */
const MOST_BREAKS = 2;

/** Collects runs into lines and lines into blocks, collapsing white space as a browser does. */
export class BlockFlow {
  readonly blocks: Block[] = [];
  /** Makes the open line's block, where that is no paragraph. It serves one line. */
  nextLine: ((text: Run[]) => Block) | undefined;
  quoteDepth = 0;
  readonly #keepsSpaces: boolean;
  #runs: Run[] = [];
  /** The last character that is seen in the open line. */
  #last = "";
  /** What is owed before the next text, and dropped if none comes. */
  #gap: Gap;
  #space: TextRun | undefined;
  #breaks = 0;

  constructor(keepsSpaces = false) {
    this.#keepsSpaces = keepsSpaces;
  }

  addText(written: string, marks: Omit<TextRun, "text">): void {
    const text = this.#keepsSpaces ? written : written.replace(WHITE_SPACE, " ");
    const words = this.#keepsSpaces ? text : text.replace(/^ | $/g, "");
    // A space between hidden words still parts those around them, as white spaces do in a mail.
    const space = { ...marks, text: " ", hidden: false };
    if (words !== text && text.startsWith(" ")) this.#space ??= space;
    if (words !== "") this.addRun({ ...marks, text: words });
    if (words !== text && text.endsWith(" ")) this.#space ??= space;
  }

  addRun(run: Run): void {
    if (!run.hidden) {
      const text = run.kind ? "\ufffc" : run.text;
      if (this.#last !== "") this.#settle(text);
      this.#gap = this.#space = undefined;
      this.#breaks = 0;
      this.#last = text.slice(-1);
    }
    this.#runs.push(run);
  }

  addGap(gap: Gap): void {
    if (gap && this.#gap !== "space") this.#gap = gap;
  }

  addBreak(): void {
    this.#breaks++;
  }

  /** Sets the pronunciation of the text that came last. */
  addRuby(ruby: string): void {
    const last = this.#runs.at(-1);
    if (last && !last.kind) last.ruby = ruby;
  }

  endLine(): void {
    const text = this.#runs;
    const make = this.#last === "" ? undefined : this.nextLine;
    if (make) this.nextLine = undefined;
    this.#runs = [];
    this.#last = "";
    if (text.length > 0) this.#push(make?.(text) ?? { kind: "paragraph", text });
  }

  addBlock(block: Block): void {
    this.endLine();
    // The number of a list item that opens with a table, say, stands on a line of its own.
    if (this.nextLine) this.#push(this.nextLine([]));
    this.nextLine = undefined;
    this.#push(block);
  }

  #push(block: Block): void {
    if (this.quoteDepth > 0) block.quoteDepth = this.quoteDepth;
    this.blocks.push(block);
  }

  #settle(next: string): void {
    if (this.#breaks > 0) {
      const count = this.#keepsSpaces ? this.#breaks : Math.min(this.#breaks, MOST_BREAKS);
      this.#runs.push({ text: "\n".repeat(count) });
    } else if (this.#space) this.#runs.push(this.#space);
    else if (this.#gap && !OPENS.test(this.#last) && !CLOSES.test(next)) {
      const isInWord =
        this.#gap === "edge" && LETTER.test(this.#last) && LETTER.test(next.charAt(0));
      if (!isInWord) this.#runs.push({ text: " " });
    }
  }
}
