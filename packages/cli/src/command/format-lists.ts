import { asOneLine } from "./print.ts";

/** How many lines under each heading are printed. summary.txt has them all. */
export const PRINTED_LIST_LINES = 10;

export function figure(value: number, noun = ""): string {
  return `${value.toLocaleString("en-US")} ${noun}${noun && value !== 1 ? "s" : ""}`.trim();
}

/** A summary as text: its totals, and then at most `longestList` lines under each heading. */
export function formatLists(
  totals: string[],
  lists: Record<string, string[]>,
  longestList = Infinity,
): string {
  const listed = Object.entries(lists).flatMap(([heading, lines]) => {
    if (lines.length === 0) return [];
    const shown = lines.slice(0, longestList).map((line) => `  ${asOneLine(line)}`);
    const more = lines.length - shown.length;
    const rest = more > 0 ? [`  and ${figure(more)} more, in summary.txt`] : [];
    return ["", `${heading} (${figure(lines.length)}):`, ...shown, ...rest];
  });
  return `${[...totals, ...listed].join("\n")}\n`;
}
