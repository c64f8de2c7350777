import type { Inline, TextRun } from "../../model/blocks.ts";
import { gather } from "../../sequences.ts";
import type { Span } from "../page-content.ts";
import { toRuns } from "./join-spans.ts";
import { joinWrapped } from "./join-wrapped.ts";
import type { Line } from "./lines.ts";

const DOT_LEADER = / ?(?:[.·…] ?){5,}/g;
/** Stands for the words of a link that covers none. */
export const LINK_LABEL = "Link";

const isPlain = (run: TextRun): boolean => !(run.struck || run.raised || run.lowered || run.link);

/** The part of the runs that lies between two offsets of their text. */
export function sliceRuns(runs: TextRun[], start: number, end = Infinity): TextRun[] {
  let offset = 0;
  return gather(runs, (run) => {
    const text = run.text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += run.text.length;
    return text === "" ? [] : [{ ...run, text }];
  });
}

export const textOfRuns = (runs: TextRun[]): string =>
  runs.length === 1 ? (runs[0] as TextRun).text : runs.map((run) => run.text).join("");

function withLinks(runs: TextRun[], line: Line): TextRun[] {
  const linked: TextRun[] = [];
  let rest = runs;
  for (const { label, address: link } of gather(line.spans, (span) => span.links ?? [])) {
    const start = label === "" ? -1 : textOfRuns(rest).indexOf(label);
    if (start < 0) linked.push(...rest, { text: " " }, { text: LINK_LABEL, link });
    else {
      const words = sliceRuns(rest, start, start + label.length).map((run) => ({ ...run, link }));
      linked.push(...sliceRuns(rest, 0, start), ...words);
    }
    rest = start < 0 ? [] : sliceRuns(rest, start + label.length);
  }
  return [...linked, ...rest];
}

const withShortLeaders = (text: string): string =>
  /[.·…] ?[.·…]/.test(text) ? text.replace(DOT_LEADER, " ... ") : text;

function runsOfLine(line: Line): TextRun[] {
  const isBare = (span: Span): boolean =>
    !(span.struck || span.raised || span.lowered || span.links) &&
    span.style.size === line.style.size;
  if (line.spans.every(isBare)) return [{ text: withShortLeaders(line.text).trim() }];
  const runs = toRuns(line.spans);
  for (const run of runs) run.text = withShortLeaders(run.text);
  const [first, last] = [runs[0], runs.at(-1)];
  if (first) first.text = first.text.trimStart();
  if (last) last.text = last.text.trimEnd();
  return line.spans.some((span) => span.links) ? withLinks(runs, line) : runs;
}

/** The runs of lines that follow each other. Those that only wrapped are joined. */
export function joinLines(
  lines: Line[],
  keepsBreak?: (above: Line, line: Line) => boolean,
): TextRun[] {
  const runs: TextRun[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const added = runsOfLine(line);
    const last = runs.at(-1);
    const next = added[0];
    if (last && next) {
      const isBreak = keepsBreak?.(lines[index - 1] as Line, line);
      last.text = isBreak ? `${last.text}\n` : joinWrapped(last.text, next.text);
    }
    for (const run of added) {
      const before = runs.at(-1);
      if (before && isPlain(before) && isPlain(run)) before.text += run.text;
      else runs.push(run);
    }
  }
  return runs;
}

export function toInline(runs: TextRun[]): Inline {
  return runs.every(isPlain) ? textOfRuns(runs) : runs;
}

export function mapText(inline: Inline, change: (text: string) => string): Inline {
  if (typeof inline === "string") return change(inline);
  return inline.map((run) => (run.kind ? run : { ...run, text: change(run.text) }));
}
