import { flatten, gather, runsOf } from "../sequences.ts";
import type { Line } from "../text/lines.ts";

interface Stretch {
  left: number;
  right: number;
  /** How many rows have text here. */
  depth: number;
}

function coverage(lines: Line[]): Stretch[] {
  const steps = gather(lines, (line) => [
    { x: line.left, change: 1 },
    { x: line.right, change: -1 },
  ]).sort((one, other) => one.x - other.x);
  let depth = 0;
  return steps.slice(0, -1).map((step, index) => {
    depth += step.change;
    return { left: step.x, right: steps[index + 1]?.x ?? step.x, depth };
  });
}

/**
 * Where columns part: the valleys in the depth of text across the rows. A few lines may bridge a
 * valley, since headers span columns.
 */
export function findColumnEdges(rows: Line[][]): number[] {
  const stretches = coverage(flatten(rows)).filter((stretch) => stretch.right > stretch.left);
  const edges: number[] = [];
  let peak = 0;
  let valley: Stretch | undefined;
  const isDeep = (low: number, high: number): boolean =>
    low === 0 || (low <= high * 0.4 && high - low >= 2);
  for (const stretch of runsOf(stretches, (one, other) => one.depth === other.depth).map(widened)) {
    if (
      valley &&
      stretch.depth > valley.depth &&
      isDeep(valley.depth, Math.min(peak, stretch.depth))
    ) {
      edges.push((valley.left + valley.right) / 2);
      valley = undefined;
      peak = 0;
    }
    if (stretch.depth >= peak) {
      peak = stretch.depth;
      valley = undefined;
    } else if (!valley || stretch.depth <= valley.depth) valley = stretch;
  }
  return edges;
}

function widened(run: Stretch[]): Stretch {
  return { ...(run[0] as Stretch), right: (run.at(-1) as Stretch).right };
}

/** The index of the column, or of the row, that holds `position`. */
export function slotOf(position: number, edges: readonly number[]): number {
  const slot = edges.findIndex((edge) => edge > position);
  return slot < 0 ? edges.length : slot;
}
