import type { Run, Style } from "../../model/blocks.ts";

// Unicode keeps these two for a program's own use.
const STAND_IN = /\ufdd0(\d+)\ufdd1/;
const STRAYS = /\ufdd0\d*|\ufdd1/g;

/**
 * Carries runs through anydoc, which would lose what they are. Stand-ins go into the file's text, and
 * are resolved in the text that it returns.
 */
export class StandIns {
  readonly #runs: Run[][] = [];

  for(runs: Run[]): string {
    return `\ufdd0${this.#runs.push(runs) - 1}\ufdd1`;
  }

  /** `style` is what the library found. */
  resolve(text: string, style: Style = {}): Run[] {
    return text.split(STAND_IN).flatMap((piece, index): Run[] => {
      if (index % 2 === 0) return piece ? [{ ...style, text: piece.replace(STRAYS, "") }] : [];
      return (this.#runs[Number(piece)] ?? []).map((run) => ({ ...style, ...run }));
    });
  }
}
