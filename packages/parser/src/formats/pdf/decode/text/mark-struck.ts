import { type Box, centreY, heightOf, overlapX, widthOf } from "../../../../layout/box.ts";
import { baselineOf } from "../../../../layout/page-content.ts";
import { gather, groupBy, runsOf, sum } from "../../../../sequences.ts";
import { toBands } from "../bands.ts";
import { WHITE } from "../paint/colours.ts";
import type { Glyph, Painting, Shape } from "../paint/painting.ts";
import { isBlank, type Run, runOf } from "./runs.ts";

/** In font sizes above the baseline: higher than an underline, lower than an overline. */
const STRIKE_HEIGHT = { least: 0.15, most: 0.48 };
/** In points, and in font sizes. A thicker line is a highlight or a bar. */
const THICKEST = { points: 8, share: 0.2 };
/** In font sizes. A rule or a chart's line runs on past the text that it happens to cross. */
const LONGEST_OVERHANG = 0.8;
const LEAST_TEXT_SHARE = 0.6;
const WORDS = /[\p{L}\p{N}]/u;

function levelLinesOf(shape: Shape): Box[] {
  const isThin = heightOf(shape) <= THICKEST.points && widthOf(shape) > 2 * heightOf(shape);
  const isPainted = (shape.stroke ?? shape.fill) !== WHITE;
  if (!isThin || !isPainted || shape.hasCurve) return [];
  const reach = shape.stroke === undefined ? 0 : shape.strokeWidth / 2;
  return [
    { left: shape.left, top: shape.top - reach, right: shape.right, bottom: shape.bottom + reach },
  ];
}

function crosses(line: Box, run: Run): boolean {
  const height = (baselineOf(run) - centreY(line)) / run.ink.size;
  const isFine = heightOf(line) <= THICKEST.share * run.ink.size;
  return (
    isFine &&
    height >= STRIKE_HEIGHT.least &&
    height <= STRIKE_HEIGHT.most &&
    overlapX(line, run) > 0
  );
}

function isStrike(line: Box, crossed: Run[]): boolean {
  const near = (distance: (run: Run) => number): boolean =>
    crossed.some((run) => distance(run) < LONGEST_OVERHANG * run.ink.size);
  return (
    crossed.some(({ glyphs }) => glyphs.some(({ text }) => WORDS.test(text))) &&
    near((run) => run.left - line.left) &&
    near((run) => line.right - run.right) &&
    sum(crossed, (run) => overlapX(line, run)) > LEAST_TEXT_SHARE * widthOf(line)
  );
}

function cut(run: Run, lines: Box[]): Run[] {
  const isStruck = ({ x, width }: Glyph): boolean =>
    lines.some(({ left, right }) => x + width / 2 > left && x + width / 2 < right);
  const parts = runsOf(
    run.glyphs,
    (_, glyph, [first = glyph]) => isBlank(glyph) || isStruck(glyph) === isStruck(first),
  );
  return parts.map((glyphs, at) => {
    const endsWord = isBlank(glyphs.at(-1) as Glyph);
    if (endsWord) glyphs.pop();
    const part = runOf(glyphs, at === parts.length - 1 ? run.endsWord : endsWord);
    part.struck = isStruck(glyphs[0] as Glyph);
    return part;
  });
}

/** Cuts runs where a line through them starts or ends. `marked` are a reviewer's strike-outs. */
export function markStruck(runs: Run[], { shapes, height }: Painting, marked: Box[]): Run[] {
  const drawn = gather(shapes, levelLinesOf);
  if (drawn.length + marked.length === 0) return runs;
  const runsAt = toBands(
    runs.filter((run) => run.ink.angle === 0 && !run.hidden),
    height,
  );
  const strikes = [
    ...gather(drawn, (line) => {
      const crossed = runsAt(centreY(line)).filter((run) => crosses(line, run));
      return isStrike(line, crossed) ? crossed.map((run) => ({ run, line })) : [];
    }),
    ...gather(marked, (line) =>
      runsAt(centreY(line))
        .filter(
          (run) =>
            overlapX(line, run) > 0 && Math.abs(centreY(line) - centreY(run)) < run.ink.size / 2,
        )
        .map((run) => ({ run, line })),
    ),
  ];
  const byRun = groupBy(strikes, ({ run }) => run);
  return gather(runs, (run) => {
    const lines = byRun.get(run)?.map(({ line }) => line);
    return lines ? cut(run, lines) : [run];
  });
}
