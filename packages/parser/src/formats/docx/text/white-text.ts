import type { Run } from "../../../model/blocks.ts";
import type { Tally } from "../../../model/tally.ts";

/** About a page. Separates a shape that may lie behind a paragraph from one that is elsewhere. */
const PARAGRAPHS_IN_REACH = 30;

/**
 * White text with no shading of its own. Whether it is seen is known only at the end, since a
 * shape that is anchored later, or in a header, may lie behind it.
 */
export class WhiteText {
  /** Counts the paragraphs that have been read. */
  paragraph = 0;
  isPageColored = false;
  /** Whether a header or footer holds art that reaches behind the body. */
  hasPageArt = false;
  readonly #runs: { run: Run; paragraph: number; isInBox: boolean }[] = [];
  readonly #paragraphsWithArt = new Set<number>();

  add(run: Run, isInBox: boolean): void {
    this.#runs.push({ run, paragraph: this.paragraph, isInBox });
  }

  /** A picture or filled shape that text can lie on is anchored here. */
  addArt(): void {
    this.#paragraphsWithArt.add(this.paragraph);
  }

  hide(tally: Tally): void {
    if (this.isPageColored) return;
    for (const { run, paragraph, isInBox } of this.#runs) {
      // A text box can be moved onto anything, such as a picture or a shaded cell.
      if (!isInBox && !this.hasPageArt && !this.#isNearArt(paragraph)) run.hidden = true;
      else tally.warn("hidden_text_kept");
    }
  }

  #isNearArt(paragraph: number): boolean {
    for (let step = -PARAGRAPHS_IN_REACH; step <= PARAGRAPHS_IN_REACH; step++)
      if (this.#paragraphsWithArt.has(paragraph + step)) return true;
    return false;
  }
}
