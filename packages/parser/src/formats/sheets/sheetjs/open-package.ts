import { OfficePackage, partsOfType } from "../../../ooxml/office-package.ts";
import type { ReaderInput } from "../../../reading.ts";
import { addXlsbExtras } from "../xlsb/add-xlsb-extras.ts";
import { readXlsbLooks, readXlsbStyles } from "../xlsb/read-xlsb-styles.ts";
import { addDrawings } from "../xlsx/add-drawings.ts";
import { openWorkbook } from "./open-workbook.ts";
import type { OpenedWorkbook } from "./opened-workbook.ts";
import { repack } from "./repack.ts";

/** XLSB, and an XLSX that is too malformed to stream. */
export async function openPackage({ bytes, limits, format }: ReaderInput): Promise<OpenedWorkbook> {
  const officePackage = await OfficePackage.open(bytes, limits);
  const { archive } = officePackage;
  const workbook = openWorkbook(await repack(archive), { keepsText: true });
  if (format !== "xlsb") return { workbook };
  const parts = await officePackage.relationships(await officePackage.mainPart("xl/workbook.bin"));
  const styles = await readXlsbStyles(officePackage, parts);
  const partOf = (index: number) => {
    const entry: { name?: string; strRelID?: string } | undefined =
      workbook.Workbook?.Sheets?.[index];
    const part = parts.get(entry?.strRelID ?? "");
    return part && archive.has(part.target) ? part : undefined;
  };
  return {
    workbook,
    async looksOf(index) {
      const part = partOf(index);
      return part && readXlsbLooks(await archive.read(part.target), styles);
    },
    async complete(sheet, index) {
      const part = partOf(index);
      if (!part) return;
      const relationships = await officePackage.relationships(part.target);
      const rows = workbook.Sheets[sheet.name]?.["!data"] ?? [];
      const tables = ["table", "pivotTable"].flatMap((type) => partsOfType(relationships, type));
      for (const name of [part.target, ...tables].filter((each) => archive.has(each))) {
        addXlsbExtras(sheet, await archive.read(name), (row) => row in rows);
      }
      const isChartSheet = part.type === "chartsheet";
      await addDrawings(sheet, { workbook: officePackage, relationships, isChartSheet });
    },
  };
}
