import type { Control, Sheet } from "../sheet.ts";
import { fieldAt, rangeAt } from "./biff-records.ts";

const BOXES = new Set([0x0b, 0x0c]);
const LISTS = new Set([0x12, 0x14]);
const FIELD = { oldBoxState: 0x0a, boxState: 0x12, listData: 0x13 } as const;
/** The token of a range on the same sheet, without the bits for its class. */
const OWN_RANGE = 0x05;

/** The check box, option button, drop-down or list that an object record holds. Labels come later. */
export function readBiffControl(object: Buffer, sheet: Sheet): Control | undefined {
  const type = fieldAt(object, 4);
  if (BOXES.has(type)) {
    // LibreOffice writes only the older field.
    const states = [FIELD.boxState, FIELD.oldBoxState].map((field) => fieldOf(object, field));
    const state = states.find(({ length }) => length > 0);
    return { kind: "box", checked: state?.[0] === 1, label: "" };
  }
  if (!LISTS.has(type)) return undefined;
  const list = fieldOf(object, FIELD.listData);
  const formulaBytes = fieldAt(list, 0);
  const choice = fieldAt(list, 2 + formulaBytes + 2);
  // The buttons of a filter are drop-downs without a source.
  if (formulaBytes === 0 || choice === 0) return undefined;
  if (((list[8] ?? 0) & 0x1f) !== OWN_RANGE) {
    sheet.notices.add("control_not_read");
    return undefined;
  }
  const { row, column } = rangeAt(list, 9).first;
  return { kind: "choice", cell: { row: row + choice - 1, column: column & 0xff } };
}

/** All that follows a field's type and length, since a list's field misstates its length. */
function fieldOf(object: Buffer, wanted: number): Buffer {
  let offset = 0;
  while (offset < object.length && fieldAt(object, offset) !== wanted)
    offset += 4 + fieldAt(object, offset + 2);
  return object.subarray(offset + 4);
}
