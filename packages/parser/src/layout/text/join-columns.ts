import { runsOf } from "../../sequences.ts";
import type { Area, TextArea } from "../areas.ts";
import { overlapX, widthOf } from "../box.ts";
import { leavesRoom, NARROWEST_PARAGRAPH } from "./group-paragraphs.ts";
import type { Line } from "./lines.ts";
import { isEnumerated, startsInLowerCase } from "./text-kinds.ts";

const ENDS_MID_SENTENCE = /[\p{L},\u00ad-]$/u;
/** In font sizes: a taller blank, or another size by more than this, starts another text. */
const MOST_CHANGE = { blank: 0.7, size: 0.05 };

const isRunningText = (area: Area): area is TextArea =>
  area.kind === "text" && !area.isAside && !area.isLoose && !area.isCode;

function carriesOn(upper: Area, lower: Area): boolean {
  if (!isRunningText(upper) || !isRunningText(lower)) return false;
  const first = lower.lines[0] as Line;
  if (!startsInLowerCase(first.text) || isEnumerated(first.text)) return false;
  const last = upper.lines.at(-1) as Line;
  const { size } = last.style;
  const isNextColumn = lower.left > upper.right && lower.top < last.top;
  const isNextLine =
    overlapX(last, first) > 0 && Math.abs(first.top - last.bottom) < MOST_CHANGE.blank * size;
  return (
    (isNextColumn || isNextLine) &&
    ENDS_MID_SENTENCE.test(last.text) &&
    !last.style.bold &&
    first.style.font === last.style.font &&
    Math.abs(first.style.size - size) < MOST_CHANGE.size * size &&
    widthOf(upper) > NARROWEST_PARAGRAPH * size &&
    !leavesRoom(last, first, upper.right)
  );
}

/** Keeps a sentence whole where it goes on in the next column, or narrows beside a figure. */
export function joinColumns(areas: Area[]): Area[] {
  return runsOf(areas, carriesOn).map((run) =>
    run.length === 1
      ? (run[0] as Area)
      : { ...(run[0] as TextArea), rest: run.slice(1) as TextArea[] },
  );
}
