import { count, gather, runsOf } from "../../sequences.ts";
import { type Area, type TextArea, textArea } from "../areas.ts";
import { boundsOf, overlapX, widthOf } from "../box.ts";
import type { Line } from "./lines.ts";

/** Separates a program from a typewritten letter: this share of its lines end or read like one. */
const LEAST_CODE_SHARE = 0.4;
const CODE_LINE = /[{[(;:>}\]]$|\w\(.*\)| [-+:=!]?= |^(?:#|\/\/|\$ )/;
/** In font sizes, from baseline to baseline: a line further down follows a blank one. */
const BLANK_LINE = 1.8;

const isTyped = (area: Area): area is TextArea =>
  area.kind === "text" &&
  !area.isAside &&
  area.lines.every(({ spans }) => spans.every((span) => span.style.isFixedPitch && !span.struck));

/** Joins the paragraphs of a program into one area, whose lines and indents are then kept. */
export function joinCode(areas: Area[]): Area[] {
  if (!areas.some(isTyped)) return areas;
  const runs = runsOf(
    areas,
    (above, area, run) => isTyped(above) && isTyped(area) && overlapX(boundsOf(run), area) > 0,
  );
  return gather(runs, (run) => {
    const lines = gather(run.filter(isTyped), (area) => area.lines);
    const marked = count(lines, ({ text }) => CODE_LINE.test(text));
    if (lines.length < 2 || marked < LEAST_CODE_SHARE * lines.length) return run;
    return [{ ...textArea("code", lines, boundsOf(run)), isCode: true }];
  });
}

export function codeOf({ lines, left }: TextArea): string {
  const texts = lines.map((line, at) => {
    const [first] = line.spans as [Line["spans"][number]];
    const indent = Math.round(((line.left - left) * first.text.length) / widthOf(first)) || 0;
    const drop = line.bottom - (lines[at - 1] ?? line).bottom;
    const blank = drop > BLANK_LINE * line.style.size ? "\n" : "";
    return blank + " ".repeat(Math.min(Math.max(indent, 0), 200)) + line.text;
  });
  return texts.join("\n");
}
