import { OfficePackage } from "../../../ooxml/office-package.ts";
import type { ReaderInput } from "../../../reading.ts";
import { addDrawings } from "../xlsx/add-drawings.ts";
import { addXlsbExtras } from "./add-xlsb-extras.ts";
import { openWorkbook } from "./open-workbook.ts";
import type { OpenedWorkbook } from "./opened-workbook.ts";
import { repack } from "./repack.ts";

/** XLSB, and an XLSX that is too malformed to stream. */
export async function openPackage({ bytes, limits, format }: ReaderInput): Promise<OpenedWorkbook> {
  const officePackage = await OfficePackage.open(bytes, limits);
  const workbook = openWorkbook(await repack(officePackage.archive), { keepsText: true });
  if (format !== "xlsb") return { workbook };
  const parts = await officePackage.relationships(await officePackage.mainPart("xl/workbook.bin"));
  return {
    workbook,
    async complete(sheet, index, budget) {
      const entry: { name?: string; strRelID?: string } | undefined =
        workbook.Workbook?.Sheets?.[index];
      const part = parts.get(entry?.strRelID ?? "");
      if (!part) return;
      const relationships = await officePackage.relationships(part.target);
      const rows = workbook.Sheets[sheet.name]?.["!data"];
      if (rows)
        addXlsbExtras(sheet, await officePackage.archive.read(part.target), (row) => row in rows);
      const isChartSheet = part.type === "chartsheet";
      await addDrawings(sheet, { workbook: officePackage, relationships, isChartSheet }, budget);
    },
  };
}
