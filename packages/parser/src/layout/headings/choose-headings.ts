import { best, count, flatten, gather, groupBy, runsOf, sum } from "../../sequences.ts";
import type { PageDraft } from "../draft-page.ts";
import type { Style } from "../page-content.ts";
import {
  afterBullet,
  hasSectionNumber,
  isCaption,
  isUpperCase,
  labelOf,
  startsInLowerCase,
} from "../text/text-kinds.ts";
import type { Title } from "./find-titles.ts";

export interface Heading extends Title {
  page: PageDraft;
  /** Its size over that of running text. */
  scale: number;
}

/** Sizes over that of running text. */
export const SCALE = {
  /** A heading even with nothing under it. */
  display: 1.5,
  /** A heading even in a margin, or of many lines. */
  large: 1.3,
  /** A heading with no other sign. */
  larger: 1.12,
  /** One sign of a heading, and more than rounding. */
  slightlyLarger: 1.04,
  /** Below this it is a note or a label, however bold. */
  smallest: 0.9,
};
/** With more words than this before a full stop, or more in lower case, it is a sentence. */
const MOST_WORDS = { beforeStop: 6, inLowerCase: 9 };
/** A smaller share of letters makes a formula or a row of figures. */
const FEWEST_LETTERS = 0.4;
/** A style, or a title, on this many pages is the file's habit and no accident. */
const FEWEST_REPEATS = 3;
/** This many titles of one kind with nothing between them are a list. */
const SHORTEST_LIST = 3;
/** A running title is back within this many pages, as left and right pages may differ. */
const RUNNING_PERIOD = 2;
/** In points: how far it moves from page to page. */
const RUNNING_DRIFT = 3;

const USUAL_TITLE =
  /^(?:[\dIVX.]+ )?(?:(?:table of )?contents|abstract|introduction|summary|conclusions?|references|acknowledge?ments?)$/i;
const NO_TITLE = /[=@]|:\/\/|\.{3}|[,;]$|^\(.*\)$/;
const CONTINUED = /[(—–-] ?cont(?:inued|'d|’d|\.)\)?$/i;
/** A title that runs into its paragraph. */
const RUN_IN = /\p{Ll}[.:] \p{Lu}.{30}/u;

function readsLikeTitle(text: string): boolean {
  if (isCaption(text) || afterBullet(text) !== undefined || startsInLowerCase(text)) return false;
  const letters = NO_TITLE.test(text) ? 0 : text.replace(/\P{L}+/gu, "").length;
  return letters >= 2 && letters > text.length * FEWEST_LETTERS;
}

/** How many signs of a heading its type has: two make one. */
function signsOf(title: Heading, body: Style): number {
  const { text, style, styles, scale } = title;
  const words = text.split(" ");
  const isLabelled = labelOf(text) !== undefined;
  if (title.isStatement) return 2;
  if (!isLabelled && words.length > MOST_WORDS.beforeStop && /\p{Ll}\.$/u.test(text)) return 0;
  if (text.endsWith(":") && count(words, startsInLowerCase) > MOST_WORDS.inLowerCase) return 0;
  if (scale >= SCALE.large) return 2;
  // `Item 8` or `Part II` may open a page or end it. Where it runs on every page, that is seen later.
  if ((title.isAside || title.isLast) && !(isLabelled && style.bold)) return 0;
  if (title.lineCount > 2 || scale < SCALE.smallest) return 0;
  const isBold = !body.bold && style.bold && styles.every(({ bold }) => bold);
  const isWordy = count(words, startsInLowerCase) > MOST_WORDS.inLowerCase || RUN_IN.test(text);
  if (scale >= SCALE.larger || (isBold && !isWordy)) return 2;
  if (USUAL_TITLE.test(text)) return 2;
  if (text.endsWith(".")) return 0;
  const signs = [
    styles.every(({ font }) => font !== body.font),
    hasSectionNumber(text),
    isUpperCase(text),
    style.colour !== body.colour,
    scale > SCALE.slightlyLarger,
  ];
  return count(signs, Boolean);
}

const styleKey = ({ style }: Title): string => `${style.font} ${style.size} ${style.colour}`;
const pageCount = (titles: Heading[]): number => new Set(titles.map(({ page }) => page)).size;

/** The values of `keyOf` that titles on several pages have. */
function habitsOf<Key>(titles: Heading[], keyOf: (title: Heading) => Key): Set<Key> {
  const groups = [...groupBy(titles, keyOf)];
  return new Set(gather(groups, ([key, some]) => (pageCount(some) >= FEWEST_REPEATS ? [key] : [])));
}

/** Titles that only repeat that of an earlier page, in its place. */
function runningTitles(titles: Heading[]): Set<Heading> {
  const repeats = gather([...groupBy(titles, ({ text }) => text).values()], (equal) => {
    const runs = runsOf(
      equal,
      (one, other) =>
        other.page.number - one.page.number <= RUNNING_PERIOD &&
        Math.abs(other.top - one.top) <= RUNNING_DRIFT,
    );
    return gather(runs, (run) => (pageCount(run) >= FEWEST_REPEATS ? run.slice(1) : []));
  });
  return new Set([...repeats, ...titles.filter(({ text }) => CONTINUED.test(text))]);
}

/** A table's caption often repeats the heading right above it. */
function echoes(title: Heading, above: Heading | undefined): boolean {
  return above?.page === title.page && above.index + 1 === title.index && above.text === title.text;
}

function withoutLists(headings: Heading[]): Heading[] {
  const runs = runsOf(
    headings,
    (one, other) =>
      one.page === other.page &&
      one.index + 1 === other.index &&
      !(one.statedLevel || other.statedLevel || one.isStatement || other.isStatement) &&
      one.style.size === other.style.size &&
      labelOf(one.text) === labelOf(other.text),
  );
  return flatten(runs.filter((run) => run.length < SHORTEST_LIST));
}

function bodySizeOf(pages: PageDraft[]): number {
  const bodies = gather(pages, ({ body }) => (body?.characters ? [body] : []));
  const bySize = groupBy(bodies, ({ style }) => style.size);
  return best(bySize, ([, some]) => sum(some, ({ characters }) => characters))?.[0] ?? 0;
}

/** What the file calls a heading, and what is set like one, in order. */
export function chooseHeadings(pages: PageDraft[]): Heading[] {
  const bodySize = bodySizeOf(pages);
  const titles = gather(pages, (page) =>
    page.titles.map((title): Heading => {
      const { size } = title.style;
      // On a page of tables or of small print, the file's ordinary type would look large.
      const scale = Math.min(size / (page.body?.style.size ?? size), Math.max(1, size / bodySize));
      return Object.assign(title, { page, scale });
    }),
  ).filter((title) => title.statedLevel || readsLikeTitle(title.text));
  const running = runningTitles(titles);
  const signs = new Map(
    titles.map((title) => [title, signsOf(title, title.page.body?.style ?? title.style)]),
  );
  // Italic alone makes a heading only in a file that sets its headings so.
  const italics = titles.filter(
    (title) =>
      signs.get(title) === 1 &&
      title.introduces &&
      title.lineCount === 1 &&
      title.styles.every(({ italic }) => italic) &&
      !title.text.endsWith(":"),
  );
  const usualStyles = habitsOf(italics, styleKey);
  for (const title of italics) if (usualStyles.has(styleKey(title))) signs.set(title, 2);
  const marked = titles.filter((title) => (signs.get(title) ?? 0) >= 2 && !running.has(title));
  const usualLabels = habitsOf(marked, ({ text }) => labelOf(text));
  usualLabels.delete(undefined);
  const isHeading = (title: Heading): boolean =>
    (signs.get(title) ?? 0) >= 2 &&
    !running.has(title) &&
    (title.introduces ||
      title.isStatement ||
      title.scale >= SCALE.display ||
      usualLabels.has(labelOf(title.text)));
  const chosen = titles.filter((title) => title.statedLevel || isHeading(title));
  return withoutLists(chosen.filter((title, at) => !echoes(title, chosen[at - 1])));
}
