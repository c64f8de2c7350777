import {
  type OfficePackage,
  partsOfType,
  type Relationships,
} from "../../../ooxml/office-package.ts";
import {
  binaryFill,
  binaryFont,
  binaryIndent,
  FONT_CHANGE_BYTES,
  fontChanges,
} from "../display/binary-font.ts";
import type { Font, FontChange } from "../display/cell-look.ts";
import { PALETTE, tinted } from "../display/colors.ts";
import { CellLooks, type StyleTables } from "../sheetjs/cell-looks.ts";
import { readTheme } from "../xlsx/read-cell-styles.ts";
import { isCellRecord, RECORD, xlsbRecords } from "./xlsb-records.ts";

const COLOR = { indexed: 1, rgb: 2, theme: 3 } as const;
const FULL_TINT = 0x7fff;
const FONT_NAME_OFFSET = 25;

/** The fonts and fills of a workbook's styles and shared strings. */
export async function readXlsbStyles(
  workbook: OfficePackage,
  parts: Relationships,
): Promise<StyleTables> {
  const recordsOf = async (type: string) => {
    const part = partsOfType(parts, type).find((name) => workbook.archive.has(name));
    return xlsbRecords(part ? await workbook.archive.read(part) : Buffer.alloc(0));
  };
  const theme = await readTheme(workbook, partsOfType(parts, "theme")[0]);
  const styles: StyleTables = { looks: [], changes: new Map(), fonts: [] };
  const fills: (string | undefined)[] = [];
  let isInCellStyles = false;
  for (const { type, data } of await recordsOf("styles")) {
    if (type === RECORD.cellStyles) isInCellStyles = true;
    else if (type === RECORD.font && data.length >= FONT_NAME_OFFSET) {
      const font = binaryFont(data.readUInt16LE(2), data.readUInt16LE(6));
      const name = data.toString("utf16le", FONT_NAME_OFFSET);
      styles.fonts.push({ ...font, name, color: colorOf(data.subarray(12), theme) });
    } else if (type === RECORD.fill && data.length >= 12) {
      fills.push(binaryFill(data.readUInt32LE(0), colorOf(data.subarray(4), theme)));
    } else if (type === RECORD.style && isInCellStyles && data.length >= 8) {
      const font = styles.fonts[data.readUInt16LE(4)] ?? {};
      const indent = binaryIndent(data[12] ?? 0, data[11] ?? 0);
      styles.looks.push({ font, fill: fills[data.readUInt16LE(6)], indent });
    }
  }
  let index = 0;
  for (const { type, data } of await recordsOf("sharedStrings")) {
    if (type !== RECORD.sharedString) continue;
    const changes = changesIn(data, styles.fonts);
    if (changes) styles.changes.set(index, changes);
    index++;
  }
  return styles;
}

export function readXlsbLooks(sheet: Buffer, styles: StyleTables): CellLooks {
  const looks = new CellLooks();
  let row = 0;
  for (const { type, data } of xlsbRecords(sheet)) {
    if (data.length < 8) continue;
    if (type === RECORD.row) row = data.readUInt32LE(0);
    if (!isCellRecord(type)) continue;
    const isShared = type === RECORD.sharedStringCell && data.length >= 12;
    const own = type === RECORD.richCell ? changesIn(data.subarray(8), styles.fonts) : undefined;
    const changes = isShared ? styles.changes.get(data.readUInt32LE(8)) : own;
    looks.set(row, data.readUInt32LE(0), styles.looks[data.readUIntLE(4, 3)], changes);
  }
  return looks;
}

/** A rich string is a flag, its counted characters, and then its counted changes of font. */
function changesIn(text: Buffer, fonts: Font[]): FontChange[] | undefined {
  if (text.length < 5 || ((text[0] ?? 0) & 1) === 0) return undefined;
  const start = 5 + text.readUInt32LE(1) * 2 + 4;
  if (start > text.length) return undefined;
  return fontChanges(
    text.subarray(start, start + text.readUInt32LE(start - 4) * FONT_CHANGE_BYTES),
    fonts,
  );
}

function colorOf(data: Buffer, theme: readonly (string | undefined)[]): string | undefined {
  const [flags = 0, index = 0] = data;
  const kind = flags >> 1;
  const named =
    kind === COLOR.theme ? theme[index] : kind === COLOR.indexed ? PALETTE[index] : undefined;
  return tinted(
    kind === COLOR.rgb ? data.toString("hex", 4, 7) : named,
    data.readInt16LE(2) / FULL_TINT,
  );
}
