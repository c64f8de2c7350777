import type { Area } from "../areas.ts";
import { isStatementTitle } from "../text/text-kinds.ts";

/** A statement's title stands among the page's first areas, with no more than so many lines above its table. */
const MOST_AREAS = { above: 5, between: 3 };
/** In characters: a longer line is text, and no company's name, period or unit. */
const LONGEST_SUBTITLE = 130;

const textOf = (area: Area | undefined): string =>
  area?.kind === "text" ? area.lines.map(({ text }) => text).join(" ") : "";

/**
 * Where a page opens a financial statement or the notes to them: the index of the title's area, and
 * of the first area after the lines that go with it.
 */
export function findStatementTitle(areas: Area[]): { index: number; end: number } | undefined {
  const index = areas
    .slice(0, MOST_AREAS.above + 1)
    .findIndex((area) => isStatementTitle(textOf(area)));
  const isShort = (area: Area): boolean =>
    area.kind === "text" && textOf(area).length <= LONGEST_SUBTITLE;
  if (index < 0 || !areas.slice(0, index).every(isShort)) return undefined;
  if (/^notes/i.test(textOf(areas[index]))) return { index, end: index + 1 };
  const end = areas.findIndex((area, at) => at > index && !isShort(area));
  return areas[end]?.kind === "table" && end - index - 1 <= MOST_AREAS.between
    ? { index, end }
    : undefined;
}
