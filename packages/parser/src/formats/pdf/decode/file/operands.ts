import type { Value } from "./objects.ts";

/** No operator takes as many. An inline image's entries come nearest. */
export const MOST_OPERANDS = 64;

/** What stands before an operator. One list serves all of a page's operators, which are many. */
export class Operands {
  length = 0;
  /** Each has a place in both lists: as 0 if it is no number, and as undefined if it is one. */
  readonly numbers: Float64Array = new Float64Array(MOST_OPERANDS + 1);
  readonly values: Value[] = Array.from({ length: MOST_OPERANDS + 1 });

  number(at: number, missing = 0): number {
    return at < this.length ? (this.numbers[at] as number) : missing;
  }

  value(at: number): Value {
    return at < this.length ? this.values[at] : undefined;
  }
}
