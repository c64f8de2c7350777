import type { StructureTreeElement } from "@llamaindex/liteparse";
import type { Tag } from "../../../layout/page-content.ts";

const HEADING = /^(?:H([1-6])?|Title)$/;

/** An id of marked content, and what the element that names it says of it. */
type Claim = [id: number, tag: Tag | undefined];

function rowsOf(element: StructureTreeElement): StructureTreeElement[] {
  return element.type === "TR" ? [element] : element.children.flatMap(rowsOf);
}

function spanOf(cell: StructureTreeElement, name: "ColSpan" | "RowSpan"): number {
  return Math.min(Math.max(Math.floor(Number(cell.attributes[name])) || 1, 1), 100);
}

function* claimsIn(element: StructureTreeElement, tag: Tag): Generator<Claim> {
  for (const id of element.markedContentIds) yield [id, tag];
  for (const child of element.children) yield* claimsIn(child, tag);
}

function* claimsOfCells(element: StructureTreeElement, table: number): Generator<Claim> {
  const takenUntilRow: number[] = [];
  for (const [row, { children }] of rowsOf(element).entries()) {
    let column = 0;
    for (const cell of children) {
      while ((takenUntilRow[column] ?? 0) > row) column++;
      const next = column + spanOf(cell, "ColSpan");
      const isLast = cell === children.at(-1);
      yield* claimsIn(cell, { cell: { table, row, column, next, isLast } });
      while (column < next) takenUntilRow[column++] = row + spanOf(cell, "RowSpan");
    }
  }
}

function claimsOfTree(roots: StructureTreeElement[]): Claim[] {
  let tables = 0;
  function* visit(element: StructureTreeElement): Generator<Claim> {
    const heading = HEADING.exec(element.type);
    if (heading) yield* claimsIn(element, { headingLevel: Number(heading[1] ?? 1) });
    else if (element.type === "Table") yield* claimsOfCells(element, tables++);
    else {
      for (const id of element.markedContentIds) yield [id, undefined];
      for (const child of element.children) yield* visit(child);
    }
  }
  return roots.flatMap((root) => [...visit(root)]);
}

/**
 * The headings and table cells of a page's tag tree, by the id of their marked content. An element
 * that runs over two pages brings the other page's ids too. Ids count up through a page, so of two
 * claims the one that stands nearest to its id's place is this page's.
 */
export function toTags(roots: StructureTreeElement[]): Map<number, Tag | undefined> {
  const claims = claimsOfTree(roots).map((claim, at) => ({ claim, off: Math.abs(at - claim[0]) }));
  return new Map(claims.sort((one, other) => other.off - one.off).map(({ claim }) => claim));
}
