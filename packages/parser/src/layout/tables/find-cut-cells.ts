import { type Box, boundsOf } from "../box.ts";
import { count, flatten, gather } from "../sequences.ts";
import { leavesRoom } from "../text/group-paragraphs.ts";
import type { Line } from "../text/lines.ts";
import { endsSentence, startsInLowerCase } from "../text/text-kinds.ts";
import { ruleBetween } from "./group-header.ts";
import { GAP, LEAST_PADDING } from "./group-records.ts";

/** One column's cells, a cell for each row. */
export type Column = Line[][];

/** Fewer words on a line are a name or a term, which may well begin in lower case. */
const FEWEST_WORDS = 4;

const gapBetween = (upper: Line, lower: Line): number =>
  (lower.top - upper.bottom) / lower.style.size;

/** Each cell with the one below it, where no rule parts them. */
function neighboursIn(column: Column, rules: Box[]): [Line[], Line[]][] {
  const cells = column.filter((cell) => cell.length > 0);
  return gather(cells, (lower, at): [Line[], Line[]][] => {
    const upper = cells[at - 1];
    const isOpen = upper && ruleBetween(upper.at(-1) as Line, lower[0] as Line, rules).length === 0;
    return isOpen ? [[upper, lower]] : [];
  });
}

/** How often a sentence runs on into the next cell, unless all cells begin in lower case. */
export function cutSentencesIn(column: Column, rules: Box[]): number {
  const { right } = boundsOf(flatten(column));
  const opening = count(column, ([line]) => line && startsInLowerCase(line.text));
  if (opening >= count(column.slice(1), (cell) => cell.length)) return 0;
  return count(neighboursIn(column, rules), ([upper, lower]) => {
    const [above, line] = [upper.at(-1), lower[0]] as [Line, Line];
    return (
      startsInLowerCase(line.text) &&
      !endsSentence(above.text) &&
      gapBetween(above, line) < GAP.betweenRecords &&
      above.text.split(" ").length >= FEWEST_WORDS &&
      !leavesRoom(above, line, right)
    );
  });
}

/** A cut sentence is proof that lines are in the wrong cell. Odd padding is half a proof. */
export function doubtOf(column: Column, rules: Box[]): number {
  const tallestGapIn = (cell: Line[]): number =>
    Math.max(...cell.slice(1).map((line, at) => gapBetween(cell[at] as Line, line)));
  const oddPaddings = count(
    neighboursIn(column, rules),
    ([upper, lower]) =>
      Math.max(tallestGapIn(upper), tallestGapIn(lower)) >
      gapBetween(upper.at(-1) as Line, lower[0] as Line) + LEAST_PADDING,
  );
  return cutSentencesIn(column, rules) + oddPaddings / 2;
}
