import type { OfficePackage } from "../../../ooxml/office-package.ts";
import { BUILT_IN_FORMATS } from "../display/built-in-formats.ts";
import { type CellFormat, cellFormat } from "../display/cell-format.ts";
import { decodeEscapes } from "./rich-text.ts";

const SECTIONS = new Set(["x:styleSheet", "x:numFmts", "x:cellXfs"]);

/** The number format of each cell style, by the index that cells name in `s`. */
export async function readCellFormats(
  workbook: OfficePackage,
  part: string,
  date1904: boolean,
): Promise<CellFormat[]> {
  if (!workbook.archive.has(part)) return [];
  const codes = new Map(BUILT_IN_FORMATS);
  const ids: number[] = [];
  await workbook.walk(part, {
    open(name, attributes) {
      if (SECTIONS.has(name)) return undefined;
      if (name === "x:xf") ids.push(Number(attributes.get("numFmtId") ?? 0));
      if (name === "x:numFmt") {
        codes.set(
          Number(attributes.get("numFmtId")),
          decodeEscapes(attributes.get("formatCode") ?? ""),
        );
      }
      return "skip";
    },
  });
  const formats = new Map<number, CellFormat>();
  for (const id of new Set(ids)) formats.set(id, await cellFormat(codes.get(id) ?? "", date1904));
  return ids.flatMap((id) => formats.get(id) ?? []);
}
