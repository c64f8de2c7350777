import { gather, prevailing, sum } from "../../sequences.ts";
import { type Area, linesOf, type TextArea } from "../areas.ts";
import { overlapX, widthOf } from "../box.ts";
import type { Style } from "../page-content.ts";
import type { Line } from "../text/lines.ts";
import { labelOf } from "../text/text-kinds.ts";
import { findStatementTitle } from "./statement-titles.ts";

/** Text that is short enough to be a heading. Whether it is one is decided for the whole file. */
export interface Title {
  /** Its index among the page's blocks. */
  index: number;
  text: string;
  style: Style;
  /** The styles of all its words. */
  styles: Style[];
  lineCount: number;
  top: number;
  /** A running header or footer, or a turned label. */
  isAside: boolean;
  isLast: boolean;
  /** Whether text or a table stands under it. A chart's labels and a cover's names have none. */
  introduces: boolean;
  /** Whether it opens a financial statement, or the notes to them. */
  isStatement: boolean;
  /** What the tag tree or the outline says. */
  statedLevel?: number;
}

/** The style of running text, and the length of the paragraphs that it was taken from. */
export interface BodyText {
  style: Style;
  characters: number;
}

/** More than this is a paragraph. */
const LONGEST_TITLE = { characters: 160, lines: 4 };
/** Shorter spans are marks and numbers, whose style says nothing of the title's. */
const SHORTEST_WORD = 4;
/** What a heading introduces starts within this many areas. */
const AREAS_AHEAD = 3;
/** Separates text from labels: by its characters, and by its width in the title's font sizes. */
const SMALLEST_TEXT = { characters: 40, width: 10 };

const lengthOf = (area: TextArea): number => sum(area.lines, ({ text }) => text.length + 1) - 1;

/** Taken from paragraphs where there are any. */
export function bodyTextOf(areas: Area[]): BodyText | undefined {
  const paragraphs = areas.filter(
    (area): area is TextArea => area.kind === "text" && lengthOf(area) > LONGEST_TITLE.characters,
  );
  const lines = gather(paragraphs.length > 0 ? paragraphs : areas, linesOf);
  const size = prevailing(lines, (line) => line.style.size);
  const ofSize = lines.filter((line) => line.style.size === size);
  const font = prevailing(ofSize, (line) => line.style.font);
  const style = ofSize.find((line) => line.style.font === font)?.style;
  return style && { style, characters: sum(paragraphs, lengthOf) };
}

/** `indexes` gives the place of each area among the page's blocks. */
export function findTitles(areas: Area[], indexes: number[]): Title[] {
  const statement = findStatementTitle(areas);
  return gather(areas, (area, index) => {
    if (area.kind !== "text" || area.isCode || area.rest) return [];
    if (lengthOf(area) > LONGEST_TITLE.characters) return [];
    const { style, spans } = area.lines[0] as Line;
    const statedLevel = spans[0]?.tag?.headingLevel;
    if (!statedLevel && (area.isLoose || area.lines.length > LONGEST_TITLE.lines)) return [];
    const text = area.lines.map((line) => line.text).join(" ");
    // The company's name, the period and the unit go with a statement's title.
    const isBesideStatement = statement && index < statement.end && index !== statement.index;
    if (isBesideStatement && !statedLevel && !labelOf(text) && index >= statement.index - 1)
      return [];
    const isIntroduced = (next: Area): boolean =>
      (next.kind !== "text" || lengthOf(next) > SMALLEST_TEXT.characters) &&
      (overlapX(area, next) > 0 || widthOf(next) > SMALLEST_TEXT.width * style.size);
    const title: Title = {
      index: indexes[index] as number,
      text,
      style,
      styles: gather(area.lines, (line) => line.spans)
        .filter((span) => span.text.length >= SHORTEST_WORD)
        .map((span) => span.style),
      lineCount: area.lines.length,
      top: area.top,
      isAside: area.isAside === true,
      isLast: index === areas.length - 1,
      introduces: areas.slice(index + 1, index + 1 + AREAS_AHEAD).some(isIntroduced),
      isStatement: index === statement?.index,
      statedLevel,
    };
    return [title];
  });
}
