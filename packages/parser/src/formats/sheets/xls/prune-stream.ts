import { fieldAt, RECORD } from "./biff-records.ts";

const FORMULAS = new Set([0x0006, 0x0206, 0x0406]);
/** Shared and array formulas, whose results lie in the cells' own records. */
const FORMULA_DEFINITIONS = new Set([0x04bc, 0x0021, 0x0221]);
/** Bounds, code page, date system, formats, styles, sheet names, strings and every kind of cell. */
const NEEDED_FOR_CELLS = new Set([
  0x0809,
  0x000a,
  0x0042,
  0x0022,
  0x041e,
  0x00e0,
  0x0085,
  0x00fc,
  0x003c,
  0x00fd,
  0x0204,
  0x00d6,
  0x0203,
  0x027e,
  0x00bd,
  0x0205,
  0x0207,
  ...FORMULAS,
]);
const UNKNOWN = 0x7fff;
const TOKENS_OFFSET = 26;
/** The count at which SheetJS skips a formula's tokens. */
const NO_TOKENS = 0xffff;
/** The number of the function HYPERLINK, which ends a formula that calls it. */
const HYPERLINK = 0x0167;

/**
 * Hides records from SheetJS, in place, as one that it misreads fails the whole file or never
 * ends. Formulas lose their tokens, except links; `cellsOnly` hides all but the cells.
 */
export function pruneStream(stream: Buffer, { cellsOnly }: { cellsOnly: boolean }): Buffer {
  // Before Excel 5 the records are laid out differently.
  if (fieldAt(stream, 0) !== RECORD.beginOfFile) return stream;
  for (let offset = 0; offset + 4 <= stream.length; ) {
    const type = stream.readUInt16LE(offset);
    const end = offset + 4 + stream.readUInt16LE(offset + 2);
    if (end > stream.length) return cellsOnly ? stream.subarray(0, offset) : stream;
    const tokens = offset + TOKENS_OFFSET;
    const isFormula = FORMULAS.has(type);
    const isHidden = cellsOnly ? !NEEDED_FOR_CELLS.has(type) : FORMULA_DEFINITIONS.has(type);
    if (isHidden || (isFormula && tokens > end)) stream.writeUInt16LE(UNKNOWN, offset);
    else if (isFormula && (cellsOnly || fieldAt(stream, end - 2) !== HYPERLINK)) {
      stream.writeUInt16LE(NO_TOKENS, tokens - 2);
    }
    offset = end;
  }
  return stream;
}
