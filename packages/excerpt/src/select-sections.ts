import {
  AttacheError,
  type Document,
  parsePageRanges,
  type Section,
  type Warning,
} from "@attache/protocol/core";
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

function ignored(selector: string, lacking: string, document: Document): Exclusion {
  const message = `\`${selector}\` was ignored: this ${document.format} file has no ${lacking}.`;
  return { excluded: [], warnings: [{ code: "selector_ignored", message }] };
}

function incomplete(missing: string, existing: string): Warning {
  const message = `Selected but not found: ${missing}. The file has ${existing}.`;
  return { code: "selection_incomplete", message };
}

function applyPages(document: Document, pages: string, param: string): Exclusion {
  const wanted = parsePageRanges(pages);
  if (!wanted) {
    throw invalid('`pages` must list numbers from 1 and rising ranges, such as "1-5,9".', param);
  }
  const paged = document.sections.filter(({ kind }) => kind === "page" || kind === "slide");
  // A PDF's pages are its own. An archive's or an email's are those of each file in it.
  const own = paged.filter(({ file }) => file === undefined);
  const numbered = own.length > 0 ? own : paged;
  const enclosed = own.length > 0 ? document.sections.filter(({ file }) => file !== undefined) : [];
  const noun = numbered[0]?.kind;
  if (!noun) return ignored("pages", "pages or slides", document);

  const numbers = [...new Set(numbered.map(({ number = 0 }) => number))].sort((a, b) => a - b);
  const existing = describeRanges(noun, toRanges(numbers));
  const excluded = numbered.filter(
    ({ number = 0 }) => !wanted.some(([first, last]) => first <= number && number <= last),
  );
  if (excluded.length === numbered.length) {
    throw invalid(`\`pages\` matches nothing: the file has ${existing}. Choose among them.`, param);
  }
  const highest = numbers.at(-1) ?? 0;
  const missing = wanted
    .filter(([first, last]) => (last === Infinity ? first : last) > highest)
    .map(([first, last]): Range => [Math.max(first, highest + 1), last]);
  const warnings = missing.length > 0 ? [incomplete(describeRanges(noun, missing), existing)] : [];
  return { excluded: [...excluded, ...enclosed], warnings };
}

/** Spreadsheet programs ignore case in sheet names, and their tabs do not show outer spaces. */
function foldName(name: string): string {
  return name.normalize().trim().toLowerCase();
}

/** The workbooks of an archive may share their sheets' names. */
function groupBy(sheets: Section[], keyOf: (sheet: Section) => string): Map<string, Section[]> {
  const groups = new Map<string, Section[]>();
  for (const sheet of sheets)
    groups.set(keyOf(sheet), [...(groups.get(keyOf(sheet)) ?? []), sheet]);
  return groups;
}

function listSheets(names: string[]): string {
  const quoted = names.map((name) => JSON.stringify(name));
  return `the sheet${names.length > 1 ? "s" : ""} ${shortList(quoted, MOST_SHEETS_NAMED)}`;
}

function applySheets(document: Document, names: string[], param: string): Exclusion {
  const sheets = document.sections.filter(({ kind }) => kind === "sheet");
  if (sheets.length === 0) return ignored("sheets", "sheets", document);

  const exact = groupBy(sheets, ({ name = "" }) => name);
  const folded = groupBy(sheets, ({ name = "" }) => foldName(name));
  const matches = names.map((name) => exact.get(name) ?? folded.get(foldName(name)));
  const missing = names.filter((_name, index) => !matches[index]);
  const existing = listSheets([...exact.keys()]);
  if (missing.length === names.length) {
    throw invalid(
      `\`sheets\` matches nothing: the file has ${existing}. Choose among them.`,
      param,
    );
  }
  const chosen = new Set(matches.flat());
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
