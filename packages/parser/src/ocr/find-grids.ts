import { type Area, overlap } from "../formats/image/area.ts";
import type { Mark } from "../formats/image/find-marks.ts";
import type { GrayImage } from "../formats/image/gray-image.ts";
import type { Survey } from "./survey-page.ts";

const MOST_CELLS = 1500;
/** A rule must cross this share of its table, and this of a cell's side to close the cell. */
const RULE_SHARE = 0.3;
const BORDER_SHARE = 0.7;

/** Where a rule begins and ends, across its direction. */
type Rule = [from: number, to: number];

/** A ruled table. A merged cell stands at its first place, and the others are undefined. */
export interface Grid {
  area: Area;
  cells: Array<Array<Area | undefined>>;
}

/** The ink of a table, seen along its rows or along its columns. */
interface View {
  across: Rule;
  along: Rule;
  isInk(across: number, along: number): boolean;
}

/** Finds the ruled tables of an upright page: large, sparse marks with rules both ways. */
export function findGrids(image: GrayImage, survey: Survey): Grid[] {
  const { marks, letterSize } = survey;
  if (letterSize === 0) return [];
  const grids: Grid[] = [];
  // Marks come from the top down, so a table comes before any that it holds.
  for (const mark of marks.filter((candidate) => mayBeGrid(candidate, letterSize))) {
    const grid = grids.some(({ area }) => overlap(area, mark))
      ? undefined
      : gridOf(image, survey, mark);
    if (grid) grids.push(grid);
  }
  return grids;
}

function mayBeGrid({ left, top, right, bottom, pixelCount }: Mark, letterSize: number): boolean {
  const [width, height] = [right - left, bottom - top];
  return width > 8 * letterSize && height > 3 * letterSize && pixelCount < 0.3 * width * height;
}

function gridOf(image: GrayImage, { inkLevel, letterSize }: Survey, area: Area): Grid | undefined {
  const isInk = (y: number, x: number): boolean =>
    (image.pixels[y * image.width + x] ?? inkLevel) < inkLevel;
  const rows: View = { across: [area.top, area.bottom], along: [area.left, area.right], isInk };
  const columns: View = { across: rows.along, along: rows.across, isInk: (x, y) => isInk(y, x) };
  const rowBands = bandsBetween(findRules(rows, letterSize), rows, letterSize);
  const columnBands = bandsBetween(findRules(columns, letterSize), columns, letterSize);
  const isTable = rowBands.length >= 2 && columnBands.length >= 2;
  if (!isTable || rowBands.length * columnBands.length > MOST_CELLS) return undefined;

  const merged = new Set<number>();
  let claimed = 0;
  const cells = rowBands.map((rowBand, row) =>
    columnBands.map((columnBand, column) => {
      if (merged.has(row * columnBands.length + column)) return undefined;
      const lastColumn = lastOfSpan(columns, columnBands, column, rowBand);
      const span: Rule = [columnBand[0], columnBands[lastColumn]?.[1] ?? 0];
      const lastRow = lastOfSpan(rows, rowBands, row, span);
      claimed += (lastRow - row + 1) * (lastColumn - column + 1);
      for (let y = row; y <= lastRow; y++) {
        for (let x = column; x <= lastColumn; x++) merged.add(y * columnBands.length + x);
      }
      return {
        left: span[0],
        top: rowBand[0],
        right: span[1],
        bottom: rowBands[lastRow]?.[1] ?? 0,
      };
    }),
  );
  // Cells that overlap mean that fills or pictures were taken for rules.
  return claimed === merged.size ? { area, cells } : undefined;
}

/** Rules are long runs of ink. A filled row counts as its two edges, since it holds text. */
function findRules(view: View, letterSize: number): Rule[] {
  const rules: Rule[] = [];
  for (let across = view.across[0]; across < view.across[1]; across++) {
    if (shareInLongRuns(view, across, 2.5 * letterSize) < RULE_SHARE) continue;
    const last = rules.at(-1);
    if (last && across - last[1] < letterSize / 3) last[1] = across + 1;
    else rules.push([across, across + 1]);
  }
  return rules.flatMap(([from, to]): Rule[] =>
    to - from > 1.5 * letterSize
      ? [
          [from, from + 1],
          [to - 1, to],
        ]
      : [[from, to]],
  );
}

function shareInLongRuns({ along, isInk }: View, across: number, shortest: number): number {
  let covered = 0;
  let run = 0;
  for (let at = along[0]; at <= along[1]; at++) {
    // A scanned rule wanders by a pixel.
    const isRuled =
      at < along[1] && (isInk(across, at) || isInk(across - 1, at) || isInk(across + 1, at));
    if (!isRuled && run >= shortest) covered += run;
    run = isRuled ? run + 1 : 0;
  }
  return covered / (along[1] - along[0]);
}

/** The spaces between rules that can hold text. A table need not have outer rules. */
function bandsBetween(rules: Rule[], { across }: View, letterSize: number): Rule[] {
  const starts = [across[0], ...rules.map(([, to]) => to + 1)];
  return starts
    .map((start, index): Rule => [start, (rules[index]?.[0] ?? across[1]) - 1])
    .filter(([from, to]) => to - from >= 0.7 * letterSize);
}

/** The last band of a cell that starts in band `first`: it goes on until a rule closes it. */
function lastOfSpan(view: View, bands: Rule[], first: number, side: Rule): number {
  return bands.findIndex(([, to], index) => {
    const next = bands[index + 1];
    return index >= first && (!next || isRuledAlong(view, [to, next[0]], side));
  });
}

function isRuledAlong({ isInk }: View, [from, to]: Rule, side: Rule): boolean {
  let covered = 0;
  for (let along = side[0]; along < side[1]; along++) {
    let across = from;
    while (across < to && !isInk(across, along)) across++;
    if (across < to) covered += 1;
  }
  return covered >= BORDER_SHARE * (side[1] - side[0]);
}
