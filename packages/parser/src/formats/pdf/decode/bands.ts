import type { Box } from "../../../layout/box.ts";

const BANDS = 128;
const NOTHING: never[] = [];

/** The boxes that may reach a height, in the order in which they were given. */
export type Bands<T> = (y: number) => readonly T[];

/** Sorts boxes into level bands, so that a crowded page does not cost the square of its parts. */
export function toBands<T extends Box>(
  boxes: readonly T[],
  pageHeight: number,
  reach = 0,
): Bands<T> {
  const bandAt = (y: number): number =>
    Math.max(0, Math.min(BANDS, Math.floor((y / pageHeight) * BANDS)));
  let bands: T[][] | undefined;
  return (y) => {
    if (boxes.length === 0) return NOTHING;
    if (!bands) {
      bands = [];
      for (let band = 0; band <= BANDS; band++) bands.push([]);
      for (const box of boxes) {
        const last = bandAt(box.bottom + reach);
        for (let band = bandAt(box.top - reach); band <= last; band++) bands[band]?.push(box);
      }
    }
    return bands[bandAt(y)] ?? NOTHING;
  };
}
