import { entryOf, once } from "../../maps.ts";
import { type FileText, lineAt, type Range } from "../text/file-text.ts";
import { fold, GAP } from "../text/fold-text.ts";
import { foldedLive } from "../text/folded-file.ts";
import { type Header, headerOf, headingText } from "../text/headings.ts";
import { blankMarkup, blankStruck, liveText } from "../text/markup.ts";
import { type Row, rowAt } from "../text/rows.ts";

const MOST_ANCHORS = 3;
const MOST_ROWS = 300;

const foldedHeadings = once(({ columns }: Header) => fold(columns.flat().join(" ")));

/** The ways to quote a cell: as it is, without its notes, and with a minus for its brackets. */
function spellingsOf(file: FileText, cell: Range): string[] {
  const whole = blankMarkup(blankStruck(file.text.slice(...cell)));
  const text = liveText(file, cell).trim();
  const bare = /\p{L}/u.test(text)
    ? text.replace(/\([^()]*\)|(?<=\p{Ll})[\d¹²³⁴-⁹]$/gu, "")
    : text.replace(/^[\p{Sc}\s]*\([\p{Sc}\s]*/u, "-");
  return [...new Set([whole, text, bare].map(fold))].filter(Boolean);
}

/** The cells of a row that spell a quote in their order, each with or without its heading. */
function cellsQuoted(file: FileText, row: Row, wanted: string): Range[] | undefined {
  const spellings = row.cells.map((cell) =>
    spellingsOf(file, cell).filter((each) => wanted.includes(each)),
  );
  if (spellings.filter(({ length }) => length > 0).length < 2) return undefined;
  const columns = headerOf(file, row)?.columns ?? [];
  const forms = spellings.map((own, at) => {
    const headings = own.length > 0 ? [...(columns[at] ?? []), headingText(columns[at])] : [];
    const named = [...new Set(headings.map(fold))].filter(Boolean);
    const before = own.flatMap((text) => named.map((name) => [name, text]));
    return [...own.map((text) => [text]), ...before, ...before.map((form) => form.toReversed())];
  });
  /** Where the quote goes on after some texts, none of which may end within one of its numbers. */
  function after(start: number, texts: string[]): number | undefined {
    let at = start;
    for (const text of texts) {
      if (!wanted.startsWith(text, at)) return undefined;
      at += text.length;
      if (/^\d[\d.,]/.test(wanted.slice(at - 1, at + 1))) return undefined;
      if (wanted[at] === GAP) at++;
    }
    return at;
  }
  const reached = new Map<number, Range[]>([[0, []]]);
  for (const [column, cell] of row.cells.entries()) {
    if (forms[column]?.length === 0) continue;
    for (const [start, cells] of [...reached]) {
      for (const form of forms[column] ?? []) {
        const end = after(start, form);
        if (end !== undefined && !reached.has(end)) reached.set(end, [...cells, cell]);
      }
    }
  }
  return reached.get(wanted.length);
}

function trimmed({ text }: FileText, [start, end]: Range): Range {
  const cell = text.slice(start, end);
  return [end - cell.trimStart().length, start + cell.trimEnd().length];
}

/** Finds a quote that gives some of a row's cells, such as its label and one figure. */
export function* matchRow(file: FileText, quote: string, from: number): Generator<Range[]> {
  const folded = foldedLive(file);
  const wanted = fold(quote);
  const words = quote
    .split(/[\s|:;]+/)
    .map((word) => fold(word).replace(/^-/, ""))
    .filter(Boolean);
  const counts = new Map<string, number>();
  for (const word of words) if (entryOf(counts, word, () => folded.countOf(word)) === 0) return;
  // A rare word may be a heading, which is not in the row.
  const rarest = [...counts].sort((one, other) => one[1] - other[1]).map(([word]) => word);
  const tried = new Set<number>();
  for (const anchor of new Set([...rarest.slice(0, MOST_ANCHORS), ...words.slice(0, 1)])) {
    let count = 0;
    for (const at of folded.find(anchor, from)) {
      if (++count > MOST_ROWS) break;
      const [start, end] = lineAt(file, folded.rangeOf(at, at + 1)[0]);
      if (tried.has(start)) continue;
      tried.add(start);
      const line = folded.text.slice(folded.positionOf(start), folded.positionOf(end));
      const others = words.filter((word) => !line.includes(word));
      const row = rowAt(file, start);
      const header = row && others.length > 0 ? headerOf(file, row) : undefined;
      const mayMatch = others.every((word) => header && foldedHeadings(header).includes(word));
      const cells = row && mayMatch && cellsQuoted(file, row, wanted);
      if (cells) yield cells.map((cell) => trimmed(file, cell));
    }
  }
}
