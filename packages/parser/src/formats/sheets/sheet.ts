import type { Block } from "../../model/blocks.ts";
import type { Tally } from "../../model/tally.ts";
import type { CellAddress, CellRange } from "./cell-reference.ts";
import { Grid } from "./layout/grid.ts";

export interface CellComment extends CellAddress {
  author?: string;
  text: string;
}

/** Without the names that SheetJS and Excel's threads invent for a note that has none. */
export function authorOf(name: string): string | undefined {
  return /^(?:SheetJ[S5]|tc=\{.*\})$/.test(name) ? undefined : name;
}

export interface CellLink extends CellRange {
  url: string;
}

/** A form control. `at` is the cell that it lies over. */
export type Control = { at?: CellAddress } & (
  | { kind: "box"; checked: boolean; label: string }
  | { kind: "text"; text: string }
  /** A drop-down or list that shows the text of another cell. */
  | { kind: "choice"; sheetName?: string; cell: CellAddress }
);

/** Something about a sheet that its text does not show. Each is a warning's code. */
export type SheetNotice =
  | "formula_without_result"
  | "hidden_cells"
  | "control_not_read"
  | "styles_not_read"
  | "embedded_object_not_read"
  | "rich_value_not_read"
  | "content_not_read";

/** What a reader finds on one sheet, whatever the file's format. */
export class Sheet {
  name: string;
  isHidden: boolean;
  grid: Grid;
  links: CellLink[] = [];
  comments: CellComment[] = [];
  /** Text boxes, charts and pictures. */
  drawings: Block[] = [];
  controls: Control[] = [];
  merges: CellRange[] = [];
  /** Where a table's style or a conditional format may give cells other colours than their own. */
  painted: CellRange[] = [];
  /** Page headers and footers, still with their `&` codes. */
  headers: string[] = [];
  footers: string[] = [];
  /** These matter only if they hold text. Columns come as the first and last of each run. */
  hiddenRows = new Set<number>();
  hiddenColumns: [number, number][] = [];
  readonly notices = new Set<SheetNotice>();

  constructor(name: string, isHidden: boolean, tally: Tally) {
    this.name = name;
    this.isHidden = isHidden;
    this.grid = new Grid(tally);
  }
}
