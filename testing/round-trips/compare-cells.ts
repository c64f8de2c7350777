import { type KnownDocument, type KnownTable, MARKS } from "./known-document.ts";

/** A row or a paragraph that did not come out as it was written. */
export interface Miss {
  expected: string;
  got: string;
}

export interface Comparison {
  /** The cells with text, and the empty ones into which text strayed. */
  cells: number;
  wrongCells: number;
  paragraphs: number;
  wrongParagraphs: number;
  misses: Miss[];
}

/** For each column, the texts that are right. The first is what the document has there. */
type ExpectedRow = string[][];

/** In characters: so many fit in any column of prose. */
const SHORTEST_CUT = 15;

const plain = (markdown: string): string =>
  markdown
    .replaceAll("<br>", " ")
    .replace(/\\(?=\W)/g, "")
    .replace(/\s+/g, " ")
    // A sign at its cell's edge may touch a long number.
    .replace(/(?<=\p{Sc}) (?=\d)/gu, "")
    .trim();

/** The rows of all pipe tables. */
function rowsIn(markdown: string): string[][] {
  return markdown
    .split("\n")
    .filter((line) => line.startsWith("|") && !line.startsWith("| --- |"))
    .map((line) =>
      line
        .split(/(?<!\\)\|/)
        .slice(1, -1)
        .map(plain),
    );
}

/** Icons are numbered in the order in which they first appear. */
function withIconsRead(pages: string[], expected: ExpectedRow[]): string[] {
  const marks = new Set(
    expected.flat(2).filter((text) => text === MARKS.tick || text === MARKS.cross),
  );
  return pages.map((page) =>
    page.replace(/<!-- picture: icon (\d+) -->/g, (icon, number) => [...marks][number - 1] ?? icon),
  );
}

/** From the longest down. */
const startsOf = (text: string): string[] => [
  text,
  ...Array.from(text.slice(SHORTEST_CUT), (_, cut) => text.slice(0, -1 - cut).trim()),
];

/** A value that spans rows may be repeated in each. One that spans columns stands in the first. */
function expectedRows({ rows, columns }: KnownTable, isCut: boolean): ExpectedRow[] {
  return rows.map(({ cells }, row) =>
    cells.map((cell, column) => {
      if (cell)
        return isCut && columns[column]?.holdsProse
          ? startsOf(plain(cell.text))
          : [plain(cell.text)];
      const start = rows.findLastIndex((other, at) => at < row && other.cells[column]);
      const { text = "", rowSpan = 1 } = rows[start]?.cells[column] ?? {};
      return start + rowSpan > row ? ["", text] : [""];
    }),
  );
}

/** Texts that are only set side by side must each come out whole. */
const textsOf = ({ rows, isPlain }: KnownTable): string[] =>
  isPlain ? rows.flatMap(({ cells }) => cells.map((cell) => plain(cell?.text ?? ""))) : [];

const rightIn = (expected: ExpectedRow, got: string[]): number =>
  expected.filter((texts, column) => texts[0] && texts.includes(got[column] ?? "")).length;

/** For each expected row, the row that stands for it, in the order-keeping match with most right cells. */
function alignRows(expected: ExpectedRow[], got: string[][]): (string[] | undefined)[] {
  const scores = Array.from({ length: expected.length + 1 }, () => new Int32Array(got.length + 1));
  const scoreAt = (row: number, other: number): number => scores[row]?.[other] ?? 0;
  expected.forEach((cells, row) => {
    got.forEach((found, other) => {
      const paired = scoreAt(row, other) + rightIn(cells, found);
      scores[row + 1]?.set(
        [Math.max(paired, scoreAt(row, other + 1), scoreAt(row + 1, other))],
        other + 1,
      );
    });
  });
  const matches: (string[] | undefined)[] = [];
  for (let [row, other] = [expected.length, got.length]; row > 0 && other > 0; ) {
    if (scoreAt(row, other) === scoreAt(row, other - 1)) other--;
    else if (scoreAt(row, other) === scoreAt(row - 1, other)) row--;
    else matches[--row] = got[--other];
  }
  return matches;
}

/** Whether the text stands whole on a page, or in two parts on neighbouring pages. */
function holdsText(pages: string[], text: string): boolean {
  const cuts = [...text.matchAll(/ |$/g)].map(({ index }) => index);
  return pages.some((page, at) =>
    cuts.some(
      (cut) =>
        page.includes(text.slice(0, cut)) && (pages[at + 1] ?? "").includes(text.slice(cut + 1)),
    ),
  );
}

/** Compares the Markdown of each page with what was printed. A cell is right only in its own row and column. */
export function compareCells(
  { blocks, losesCutText = false }: KnownDocument,
  pages: string[],
): Comparison {
  const expected = blocks.flatMap((block) =>
    block.kind === "table" && !block.isPlain ? expectedRows(block, losesCutText) : [],
  );
  const matches = alignRows(expected, withIconsRead(pages, expected).flatMap(rowsIn));
  const misses: Miss[] = [];
  let [cells, wrongCells] = [0, 0];
  expected.forEach((row, index) => {
    const got = matches[index] ?? [];
    const wrong = row.filter((texts, column) => !texts.includes(got[column] ?? ""));
    const strays = got.slice(row.length).filter(Boolean).length;
    cells += row.filter((texts) => texts[0] || wrong.includes(texts)).length + strays;
    wrongCells += wrong.length + strays;
    if (wrong.length + strays === 0) return;
    misses.push({ expected: row.map(([text]) => text).join(" | "), got: got.join(" | ") });
  });
  const paragraphs = blocks.flatMap((block) =>
    block.kind === "table" ? textsOf(block) : [block.text],
  );
  const lost = paragraphs.filter((text) => !holdsText(pages.map(plain), text));
  misses.push(...lost.map((text) => ({ expected: text, got: "" })));
  return { cells, wrongCells, paragraphs: paragraphs.length, wrongParagraphs: lost.length, misses };
}
