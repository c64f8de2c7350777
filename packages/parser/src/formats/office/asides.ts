import type { Block, Run } from "../../model/blocks.ts";
import { joinInlines, linesOf } from "../../model/inlines.ts";
import { plainText } from "../../model/plain-text.ts";

/** What stands outside a document's flow, gathered as the flow is read. */
export class Asides {
  readonly #margins = { Header: new Map<string, Block>(), Footer: new Map<string, Block>() };
  readonly #blocks: Block[] = [];
  #notes = 0;

  /** Sections repeat their headers and footers, so each text is kept once. */
  addMargin(label: "Header" | "Footer", blocks: Block[]): void {
    for (const block of blocks)
      this.#margins[label].set(linesOf([block]).map(plainText).join(), block);
  }

  /** Returns the mark that points to the note. */
  addNote(blocks: Block[]): Run {
    const label = String(++this.#notes);
    this.#blocks.push({ kind: "note", label, blocks });
    return { kind: "note", label };
  }

  addComment(blocks: Block[], author: string | undefined): void {
    this.#blocks.push({ kind: "comment", text: joinInlines(linesOf(blocks), "\n"), author });
  }

  /** The notes and comments met since the last call. */
  take(): Block[] {
    return this.#blocks.splice(0);
  }

  around(body: Block[]): Block[] {
    const margin = (label: "Header" | "Footer"): Block[] => {
      const blocks = [...this.#margins[label].values()];
      return blocks.length > 0 ? [{ kind: "aside", label, blocks }] : [];
    };
    return [...margin("Header"), ...body, ...margin("Footer"), ...this.take()];
  }
}

/** Nothing for a line of white space. */
export function paragraph(text: Run[]): Block[] {
  return text.some((run) => run.kind || /\S/.test(run.text)) ? [{ kind: "paragraph", text }] : [];
}
