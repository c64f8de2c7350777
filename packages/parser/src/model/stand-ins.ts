import type { Run, Style } from "./blocks.ts";

// Unicode keeps these three for a program's own use.
const START = "\ufdd0";
const MIDDLE = "\ufdd1";
export const STAND_IN_END = "\ufdd2";
const STAND_IN = /\ufdd0(\d+)\ufdd1([^\ufdd0\ufdd2]*)\ufdd2/;
const STRAYS = /\ufdd0\d*|[\ufdd1\ufdd2]/g;

/**
 * Carries runs through a library that would lose what they are. A reader puts stand-ins into the
 * file's text, and resolves them in the text that the library returns.
 */
export class StandIns {
  readonly #makers: ((text: string) => Run[])[] = [];

  /** What goes before a text that the library is to decode. `STAND_IN_END` goes after it. */
  open(make: (text: string) => Run[]): string {
    return `${START}${this.#makers.push(make) - 1}${MIDDLE}`;
  }

  for(runs: Run[]): string {
    return this.open(() => runs) + STAND_IN_END;
  }

  /** `style` is what the library found. */
  resolve(text: string, style: Style = {}): Run[] {
    const pieces = text.split(STAND_IN);
    return pieces.flatMap((piece, index): Run[] => {
      if (index % 3 === 0) return piece ? [{ ...style, text: piece.replace(STRAYS, "") }] : [];
      const runs = index % 3 === 1 && this.#makers[Number(piece)]?.(pieces[index + 1] ?? "");
      return (runs || []).map((run) => ({ ...style, ...run }));
    });
  }
}

/** Whether a text stops within a stand-in, as it does where a library splits one. */
export function endsInStandIn(text: string): boolean {
  return text.lastIndexOf(START) > text.lastIndexOf(STAND_IN_END);
}
