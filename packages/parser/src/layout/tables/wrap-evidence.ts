import { count, flatten, gather } from "../../sequences.ts";
import { boundsOf } from "../box.ts";
import { leavesRoom } from "../text/group-paragraphs.ts";
import type { Line } from "../text/lines.ts";
import { afterBullet, endsInLeader, endsSentence, startsInLowerCase } from "../text/text-kinds.ts";
import type { Strip } from "./to-strips.ts";

/** What a column's lines have in common. */
export interface ColumnHabits {
  /** Whether most of its lines are values. */
  holdsValues: boolean;
  /** Whether its cells begin in lower case, so that this is no sign of a wrap. */
  isLowerCase: boolean;
  right: number;
}

/** How a table sets its text. */
export interface Habits {
  columns: ColumnHabits[];
  /** In font sizes, from baseline to baseline within a cell. */
  leading: number;
  /** Whether its rows stand further apart than that. */
  isPadded: boolean;
  /** In font sizes: lines that are further apart have padding between them. */
  widestLeading: number;
}

/** In font sizes. */
const USUAL_LEADING = 1.25;
const LEAST_PADDING = 0.1;
const MOST_SLACK = 0.25;
const TALLEST_LEADING = 1.7;
const DOUBLE_SPACING = 2.1;
const UNFINISHED = /(?:[,/&]|\S-| (?:and|of|or|the|for|in|to))$/;
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\\.?";
const WRAPPED_DATE = new RegExp(
  `^(?:${[
    String.raw`${MONTH}\n\d\d?,(?: \d{4})?`,
    String.raw`\d\d?\n${MONTH}(?: \d{4})?`,
    String.raw`(?:(?:${MONTH} )?\d\d?,|(?:\d\d? )?${MONTH})\n\d{4}`,
    String.raw`\d{4}-(?:\d\d-)?\n\d\d(?:-\d\d)?`,
  ].join("|")})$`,
);

/** With this much evidence against it, a record is not tried. Two values in one column are enough. */
export const HOPELESS = 12;

const pitchOf = (above: Line, line: Line): number => (line.bottom - above.bottom) / line.style.size;

/** Fewer than three words are a name or a term, which did not wrap by chance. */
const isName = ({ text }: Line): boolean => text.indexOf(" ") === text.lastIndexOf(" ");

export const wrapsDate = (above: Line, line: Line): boolean =>
  above.text.length + line.text.length < 20 && WRAPPED_DATE.test(`${above.text}\n${line.text}`);

function quantile(numbers: number[], share: number): number | undefined {
  return numbers.sort((one, other) => one - other)[Math.floor(share * (numbers.length - 1))];
}

function surelyWraps(above: Line, line: Line, column: ColumnHabits): boolean {
  if (column.holdsValues || pitchOf(above, line) > DOUBLE_SPACING) return false;
  if (UNFINISHED.test(above.text)) return true;
  return (
    !column.isLowerCase && startsInLowerCase(line.text) && !leavesRoom(above, line, column.right)
  );
}

export function habitsOf(strips: Strip[]): Habits {
  const byColumn = (strips[0]?.cells ?? []).map((_, at) =>
    strips.map(({ cells }) => cells[at]).filter((line) => line !== undefined),
  );
  const columns = byColumn.map((lines, at): ColumnHabits => {
    const { right } = boundsOf(lines);
    // A line that follows a short one did not wrap.
    const opens = (line: Line, row: number): boolean =>
      row === 0 ||
      pitchOf(lines[row - 1] as Line, line) > TALLEST_LEADING ||
      leavesRoom(lines[row - 1] as Line, line, right);
    const known = at > 0 && lines.every(isName) ? lines : lines.filter(opens);
    const isValue = (line: Line, row: number): boolean => {
      const above = lines[row - 1];
      return (
        line.isValue &&
        !(above && (wrapsDate(above, line) || (!above.isValue && /\w-$/.test(above.text))))
      );
    };
    return {
      holdsValues: count(lines, isValue) > lines.length / 2,
      isLowerCase: count(known, (line) => startsInLowerCase(line.text)) > known.length / 4,
      right,
    };
  });
  const wraps: number[] = [];
  const others = byColumn.map((lines, at) => {
    const pitches: number[] = [];
    for (let row = 1; row < lines.length; row++) {
      const above = lines[row - 1] as Line;
      const line = lines[row] as Line;
      (surelyWraps(above, line, columns[at] as ColumnHabits) ? wraps : pitches).push(
        pitchOf(above, line),
      );
    }
    return pitches;
  });
  const ofValues = gather(strips, (strip, at) => {
    const above = strips[at - 1];
    return above && isOtherRow(above, strip, columns)
      ? [(strip.bottom - above.bottom) / strip.size]
      : [];
  });
  // Without values, each column must show the padding between many of its lines.
  const ofWords = (pitches: number[], at: number) =>
    quantile(pitches, at === 0 ? 0.34 : 0.6) ?? Infinity;
  const rowPitch = quantile(ofValues, 0.2) ?? Math.min(...others.map(ofWords));
  const least = flatten(others).reduce((one, other) => Math.min(one, other), Infinity);
  const isLeading = least < Math.min(rowPitch - LEAST_PADDING, TALLEST_LEADING);
  const leading = quantile(wraps, 0.3) ?? (isLeading ? least : Math.min(least, USUAL_LEADING));
  const slack = Math.min(Math.max((rowPitch - leading) / 2, LEAST_PADDING), MOST_SLACK);
  return {
    columns,
    leading,
    isPadded: rowPitch > leading + LEAST_PADDING,
    widestLeading: leading + slack,
  };
}

/** Whether a value stands under a value. */
export function isOtherRow(above: Strip, strip: Strip, columns: ColumnHabits[]): boolean {
  return strip.cells.some(
    (cell, at) => cell?.isValue && above.cells[at]?.isValue && (at > 0 || columns[at]?.holdsValues),
  );
}

/** How strongly two lines of a column, one under the other, show themselves to be one cell, or two if negative. */
export function wrapEvidence(above: Line, line: Line, at: number, habits: Habits): number {
  const column = habits.columns[at] as ColumnHabits;
  if (above.isValue && line.isValue && (at > 0 || column.holdsValues || line.isFigure))
    return -HOPELESS;
  const pitch = pitchOf(above, line);
  const isWide = pitch > habits.widestLeading;
  const hasRoom = leavesRoom(above, line, column.right);
  const isLowerCase = startsInLowerCase(line.text) && !column.isLowerCase;
  const isUnfinished = UNFINISHED.test(above.text) && !above.isValue;
  const isCarriedOn = isLowerCase || isUnfinished;
  const isIndented = at === 0 && line.left > above.left + line.style.size / 3;
  let evidence = 0;
  if (isWide && pitch > TALLEST_LEADING) evidence -= 6;
  if (habits.isPadded) evidence += isWide ? -3 : 3;
  else if (isWide) evidence -= 0.5;
  if (isLowerCase) evidence += 3.5;
  if (isUnfinished) evidence += 3;
  if (wrapsDate(above, line)) evidence += 6;
  if (hasRoom && !isCarriedOn && afterBullet(line.text) === undefined) evidence -= 1.5;
  if (!hasRoom && !isName(above) && !endsSentence(above.text)) evidence += 0.3;
  if (!hasRoom && isName(above) && !isCarriedOn) evidence -= 1;
  if (above.style.bold !== line.style.bold && !isLowerCase) evidence -= 3;
  if (isIndented && !isCarriedOn) evidence -= 2;
  if (column.holdsValues && above.isValue !== line.isValue) evidence -= 5;
  if (endsInLeader(above.text)) evidence -= 8;
  if (at === 0 && above.text.endsWith(":")) evidence -= 3;
  return evidence;
}
