import { escapeCell } from "../model/markdown/escape.ts";
import { type Edit, shiftBlock, spliceSection } from "../model/splice-section.ts";
import type { ReadSection } from "../reading.ts";
import { groupBy } from "../sequences.ts";
import type { MarkPlace } from "./scan.ts";
import type { DoneScan } from "./scan-warnings.ts";

/** The lines of a text, with a table's rows as values between semicolons. */
function linesOf({ markdown, blocks = [] }: DoneScan): string[] {
  return blocks.flatMap(({ kind, start, end }) => {
    const lines = markdown.slice(start, end).split("\n");
    if (kind !== "table") return lines;
    return lines.toSpliced(1, 1).map((row) => row.slice(1, -1).replaceAll(" |", ";").trim());
  });
}

/** The mark stays where it tells what the text does not: alternative text, or that there is more. */
function editFor({ start, end, within }: MarkPlace, scan: DoneScan, text: string): Edit {
  const mark = text.slice(start, end);
  const keepsMark = scan.showsMore || scan.hasUnreadInk || mark.includes(":");
  if (within !== "picture") {
    const lines = linesOf(scan).join(within === "table" ? "\n" : " ");
    const words = within === "table" ? escapeCell(lines.replaceAll("\\|", "|")) : lines;
    return { start, end, markdown: keepsMark ? `${mark} ${words}` : words };
  }
  const { markdown, blocks = [] } = scan;
  if (!keepsMark) return { start, end, markdown, blocks };
  const opening = `${mark}\n\n`;
  return {
    start,
    end,
    markdown: opening + markdown,
    blocks: [
      { kind: "picture", start: 0, end: mark.length, tokens: 0 },
      ...blocks.map((block) => shiftBlock(block, opening.length)),
    ],
  };
}

/** Puts the text of the pictures that were read at each of their marks. */
export function fillMarks(sections: ReadSection[], read: DoneScan[]): ReadSection[] {
  const places = read.flatMap((scan) => scan.picture?.marks.map((mark) => ({ mark, scan })) ?? []);
  const bySection = groupBy(places, ({ mark }) => mark.section);
  return sections.map((section, index) => {
    const own = bySection.get(index)?.sort((one, other) => one.mark.start - other.mark.start);
    if (!own) return section;
    const edits = own.map(({ mark, scan }) => editFor(mark, scan, section.markdown));
    return spliceSection(section, edits);
  });
}
