import type { Section } from "@attache/protocol/core";
import { describeRanges, joinRanges, shortList } from "../ranges.ts";
import type { Cut } from "../view.ts";
import { quoteName } from "./defuse.ts";
import { runsOf, type SectionRun } from "./section-runs.ts";

const NUMBERED_KINDS = ["page", "slide", "sheet"] as const;
/** Excel's own limit for a sheet. Other programs, and paths, allow names that would eat the budget. */
const LONGEST_NAME = 31;

export function nameOfSection({ kind, number }: Section): string {
  return kind === "body" ? "the text" : `${kind} ${number}`;
}

function describeRest(section: Section, characters: number): string {
  const share = Math.round(100 * (1 - characters / section.markdown.length));
  return `the last ${Math.min(99, Math.max(1, share))}% of ${nameOfSection(section)}`;
}

function describeNumbered(sections: SectionRun[], withNames: boolean): string[] {
  return NUMBERED_KINDS.flatMap((kind) => {
    const ofKind = sections.filter((section) => section.kind === kind);
    if (ofKind.length === 0) return [];
    const numbers = describeRanges(
      kind,
      joinRanges(ofKind.map(({ number, count }) => [number, number + count - 1])),
    );
    if (kind !== "sheet" || !withNames) return numbers;
    const names = ofKind.map(({ name = "" }) => quoteName(name.slice(0, LONGEST_NAME)));
    return `${numbers} (${shortList(names)})`;
  });
}

function describeFiles(sections: SectionRun[], withNames: boolean): string[] {
  const paths = [...new Set(sections.map(({ file }) => file ?? ""))];
  if (paths.length === 0) return [];
  const count = `${paths.length} enclosed file${paths.length > 1 ? "s" : ""}`;
  const names = paths.map((path) => quoteName(path.slice(-LONGEST_NAME)));
  return [withNames ? `${count} (${shortList(names)})` : count];
}

/**
 * Whole sections that are left out: those of `file`, under whose marker the note stands, by their
 * numbers or as `text`, and the others as files.
 */
export function describeSections(
  sections: SectionRun[],
  file: string | undefined,
  { withNames = false, text = "further text" } = {},
): string[] {
  const own = sections.filter((section) => section.file === file);
  const others = sections.filter((section) => section.file !== file);
  return [
    ...describeNumbered(own, withNames),
    ...(own.some(({ kind }) => kind === "body") ? [text] : []),
    ...describeFiles(others, withNames),
  ];
}

/** What a cut leaves out, such as `the last 30% of page 40 and pages 41-200 omitted`. */
export function describeOmission(sections: Section[], cut: Cut): string {
  const partial = cut.characters > 0 ? sections[cut.sections] : undefined;
  const shown = cut.sections + (partial ? 1 : 0);
  const parts = describeSections(runsOf(sections.slice(shown)), sections[shown - 1]?.file, {
    withNames: cut.namesSheets,
    text: shown === 0 ? "all text" : undefined,
  });
  if (partial) parts.unshift(describeRest(partial, cut.characters));
  return `${parts.join(" and ")} omitted`;
}
