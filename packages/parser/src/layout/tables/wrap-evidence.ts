import { boundsOf } from "../box.ts";
import { count, gather } from "../sequences.ts";
import { isFigure } from "../text/figures.ts";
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
/** Fewer words on a line are a name or a term, which did not wrap by chance. */
const FEWEST_WORDS = 3;
const UNFINISHED = /(?:[,/&]|\S-| (?:and|of|or|the|for|in|to))$/;

/** Each sign's weight. A positive one says that two lines are one cell, and a negative one that they are two. */
const WEIGHTS = {
  bothValues: -12,
  blankLine: -6,
  padding: -3,
  leadingOfCell: 3,
  widerThanLeading: -0.5,
  lowerCase: 3.5,
  unfinished: 3,
  roomLeft: -1.5,
  fullLine: 0.3,
  name: -1,
  otherWeight: -3,
  colon: -3,
  leader: -8,
  indented: -2,
  wordsAndValue: -5,
};

const pitchOf = (above: Line, line: Line): number => (line.bottom - above.bottom) / line.style.size;

const wordsIn = ({ text }: Line): number => text.split(" ").length;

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
    gather(strips, ({ cells }) => (cells[at] ? [cells[at]] : [])),
  );
  const columns = byColumn.map((lines, at): ColumnHabits => {
    const { right } = boundsOf(lines);
    // A line that follows a short one did not wrap.
    const openers = lines.filter(
      (line, row) =>
        row === 0 ||
        leavesRoom(lines[row - 1] as Line, line, right) ||
        pitchOf(lines[row - 1] as Line, line) > TALLEST_LEADING,
    );
    const isShort = lines.every((line) => wordsIn(line) < FEWEST_WORDS);
    const known = isShort && at > 0 ? lines : openers;
    return {
      holdsValues:
        count(
          lines,
          (line, row) =>
            line.isValue &&
            !/\w-$/.test(lines[row - 1]?.isValue ? "" : (lines[row - 1]?.text ?? "")),
        ) >
        lines.length / 2,
      isLowerCase: count(known, (line) => startsInLowerCase(line.text)) > known.length / 4,
      right,
    };
  });
  const pitchesIn = (at: number, isWrap: boolean): number[] =>
    gather(byColumn[at] ?? [], (line, row) => {
      const above = byColumn[at]?.[row - 1];
      return above && surelyWraps(above, line, columns[at] as ColumnHabits) === isWrap
        ? [pitchOf(above, line)]
        : [];
    });
  const [wraps = [], others = []] = [true, false].map((isWrap) =>
    gather(columns, (_, at) => pitchesIn(at, isWrap)),
  );
  const ofValues = gather(strips, (strip, at) => {
    const above = strips[at - 1];
    return above && isOtherRow(above, strip, columns)
      ? [(strip.bottom - above.bottom) / strip.size]
      : [];
  });
  // Without values, each column must show the padding between many of its lines.
  const ofWords = columns.map(
    (_, at) => quantile(pitchesIn(at, false), at === 0 ? 0.34 : 0.6) ?? Infinity,
  );
  const rowPitch = quantile(ofValues, 0.2) ?? Math.min(...ofWords);
  const least = quantile(others, 0) ?? Infinity;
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

/** How strongly two lines of a column, one under the other, show themselves to be one cell. */
export function wrapEvidence(above: Line, line: Line, at: number, habits: Habits): number {
  const column = habits.columns[at] as ColumnHabits;
  if (above.isValue && line.isValue && (at > 0 || column.holdsValues || isFigure(line)))
    return WEIGHTS.bothValues;
  const pitch = pitchOf(above, line);
  const isWide = pitch > habits.widestLeading;
  const hasRoom = leavesRoom(above, line, column.right);
  const isLowerCase = startsInLowerCase(line.text) && !column.isLowerCase;
  const isUnfinished = UNFINISHED.test(above.text) && !above.isValue;
  const isCarriedOn = isLowerCase || isUnfinished;
  const signs: Partial<Record<keyof typeof WEIGHTS, boolean>> = {
    blankLine: pitch > Math.max(TALLEST_LEADING, habits.widestLeading),
    padding: isWide && habits.isPadded,
    leadingOfCell: !isWide && habits.isPadded,
    widerThanLeading: isWide && !habits.isPadded,
    lowerCase: isLowerCase,
    unfinished: isUnfinished,
    roomLeft: hasRoom && !isCarriedOn && afterBullet(line.text) === undefined,
    fullLine: !hasRoom && wordsIn(above) >= FEWEST_WORDS && !endsSentence(above.text),
    name: !hasRoom && wordsIn(above) < FEWEST_WORDS && !isCarriedOn,
    otherWeight: above.style.bold !== line.style.bold && !isLowerCase,
    indented: at === 0 && line.left > above.left + line.style.size / 3 && !isCarriedOn,
    wordsAndValue: column.holdsValues && above.isValue !== line.isValue,
    leader: endsInLeader(above.text),
    colon: above.text.endsWith(":") && at === 0,
  };
  let evidence = 0;
  for (const sign in signs)
    if (signs[sign as keyof typeof WEIGHTS]) evidence += WEIGHTS[sign as keyof typeof WEIGHTS];
  return evidence;
}
