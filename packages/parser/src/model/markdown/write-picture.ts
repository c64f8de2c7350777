import { randomBytes } from "node:crypto";
import type { IndexedBlock } from "@attache/protocol/core";
import type { Picture } from "../blocks.ts";
import { type Edit, spliceSection } from "../splice-section.ts";
import { singleLine } from "./escape.ts";
import type { Ledger } from "./ledger.ts";
import type { WrittenBlocks } from "./write-blocks.ts";

const OPENING = "<!-- picture";
/** White space, and the invisible characters that a model would read past. */
const GAP = String.raw`[\s\u0085\u00ad\u200b-\u200f\u2060-\u2064]*`;
const FORGED = `<(?=${GAP}!${GAP}--+${GAP}picture${GAP}(?::|--))`;

/** Where a picture's mark stands in a section's Markdown. */
export interface WrittenMark {
  picture: Picture;
  start: number;
  end: number;
  /** The block that holds it, or that it is. */
  block: IndexedBlock;
}

/**
 * The marks of one file. Until its section is settled, a mark opens with a secret, so that it can
 * be found wherever it ends up, and told from a file's own text.
 */
export class PictureMarks {
  isDecoration: (picture: Picture) => boolean = () => false;
  readonly #secret = `<!-- ${randomBytes(8).toString("hex")}`;
  readonly #pattern = new RegExp(`${this.#secret}(\\d+)(?=[: ])|${FORGED}`, "gi");
  readonly #pictures: Picture[] = [];

  write(picture: Picture): string {
    if (this.isDecoration(picture)) return "";
    const text = singleLine(picture.alternativeText ?? "").replace(/-{2,}/g, "-");
    return `${this.#secret}${this.#pictures.push(picture) - 1}${text && `: ${text}`} -->`;
  }

  /** Gives marks their final form, and `&lt;` to text that would pass for one. */
  settle(draft: WrittenBlocks): { written: WrittenBlocks; marks: WrittenMark[] } {
    const edits: Edit[] = [];
    const starts: [picture: Picture, start: number][] = [];
    let shift = 0;
    for (const { 0: found, 1: number, index } of draft.markdown.matchAll(this.#pattern)) {
      const picture = this.#pictures[Number(number)];
      const markdown = picture ? OPENING : "&lt;";
      edits.push({ start: index, end: index + found.length, markdown });
      if (picture) starts.push([picture, index + shift]);
      shift += markdown.length - found.length;
    }
    const written = edits.length > 0 ? spliceSection(draft, edits) : draft;
    let at = 0;
    const marks = starts.map(([picture, start]) => {
      while ((written.blocks[at] as IndexedBlock).end <= start) at++;
      const end = written.markdown.indexOf("-->", start) + "-->".length;
      return { picture, start, end, block: written.blocks[at] as IndexedBlock };
    });
    return { written, marks };
  }
}

/** The mark of a picture's place, which its alternative text cannot close. */
export function writePicture(picture: Picture, ledger: Ledger): string {
  return ledger.pictures.write(picture);
}

/** Whether there is more in a text than marks that say nothing. */
export function holdsWords(markdown: string): boolean {
  return /\S/.test(markdown.replaceAll(`${OPENING} -->`, ""));
}
