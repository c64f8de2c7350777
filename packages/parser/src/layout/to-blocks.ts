import { type Block, type Inline, MERGED_FROM_ABOVE, type TextRun } from "../model/blocks.ts";
import { joinInlines } from "../model/inlines.ts";
import { flatten, gather } from "../sequences.ts";
import type { Area, TableArea, TextArea } from "./areas.ts";
import { widthOf } from "./box.ts";
import type { PageSize } from "./page-content.ts";
import { packLines } from "./place-on-page.ts";
import { leavesRoom, NARROWEST_PARAGRAPH } from "./text/group-paragraphs.ts";
import { codeOf } from "./text/join-code.ts";
import type { Line } from "./text/lines.ts";
import { afterBullet, endsInLeader, startsInLowerCase } from "./text/text-kinds.ts";
import { joinLines, sliceRuns, textOfRuns, toInline } from "./text/to-inline.ts";

const INDEX_ENTRY = /[\p{L}\d)], \d[\d–-]*$/u;
const FIXED_PITCH = /mono(?!type)|courier|consol|menlo|cmtt|sftt|typewriter/i;
/** In points: a bullet that moves less is its neighbour's sibling, and one that moves more is in another column. */
const INDENT = { least: 4, most: 100 };

/** Lines of an address, of a table of contents or of a program end where their author chose. */
function isAuthorsBreak(above: Line, line: Line, area: TextArea): boolean {
  if (endsInLeader(above.text) || area.lines.every(({ text }) => INDEX_ENTRY.test(text)))
    return true;
  if (/\S[-\u00ad]$/.test(above.text.slice(-2))) return false;
  if (startsInLowerCase(line.text) && !FIXED_PITCH.test(line.style.font)) return false;
  return (
    widthOf(area) < NARROWEST_PARAGRAPH * line.style.size || leavesRoom(above, line, area.right)
  );
}

function runsOfParagraph(area: TextArea): TextRun[] {
  const { lines, rest } = area;
  if (!rest) return joinLines(lines, (above, line) => isAuthorsBreak(above, line, area));
  const partOf = (line: Line): TextArea => rest.find((part) => part.lines.includes(line)) ?? area;
  return joinLines([...lines, ...gather(rest, (part) => part.lines)], (above, line) =>
    isAuthorsBreak(above, line, partOf(above)),
  );
}

function toCell(lines: Line[]): Inline {
  if (lines.length === 0) return "";
  if (!lines.some(({ spans }) => spans.some(({ picture }) => picture)))
    return toInline(joinLines(lines));
  const runs = gather(lines, ({ spans }) =>
    spans.map(({ picture, text }) => [picture ?? { text }]),
  );
  return joinInlines(runs, " ");
}

export function toTable(
  { rows, merged }: Pick<TableArea, "rows" | "merged">,
  page: PageSize,
): Block {
  return {
    kind: "table",
    rows: rows.map((row, index) =>
      row.map((cell, column) =>
        merged?.[index]?.includes(column) ? MERGED_FROM_ABOVE : toCell(cell),
      ),
    ),
    rowBoxes: rows.map((row) => packLines(flatten(row), page)),
  };
}

/** A block for each area. A bullet to the right of the one before it is nested. */
export function toBlocks(areas: Area[], page: PageSize): Block[] {
  let indents: number[] = [];
  return areas.map((area): Block => {
    const open = indents;
    indents = [];
    if (area.kind === "table") return toTable(area, page);
    // A paragraph has a box in each column that it runs through.
    const boxes = [area].concat(area.rest ?? []).map(({ lines }) => packLines(lines, page));
    if (area.isCode) return { kind: "code", text: codeOf(area), boxes };
    const runs = runsOfParagraph(area);
    const text = textOfRuns(runs);
    const item = afterBullet(text);
    if (item === undefined) return { kind: "paragraph", text: toInline(runs), boxes };
    const { left } = area.lines[0] as Line;
    const outer = open.filter(
      (indent) => indent < left - INDENT.least && indent > left - INDENT.most,
    );
    indents = [...outer, left];
    const words = sliceRuns(runs, text.length - item.length);
    return { kind: "item", depth: outer.length, text: toInline(words), boxes };
  });
}
