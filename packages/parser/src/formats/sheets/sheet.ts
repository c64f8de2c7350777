import type { CellAddress, CellRange } from "./cell-reference.ts";
import { Grid } from "./layout/grid.ts";
import type { TextBudget } from "./layout/text-budget.ts";

export interface CellComment extends CellAddress {
  author?: string;
  text: string;
}

export interface CellLink extends CellRange {
  url: string;
}

/** Something about a sheet that its text does not show. Each is a warning's code. */
export type SheetNotice =
  | "formula_without_result"
  | "hidden_cells"
  | "images_not_read"
  | "embedded_object_not_read"
  | "rich_value_not_read"
  | "content_not_read";

/** What a reader finds on one sheet, whatever the file's format. */
export interface Sheet {
  name: string;
  isHidden: boolean;
  grid: Grid;
  links: CellLink[];
  comments: CellComment[];
  /** Text boxes, charts and pictures, as Markdown. */
  drawings: string[];
  /** Page headers and footers, still with their `&` codes. */
  headers: string[];
  footers: string[];
  /** The first and last of each run. They matter only if they hold text. */
  hiddenColumns: [number, number][];
  notices: Set<SheetNotice>;
}

export function emptySheet(name: string, isHidden: boolean, budget: TextBudget): Sheet {
  return {
    name,
    isHidden,
    grid: new Grid(budget),
    links: [],
    comments: [],
    drawings: [],
    headers: [],
    footers: [],
    hiddenColumns: [],
    notices: new Set(),
  };
}
