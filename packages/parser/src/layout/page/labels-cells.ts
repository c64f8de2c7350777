import { type Box, boundsOf, byLeft, byTop, centreY } from "../box.ts";
import { count, runsOf } from "../sequences.ts";
import type { Line } from "../text/lines.ts";
import { endsSentence, startsInLowerCase } from "../text/text-kinds.ts";

/** In points: how far apart the left edges of one column are, and a label from being level with its cell. */
const SLACK = { column: 4, level: 2 };
/** Fewer labels, or a smaller share of them and of the cells, may line up by chance. */
const FEWEST_MATCHES = { labels: 3, share: 0.6 };

const LEVELS = [(box: Box): number => box.top, centreY, (box: Box): number => box.bottom];

function cellsOf(column: Line[]): Line[][] {
  return runsOf(
    column.toSorted(byTop),
    (above, line) =>
      line.top - above.bottom < line.style.size &&
      (startsInLowerCase(line.text) ||
        (!endsSentence(above.text) && above.text.length > line.text.length / 2)),
  );
}

/**
 * Whether the first column holds a label at the top, middle or foot of each paragraph to the right
 * of `x`. Such lines are a table's rows, and no columns of the page.
 */
export function labelsCells(lines: Line[], x: number): boolean {
  const [labels = [], ...columns] = runsOf(
    lines.toSorted(byLeft),
    (one, other) => other.left - one.left < SLACK.column,
  );
  return columns.some((column) => {
    if ((column[0] as Line).left < x) return false;
    const cells = cellsOf(column);
    const least = FEWEST_MATCHES.share * Math.max(labels.length, cells.length);
    return LEVELS.some((levelOf) => {
      const labelled = cells.filter((cell) => {
        const level = levelOf(boundsOf(cell));
        return labels.some((label) => Math.abs(levelOf(label) - level) < SLACK.level);
      });
      const wrapped = count(labelled, (cell) => cell.length > 1);
      return wrapped >= FEWEST_MATCHES.labels && labelled.length >= least;
    });
  });
}
