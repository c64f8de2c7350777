import { flatten, gather, runsOf } from "../../sequences.ts";
import { type Area, type TextArea, textArea } from "../areas.ts";
import { boundsOf, byLeft, byTop, splitAtGaps } from "../box.ts";
import { lineOf } from "../text/lines.ts";
import { isStatementTitle } from "../text/text-kinds.ts";

const isOneLine = (area: Area): area is TextArea => area.kind === "text" && area.lines.length === 1;

/** A label and its value, or a title and its page number, stay on one line. */
function joinLevelLines(areas: TextArea[]): TextArea {
  const spans = gather(areas, (area) => gather(area.lines, (line) => line.spans));
  const area = textArea("pieces on one baseline", [lineOf(spans)], boundsOf(areas));
  return Object.assign(area, { isLoose: true });
}

const isTitleAndName = (areas: TextArea[]): boolean =>
  areas.some(({ lines: [line] }) => isStatementTitle(line?.text ?? "")) &&
  !areas.some(({ lines: [line] }) => line?.isValue);

/** Whether two bands are the upper and lower parts of the same columns of paragraphs. */
function continuesColumns(upper: Area[], lower: Area[]): boolean {
  if (upper.length < 2) return false;
  const columns = splitAtGaps([...upper, ...lower], "x");
  const holdsParagraph = (column: Area[]): boolean => !column.every(isOneLine);
  return columns.length > 1 && splitAtGaps(upper, "x").length > 1 && columns.every(holdsParagraph);
}

/** Reading order by cutting along blank strips: into bands first, then into columns. */
export function orderAreas(areas: Area[]): Area[] {
  if (areas.length <= 1) return areas;
  const bands = runsOf(splitAtGaps(areas, "y", -1), (_, band, run) =>
    continuesColumns(flatten(run), band),
  );
  if (bands.length > 1) return gather(bands, (run) => orderAreas(flatten(run)));
  const columns = splitAtGaps(areas, "x");
  if (columns.length === areas.length && areas.every(isOneLine) && !isTitleAndName(areas)) {
    return [joinLevelLines(areas.toSorted(byLeft))];
  }
  return columns.length > 1 ? gather(columns, orderAreas) : areas.toSorted(byTop);
}
