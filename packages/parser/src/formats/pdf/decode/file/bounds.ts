/** Forms that draw each other can make a small file endless. Real pages stay far below these. */
export const BOUNDS = {
  bytes: { most: 256 * 1024 * 1024, name: "256 MB of unpacked content" },
  forms: { most: 1_000_000, name: "1,000,000 uses of forms" },
  parts: { most: 2_000_000, name: "2,000,000 characters, shapes and images" },
  states: { most: 10_000, name: "10,000 levels of saved states and marked content" },
  depth: { most: 256, name: "256 levels of nested forms or values" },
};

export type Bound = keyof typeof BOUNDS;

export class PastBound extends RangeError {
  readonly bound: Bound;

  constructor(bound: Bound) {
    super(`It is past the limit of ${BOUNDS[bound].name}.`);
    this.bound = bound;
  }
}

export function checkBound(bound: Bound, amount: number): void {
  if (amount > BOUNDS[bound].most) throw new PastBound(bound);
}
