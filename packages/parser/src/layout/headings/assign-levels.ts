import { best, groupBy, runsOf } from "../../sequences.ts";
import { isUpperCase, labelOf } from "../text/text-kinds.ts";
import { type Heading, SCALE } from "./choose-headings.ts";

const DEEPEST_LEVEL = 6;
/** Sizes closer than this ratio are one size, on pages that were scaled to fit. */
const SAME_SIZE = 1.06;
/** A rank that stands under another less often than this does so by accident. */
const RAREST_NESTING = 0.1;
/** In a longer file, a rank that is on one page only is a cover's, and pushes no other down. */
const LONGEST_LEAFLET = 3;
const SECTION_NUMBER = /^(?:\d{1,2}\.?|(?:\d{1,2}|[A-Z])(?:\.\d{1,2})+\.?)(?= )/;
/** Deeper than any section's number. */
const UNNUMBERED = 9;

const commonest = (values: number[]): number | undefined =>
  best(
    groupBy(values, (value) => value),
    ([, equal]) => equal.length,
  )?.[0];

function numberDepth({ text, scale }: Heading): number {
  const depth = SECTION_NUMBER.exec(text)?.[0].match(/\w+/g)?.length;
  // "References" in large type stands beside "5 Results"; in the text's size it stands under it.
  return depth ?? (scale >= SCALE.larger ? 1 : UNNUMBERED);
}

/** The headings that look alike, from the most prominent down. */
function ranksOf(headings: Heading[]): Heading[][] {
  const sizes = [...new Set(headings.map(({ style }) => style.size))].sort(
    (one, other) => other - one,
  );
  const steps = runsOf(sizes, (_, size, [largest = size]) => largest / size < SAME_SIZE);
  const stepOf = ({ style }: Heading): number =>
    steps.findIndex((step) => step.includes(style.size));
  // Near the text's own size, a label says more than a point more or less does.
  const tierOf = (heading: Heading): number =>
    heading.scale >= SCALE.larger ? stepOf(heading) : steps.length;
  // "Part II", "Item 7" and "Note 3" are each one rank, and nest in the order in which they first appear.
  const series = [...groupBy(headings, ({ text }) => labelOf(text))]
    .filter(([label, members]) => label && members.length > 1)
    .map(([label, members]) => ({ label, tier: commonest(members.map(tierOf)) ?? 0 }));
  const traitsOf = (heading: Heading): number[] => {
    const { text, style } = heading;
    const label = labelOf(text);
    const order = series.findIndex((one) => one.label === label);
    if (order >= 0) return [series[order]?.tier ?? 0, order];
    const depth = numberDepth(heading);
    const type = [!style.bold, !isUpperCase(text), style.italic === true].map(Number);
    return [
      tierOf(heading),
      series.length,
      stepOf(heading),
      depth,
      ...(depth > 1 && depth < UNNUMBERED ? [] : type),
    ];
  };
  const keyOf = (heading: Heading): string => String.fromCharCode(...traitsOf(heading));
  return [...groupBy(headings, keyOf)]
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([, members]) => members);
}

/** For each heading, the nearest one before it of a higher rank. */
function parentsOf(
  headings: Heading[],
  rankOf: Map<Heading, number>,
): Map<Heading, Heading | undefined> {
  const parents = new Map<Heading, Heading | undefined>();
  let parent: Heading | undefined;
  for (const heading of headings) {
    while (parent && (rankOf.get(parent) ?? 0) >= (rankOf.get(heading) ?? 0))
      parent = parents.get(parent);
    parents.set(heading, parent);
    parent = heading;
  }
  return parents;
}

/** A statement ends whatever stands before it, up to its numbered part or the file's title. */
function withStatementsRaised(
  headings: Heading[],
  levels: Map<Heading, number>,
): Map<Heading, number> {
  const levelOf = (heading: Heading): number => levels.get(heading) ?? DEEPEST_LEVEL;
  const isPart = (heading: Heading): boolean =>
    heading === headings[0] ||
    heading.statedLevel === 1 ||
    !["note", undefined].includes(labelOf(heading.text));
  let open: Heading[] = [];
  /** How far the headings after a statement move up, so that they do not stand under it. */
  let lift: { by: number; floor: number } | undefined;
  for (const heading of headings) {
    const last = open.at(-1);
    if (
      last?.isStatement &&
      !/^notes/i.test(last.text) &&
      last.page !== heading.page &&
      !heading.isStatement
    ) {
      lift = { by: levelOf(heading) - levelOf(last), floor: levelOf(last) };
    }
    if (lift && (heading.isStatement || heading.statedLevel || levelOf(heading) <= lift.floor))
      lift = undefined;
    if (lift) levels.set(heading, Math.max(lift.floor, levelOf(heading) - lift.by));
    if (heading.isStatement && !heading.statedLevel) {
      const part = open.findLast((above) => isPart(above) && !above.isStatement);
      const outermost = part ? levelOf(part) + 1 : levelOf(open[0] ?? heading);
      levels.set(
        heading,
        Math.min(part ? outermost : Math.min(outermost, levelOf(heading)), DEEPEST_LEVEL),
      );
    }
    open = [...open.filter((above) => levelOf(above) < levelOf(heading)), heading];
  }
  return levels;
}

/**
 * One level for all headings that look alike: that which the file states for most of them, or else
 * one below those that they stand under. A stated level always holds.
 */
export function assignLevels(headings: Heading[], pageCount: number): Map<Heading, number> {
  const ranks = ranksOf(headings);
  const rankOf = new Map(
    ranks.flatMap((members, rank) => members.map((one) => [one, rank] as const)),
  );
  const parents = parentsOf(headings, rankOf);
  const levels = new Map<Heading, number>();
  const onCover = new Set<Heading>();
  let level = 1;
  for (const members of ranks) {
    const above = members.map((heading) => {
      const parent = parents.get(heading);
      // A heading in the text's own size is no title of a file.
      if (!parent) return heading.scale >= SCALE.larger ? 0 : 1;
      if (!onCover.has(parent)) return levels.get(parent) ?? 0;
      // Parts and chapters stand beside the file's title, which saves one of the six levels.
      return labelOf(heading.text) ? 0 : 1;
    });
    above.sort((one, other) => other - one);
    const stated = members.flatMap(({ statedLevel }) => statedLevel ?? []);
    const least = members.some((heading) => parents.get(heading)) ? 1 : level;
    const nested = Math.max(least, (above[Math.floor(above.length * RAREST_NESTING)] ?? 0) + 1);
    const own = stated.length * 2 >= members.length ? (commonest(stated) ?? nested) : nested;
    for (const heading of members)
      levels.set(heading, Math.min(heading.statedLevel ?? own, DEEPEST_LEVEL));
    if (pageCount > LONGEST_LEAFLET && members.every(({ page }) => page === members[0]?.page)) {
      if (stated.length === 0) for (const heading of members) onCover.add(heading);
    } else level = own;
  }
  return withStatementsRaised(headings, levels);
}
