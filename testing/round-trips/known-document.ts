// A document whose content is known, before any program has printed it.

/** Cells with these texts are drawn as shapes, where the producer can. */
export const MARKS = { tick: "✓", cross: "✗" } as const;

export interface KnownCell {
  text: string;
  rowSpan?: number;
  columnSpan?: number;
}

export interface KnownRow {
  /** By column. A line feed in a text breaks its line. A place that another cell spans is null. */
  cells: (KnownCell | null)[];
  role?: "header" | "total" | "opensGroup";
}

export interface KnownColumn {
  align: "left" | "center" | "right";
  /** Whether its text may be too long for it. It then wraps, or is cut off at the cell's edge. */
  holdsProse?: boolean;
}

export interface KnownTable {
  kind: "table";
  columns: KnownColumn[];
  rows: KnownRow[];
  /** Whether it only sets texts side by side, as addresses are. Each must come out whole. */
  isPlain?: boolean;
}

export type KnownBlock = KnownTable | { kind: "heading" | "paragraph"; text: string };

export const RULES = ["grid", "rows", "groups", "header", "columns", "stripes", "none"] as const;

/** Lengths are in points. */
export interface Look {
  rules: (typeof RULES)[number];
  font: "sans-serif" | "serif" | "monospace";
  size: number;
  verticalAlign: "top" | "middle" | "bottom";
  padding: { across: number; down: number };
  margin: number;
  /** The share of the width between the margins that a table with prose takes. */
  tableShare: number;
  /** Whether figures stand on their row's last line, wherever its words do. */
  endsWithFigures: boolean;
  /** Whether a currency's sign stands at its cell's left edge, away from the number. */
  setsSignApart: boolean;
  header: "plain" | "bold" | "centred" | "dark";
  /** Whether a browser chooses the columns' widths. */
  isFitted: boolean;
  hasFooter: boolean;
  repeatsHeader: boolean;
  /** Whether long text is cut off at its cell's edge, as a sheet does it. */
  cutsOff: boolean;
  /** Whether it runs on over the next cells instead, where the producer can do that. */
  overflows: boolean;
  isJustified: boolean;
  isTagged: boolean;
  /** Whether ticks and crosses are small images, where the producer can place them. */
  hasImageMarks: boolean;
  /** Where a page's break cuts the tables, where the producer can be told. */
  breaks?: "after the header" | "before the last row";
  /** Every how many lines of a paragraph the margin has a number. */
  lineNumberStep?: number;
}

export interface KnownDocument {
  seed: number;
  kind: string;
  look: Look;
  blocks: KnownBlock[];
  /** Whether its producer leaves out of the file what a cell cuts off. */
  losesCutText?: boolean;
}

export const FOOTER = "Northgate Trading Ltd";
export const PAGE = { width: 595, height: 842 };
/** In font sizes: as wide as a digit in any usual font. */
const CHARACTER_WIDTH = 0.68;
const NARROWEST_PROSE = 16;

/** What each column needs, in points, with the prose at its narrowest. */
export function leastWidths({ columns, rows }: KnownTable, { size, padding }: Look): number[] {
  return columns.map(({ holdsProse }, column) => {
    const lengths = rows.map(({ cells, role }) => {
      const { text = "", columnSpan = 1 } = cells[column] ?? {};
      if (columnSpan > 1) return 0;
      const mayWrap = holdsProse || role === "header";
      return Math.max(...(mayWrap ? text.split(/\s/) : [text]).map(({ length }) => length + 1));
    });
    const characters = Math.max(...lengths, holdsProse ? NARROWEST_PROSE : 0);
    return characters * CHARACTER_WIDTH * size + 2 * padding.across;
  });
}

export const sumOf = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0);

export function widthsOf(table: KnownTable, look: Look): number[] {
  const least = leastWidths(table, look);
  const spare = Math.max(0, look.tableShare * (PAGE.width - 2 * look.margin) - sumOf(least));
  const weights = table.columns.map(({ holdsProse }) => (holdsProse ? 6 : 1));
  return least.map((width, column) => width + (spare * (weights[column] ?? 1)) / sumOf(weights));
}

/** How the cell that starts in a row is ruled and set. */
export function cellStyle(
  { rows, columns, isPlain }: KnownTable,
  row: number,
  column: number,
  look: Look,
) {
  const rules = isPlain ? "none" : look.rules;
  const { role, cells } = rows[row] as KnownRow;
  const { rowSpan = 1, columnSpan = 1 } = cells[column] ?? {};
  const isRuledAbove = (at: number): boolean => {
    if (rules === "grid" || rules === "rows") return true;
    if (rules === "none" || rules === "stripes") return false;
    const [above, own] = [rows[at - 1], rows[at]];
    if (!above || !own || (above.role === "header" && own.role !== "header")) return true;
    return own.role === "total" || (rules === "groups" && own.role === "opensGroup");
  };
  const { align } = columns[column] as KnownColumn;
  const isHeader = role === "header";
  return {
    ruleAbove: isRuledAbove(row),
    ruleBelow: isRuledAbove(row + rowSpan) || (isHeader && columnSpan > 1),
    hasWalls: rules === "grid" || rules === "columns",
    isShaded: rules === "stripes" && (isHeader || (row % 2 === 0 && rowSpan === 1)),
    isBold: role === "total" || (isHeader && look.header !== "plain"),
    align:
      isHeader && (columnSpan > 1 || (look.header === "centred" && align === "right"))
        ? "center"
        : align,
    verticalAlign:
      look.endsWithFigures && align === "right" && column > 1 ? "bottom" : look.verticalAlign,
    isDark: isHeader && look.header === "dark",
    /** What stands at the cell's left edge, before the rest of its text. */
    sign:
      look.setsSignApart && align === "right" && !isHeader
        ? /^\p{Sc} /u.exec(cells[column]?.text ?? "")?.[0]
        : undefined,
    isCutOff: look.cutsOff && !isPlain && !isHeader && columns[column]?.holdsProse === true,
  };
}

export type CellStyle = ReturnType<typeof cellStyle>;
