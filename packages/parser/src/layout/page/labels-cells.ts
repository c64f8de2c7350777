import { count } from "../../sequences.ts";
import { type Box, boundsOf, centreY, splitAtGaps } from "../box.ts";
import type { Line } from "../text/lines.ts";
import { startsInLowerCase } from "../text/text-kinds.ts";

/** In points: how far a label is from being level with its cell. */
const SLACK = 2;
/** Fewer labels, or a smaller share of them, may line up by chance. */
const FEWEST_MATCHES = { labels: 2, share: 0.7 };
/** In font sizes: a taller text is no label, and a taller blank parts two. */
const LABEL = { height: 5, blank: 0.35 };

/**
 * Whether each short text on one side stands at the top, middle or foot of a paragraph on the other.
 * Such lines are a table's rows, and no columns of the page.
 */
export function labelsCells(others: Line[], prose: Line[]): boolean {
  const rows = splitAtGaps(prose, "y", -SLACK);
  const startsAfresh = (row: Line[] | undefined): boolean =>
    !row?.every(({ text }) => startsInLowerCase(text));
  const tops = rows.filter(startsAfresh).map((row) => boundsOf(row).top);
  const bottoms = rows
    .filter((_, at) => startsAfresh(rows[at + 1]))
    .map((row) => boundsOf(row).bottom);
  const isAmong = (levels: number[], level: number) =>
    levels.some((other) => Math.abs(other - level) < SLACK);
  const whole = boundsOf(prose);
  const size = prose[0]?.style.size ?? 0;
  const beside = others.filter((line) => centreY(line) > whole.top && centreY(line) < whole.bottom);
  return [-SLACK, LABEL.blank * size].some((blank) => {
    const labels = splitAtGaps(beside, "y", blank).map(boundsOf);
    const isCentred = (label: Box, at: number): boolean => {
      const [floor, ceiling] = [
        labels[at + 1]?.top ?? Infinity,
        labels[at - 1]?.bottom ?? -Infinity,
      ];
      const ends = bottoms.filter((bottom) => bottom < floor + SLACK);
      return tops.some(
        (top) =>
          top > ceiling - SLACK &&
          top < label.top + SLACK &&
          isAmong(ends, 2 * centreY(label) - top),
      );
    };
    const alignments = [
      (label: Box) => isAmong(tops, label.top),
      isCentred,
      (label: Box) => isAmong(bottoms, label.bottom),
    ];
    const least = Math.max(
      FEWEST_MATCHES.labels,
      FEWEST_MATCHES.share * labels.length,
      tops.length / 3,
    );
    return alignments.some(
      (isLevel) =>
        count(
          labels,
          (label, at) => label.bottom - label.top < LABEL.height * size && isLevel(label, at),
        ) >= least,
    );
  });
}
