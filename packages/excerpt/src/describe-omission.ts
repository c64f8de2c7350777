import type { Section } from "@attache/protocol/core";
import { quoteName } from "./defuse.ts";
import { describeRanges, shortList, toRanges } from "./ranges.ts";
import type { Cut } from "./view.ts";

const NUMBERED_KINDS = ["page", "slide", "sheet"] as const;
/** Excel's own limit. Other programs allow names that would eat the budget. */
const LONGEST_SHEET_NAME = 31;

function describeRest({ kind, number, markdown }: Section, characters: number): string {
  const share = Math.round(100 * (1 - characters / markdown.length));
  const percent = Math.min(99, Math.max(1, share));
  return `the last ${percent}% of ${kind === "body" ? "the text" : `${kind} ${number}`}`;
}

function describeWhole(sections: Section[], withNames: boolean): string[] {
  return NUMBERED_KINDS.flatMap((kind) => {
    const ofKind = sections.filter((section) => section.kind === kind);
    if (ofKind.length === 0) return [];
    const numbers = describeRanges(kind, toRanges(ofKind.map(({ number = 0 }) => number)));
    if (kind !== "sheet" || !withNames) return numbers;
    const names = ofKind.map(({ name = "" }) => quoteName(name.slice(0, LONGEST_SHEET_NAME)));
    return `${numbers} (${shortList(names)})`;
  });
}

/** What a cut leaves out, such as `the last 30% of page 40 and pages 41-200 omitted`. */
export function describeOmission(sections: Section[], cut: Cut): string {
  const partial = cut.characters > 0 ? sections[cut.sections] : undefined;
  const dropped = sections.slice(cut.sections + (partial ? 1 : 0));
  const parts = describeWhole(dropped, cut.namesSheets === true);
  if (partial) parts.unshift(describeRest(partial, cut.characters));
  if (dropped.some(({ kind }) => kind === "body")) {
    parts.push(dropped.length === sections.length ? "all text" : "further text");
  }
  return `${parts.join(" and ")} omitted`;
}
