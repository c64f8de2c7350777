import { AttacheError, type Document, type Section, type Warning } from "@attache/protocol/core";
import { describeRanges, type Range, shortList, toRanges } from "./ranges.ts";
import type { View } from "./view.ts";

export interface Selectors {
  pages?: string | undefined;
  sheets?: string[] | undefined;
}

/** What one selector does: the sections it leaves out, and what the caller should hear of it. */
interface Exclusion {
  excluded: Section[];
  warnings: Warning[];
}

const MOST_SHEETS_NAMED = 30;

function invalid(message: string, param: string): AttacheError {
  return new AttacheError("invalid_request", message, { param });
}

function parsePages(pages: string, param: string): Range[] {
  return pages.split(",").map((item) => {
    const match = /^(\d+)(?:\s*([-–])\s*(\d*))?$/.exec(item.trim());
    const first = Number(match?.[1]);
    const last = match?.[2] ? Number(match[3] || Infinity) : first;
    if (first >= 1 && last >= first) return [first, last];
    throw invalid('`pages` must list numbers from 1 and rising ranges, such as "1-5,9".', param);
  });
}

function ignored(selector: string, lacking: string, document: Document): Exclusion {
  const message = `\`${selector}\` was ignored: this ${document.format} file has no ${lacking}.`;
  return { excluded: [], warnings: [{ code: "selector_ignored", message }] };
}

function incomplete(missing: string, existing: string): Warning {
  const message = `Selected but not found: ${missing}. The file has ${existing}.`;
  return { code: "selection_incomplete", message };
}

function applyPages(document: Document, pages: string, param: string): Exclusion {
  const wanted = parsePages(pages, param);
  const numbered = document.sections.filter(({ kind }) => kind === "page" || kind === "slide");
  const noun = numbered[0]?.kind;
  if (!noun) return ignored("pages", "pages or slides", document);

  const numbers = numbered.map(({ number = 0 }) => number);
  const existing = describeRanges(noun, toRanges(numbers));
  const excluded = numbered.filter(
    ({ number = 0 }) => !wanted.some(([first, last]) => first <= number && number <= last),
  );
  if (excluded.length === numbered.length) {
    throw invalid(`\`pages\` matches nothing: the file has ${existing}. Choose among them.`, param);
  }
  const highest = numbers.reduce((left, right) => Math.max(left, right));
  const missing = wanted
    .filter(([first, last]) => (last === Infinity ? first : last) > highest)
    .map(([first, last]): Range => [Math.max(first, highest + 1), last]);
  const warnings = missing.length > 0 ? [incomplete(describeRanges(noun, missing), existing)] : [];
  return { excluded, warnings };
}

/** Spreadsheet programs ignore case in sheet names, and their tabs do not show outer spaces. */
function foldName(name: string): string {
  return name.normalize().trim().toLowerCase();
}

function listSheets(names: string[]): string {
  const quoted = names.map((name) => JSON.stringify(name));
  return `the sheet${names.length > 1 ? "s" : ""} ${shortList(quoted, MOST_SHEETS_NAMED)}`;
}

function applySheets(document: Document, names: string[], param: string): Exclusion {
  const sheets = document.sections.filter(({ kind }) => kind === "sheet");
  if (sheets.length === 0) return ignored("sheets", "sheets", document);

  const exact = new Map(sheets.map((sheet) => [sheet.name, sheet]));
  const folded = new Map(sheets.map((sheet) => [foldName(sheet.name ?? ""), sheet]));
  const matches = names.map((name) => exact.get(name) ?? folded.get(foldName(name)));
  const missing = names.filter((_name, index) => !matches[index]);
  const existing = listSheets(sheets.map(({ name = "" }) => name));
  if (missing.length === names.length) {
    throw invalid(
      `\`sheets\` matches nothing: the file has ${existing}. Choose among them.`,
      param,
    );
  }
  const chosen = new Set(matches);
  return {
    excluded: sheets.filter((sheet) => !chosen.has(sheet)),
    warnings: missing.length > 0 ? [incomplete(listSheets(missing), existing)] : [],
  };
}

/** Applies the selectors. Each leaves alone the kinds of section that it does not speak of. */
export function selectSections(
  document: Document,
  { pages, sheets }: Selectors,
  param: string,
): { view: View; warnings: Warning[] } {
  const exclusions: Exclusion[] = [];
  if (pages !== undefined) exclusions.push(applyPages(document, pages, param));
  if (sheets?.length) exclusions.push(applySheets(document, sheets, param));

  const warnings = exclusions.flatMap((exclusion) => exclusion.warnings);
  const excluded = new Set(exclusions.flatMap((exclusion) => exclusion.excluded));
  if (excluded.size === 0) return { view: {}, warnings };
  const kept = document.sections.flatMap((section, index) => (excluded.has(section) ? [] : index));
  return { view: { selected: toRanges(kept) }, warnings };
}

/** Throws `invalid_request`, naming what the file has, if a selector matches nothing. */
export function checkSelection(document: Document, selectors: Selectors, param: string): void {
  selectSections(document, selectors, param);
}
