import {
  binaryFill,
  binaryFont,
  binaryIndent,
  FONT_CHANGE_BYTES,
  fontChanges,
} from "../display/binary-font.ts";
import type { Font } from "../display/cell-look.ts";
import { PALETTE } from "../display/colors.ts";
import type { StyleTables } from "../sheetjs/cell-looks.ts";
import { type BiffRecord, type BiffSheet, fieldAt, RECORD, shortText } from "./biff-records.ts";

export interface BiffStyles extends StyleTables {
  isUnicode: boolean;
}

/** No font has this number. */
const SKIPPED_FONT = 4;
/** A workbook's own colours replace those from here on. */
const FIRST_OWN_COLOR = 8;
const STRING_FLAG = { wide: 1, phonetic: 4, rich: 8 } as const;

/** The fonts and fills of a workbook's styles and shared strings. */
export function readBiffStyles(records: BiffRecord[], source: BiffSheet): BiffStyles {
  const { isUnicode } = source;
  const dataOf = (type: number) =>
    records.filter((record) => record.type === type).map(({ data }) => data);
  const own = dataOf(RECORD.palette)[0]?.toString("hex", 2).match(/.{8}/g) ?? [];
  const palette = PALETTE.map((color, index) => own[index - FIRST_OWN_COLOR]?.slice(0, 6) ?? color);
  const fonts: Font[] = dataOf(RECORD.font).map((data) => ({
    ...binaryFont(fieldAt(data, 2), fieldAt(data, 8)),
    color: palette[fieldAt(data, 4)],
    name: shortText(data.subarray(14), source),
  }));
  fonts.splice(SKIPPED_FONT, 0, {});
  const looks = dataOf(RECORD.cellStyle).map((data) => {
    const pattern = isUnicode ? fieldAt(data, 16) >> 10 : fieldAt(data, 10) & 0x3f;
    const color = palette[fieldAt(data, isUnicode ? 18 : 8) & 0x7f];
    const indent = isUnicode ? binaryIndent(fieldAt(data, 6), fieldAt(data, 8) & 0xf) : 0;
    return { font: fonts[fieldAt(data, 0)] ?? {}, fill: binaryFill(pattern, color), indent };
  });
  return { looks, fonts, isUnicode, changes: readSharedChanges(records, fonts) };
}

/** The shared strings run on over several records, and each restates the width of characters. */
function readSharedChanges(records: BiffRecord[], fonts: Font[]): StyleTables["changes"] {
  const changes: StyleTables["changes"] = new Map();
  const first = records.findIndex(({ type }) => type === RECORD.strings);
  if (first < 0) return changes;
  const end = records.findIndex(({ type }, index) => index > first && type !== RECORD.continued);
  const pieces = records.slice(first, end < 0 ? undefined : end).map(({ data }) => data);
  const bytes = Buffer.concat(pieces);
  let offset = 8;
  let piece = 0;
  let pieceEnd = pieces[0]?.length ?? 0;

  function skipCharacters(count: number, flags: number): void {
    let width = flags & STRING_FLAG.wide ? 2 : 1;
    for (let left = count; left > 0 && offset < bytes.length; ) {
      if (offset >= pieceEnd) {
        if (offset === pieceEnd) width = (bytes[offset++] ?? 0) & STRING_FLAG.wide ? 2 : 1;
        pieceEnd += pieces[++piece]?.length ?? 0;
        continue;
      }
      const taken = Math.min(left, Math.ceil((pieceEnd - offset) / width));
      offset += taken * width;
      left -= taken;
    }
  }

  for (let index = 0; offset + 3 <= bytes.length; index++) {
    const length = fieldAt(bytes, offset);
    const flags = bytes[offset + 2] ?? 0;
    offset += 3;
    const changeBytes = flags & STRING_FLAG.rich ? fieldAt(bytes, offset) * FONT_CHANGE_BYTES : 0;
    if (flags & STRING_FLAG.rich) offset += 2;
    const phoneticBytes = flags & STRING_FLAG.phonetic ? fieldAt(bytes, offset) : 0;
    if (flags & STRING_FLAG.phonetic) offset += 4;
    skipCharacters(length, flags);
    if (changeBytes > 0)
      changes.set(index, fontChanges(bytes.subarray(offset, offset + changeBytes), fonts));
    offset += changeBytes + phoneticBytes;
  }
  return changes;
}
