import type { Block, Inline, Run } from "../../../model/blocks.ts";
import { joinInlines, runsOf } from "../../../model/inlines.ts";
import { groupBy } from "../../../sequences.ts";
import { addressName, type CellAddress } from "../cell-reference.ts";
import type { Control, Sheet } from "../sheet.ts";
import { findCell } from "./find-cell.ts";

/** Puts each form control in the cell that it lies over. Returns those that lie over none. */
export function placeControls(sheet: Sheet, workbook: readonly Sheet[]): Block[] {
  const loose: Block[] = [];
  const placed: { at: CellAddress; text: Inline }[] = [];
  for (const control of sheet.controls) {
    const { at } = control;
    const text = shownBy(control, sheet, workbook);
    if (!text) sheet.notices.add("control_not_read");
    else if (!at) loose.push({ kind: "paragraph", text });
    else placed.push({ at, text });
  }
  const rows = [...(placed.length > 0 ? sheet.grid.rows() : [])];
  for (const inCell of groupBy(placed, ({ at }) => addressName(at)).values()) {
    const [at, shown] = [inCell[0]?.at as CellAddress, inCell.map(({ text }) => text)];
    const found = findCell(rows, { first: at, last: at });
    if (found) found.row.rewrite(found.position, (cell) => joinInlines([cell, ...shown], " "));
    else sheet.grid.set(at.row, at.column, joinInlines(shown, " "));
  }
  return loose;
}

function shownBy(control: Control, sheet: Sheet, workbook: readonly Sheet[]): Run[] | undefined {
  switch (control.kind) {
    case "box":
      return [{ kind: "checkbox", checked: control.checked }, { text: control.label }];
    case "text":
      return runsOf(control.text);
    case "choice": {
      const { sheetName = sheet.name, cell } = control;
      const rows = workbook.find(({ name }) => name === sheetName)?.grid.rows() ?? [];
      const found = findCell(rows, { first: cell, last: cell });
      return found && runsOf(found.row.cells[found.position] ?? "");
    }
  }
}
