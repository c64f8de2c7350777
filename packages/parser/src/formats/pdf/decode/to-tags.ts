import type { Tag } from "../../../layout/page-content.ts";
import { cleanText } from "./clean-text.ts";
import { asDictionary, Dictionary, remembered, resolved, treeEntries } from "./file/objects.ts";

const HEADING = /^(?:H([1-6])?|Title)$/;
const STANDARD = /^(?:H[1-6]?|Title|Table|TR|TD|TH|P)$/;
const MOST_SPANNED = 100;

/** What the tag tree says of a page's marked content, by its id. */
export interface PageTags {
  tagOf(contentId: number | undefined): Tag | undefined;
  alternativeTextOf(contentId: number | undefined): string | undefined;
}

function spanOf(cell: Dictionary, name: "ColSpan" | "RowSpan"): number {
  const stated = cell.dictionaries("A").find((attributes) => attributes.number(name));
  return Math.min(Math.max(Math.floor(stated?.number(name) ?? 1), 1), MOST_SPANNED);
}

const treeOf = remembered((root) => {
  const roles = root.dictionary("RoleMap");
  const typeOf = (element: Dictionary): string => {
    const own = element.name("S") ?? "";
    return STANDARD.test(own) ? own : (roles?.name(own) ?? own);
  };
  const childrenOf = (element: Dictionary): Dictionary[] =>
    element.dictionaries("K").filter((child) => child.entries.has("S"));
  const rowsOf = (element: Dictionary): Dictionary[] =>
    typeOf(element) === "TR" ? [element] : childrenOf(element).flatMap(rowsOf);

  const cellsOf = remembered((element) => {
    const tags = new Map<Dictionary, Tag>();
    const takenUntilRow: number[] = [];
    for (const [row, cells] of rowsOf(element).map(childrenOf).entries()) {
      let column = 0;
      for (const cell of cells) {
        while ((takenUntilRow[column] ?? 0) > row) column++;
        const next = column + spanOf(cell, "ColSpan");
        const isLast = cell === cells.at(-1);
        tags.set(cell, { cell: { table: element.id ?? 0, row, column, next, isLast } });
        while (column < next) takenUntilRow[column++] = row + spanOf(cell, "RowSpan");
      }
    }
    return tags;
  });

  /** The outermost heading or table around an element decides. */
  const tagOf = remembered((element): Tag | undefined => {
    const line = element.lineage("P").reverse();
    for (const ancestor of line) {
      const type = typeOf(ancestor);
      const heading = HEADING.exec(type);
      if (heading) return { headingLevel: Number(heading[1] ?? 1) };
      if (type === "Table") return line.map((cell) => cellsOf(ancestor).get(cell)).find(Boolean);
    }
    return undefined;
  });

  return { tagOf, elementsByPage: treeEntries(root.dictionary("ParentTree"), "Nums") };
});

export function toTags(page: Dictionary, catalog: Dictionary): PageTags {
  const root = catalog.dictionary("StructTreeRoot") ?? new Dictionary();
  const { tagOf, elementsByPage } = treeOf(root);
  const elements = resolved(elementsByPage.get(page.number("StructParents") ?? -1));
  const elementOf = (id: number | undefined): Dictionary | undefined =>
    id !== undefined && Array.isArray(elements) ? asDictionary(elements[id]) : undefined;
  return {
    tagOf(id) {
      const element = elementOf(id);
      return element && tagOf(element);
    },
    alternativeTextOf(id) {
      const described = elementOf(id)
        ?.lineage("P")
        .slice(0, 2)
        .find((element) => element.string("Alt"));
      return cleanText(described?.string("Alt")?.text) || undefined;
    },
  };
}
