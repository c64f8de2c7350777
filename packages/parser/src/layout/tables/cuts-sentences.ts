import { count, flatten } from "../../sequences.ts";
import type { TableArea } from "../areas.ts";
import { type Box, boundsOf } from "../box.ts";
import { leavesRoom } from "../text/group-paragraphs.ts";
import type { Line } from "../text/lines.ts";
import { endsSentence, startsInLowerCase } from "../text/text-kinds.ts";
import { ruleBetween } from "./group-header.ts";
import { GAP } from "./group-records.ts";
import { rowRulesOf } from "./join-rules.ts";

/** Fewer words on a line are a name or a term, which may well begin in lower case. */
const FEWEST_WORDS = 4;

function cutsSentence(cells: Line[][], rules: Box[]): boolean {
  const opening = count(cells, (cell) => startsInLowerCase(cell[0]?.text ?? ""));
  if (opening === 0 || opening >= cells.length - 1) return false;
  const { right } = boundsOf(flatten(cells));
  return cells.some(([line], at) => {
    const above = cells[at - 1]?.at(-1);
    return (
      above &&
      line &&
      startsInLowerCase(line.text) &&
      !endsSentence(above.text) &&
      line.top - above.bottom < GAP.betweenRecords * line.style.size &&
      above.text.split(" ").length >= FEWEST_WORDS &&
      !leavesRoom(above, line, right) &&
      ruleBetween(above, line, rules).length === 0
    );
  });
}

/** Whether a sentence runs on from one row into the next, so that one of them has it wrongly. */
export function cutsSentences(table: TableArea, levelRules: Box[]): boolean {
  const rules = rowRulesOf(table, levelRules);
  return (table.rows[0] ?? []).some((_, column) => {
    const cells = table.rows.map((row) => row[column] ?? []).filter((cell) => cell.length > 0);
    return column > 0 && cutsSentence(cells, rules);
  });
}
