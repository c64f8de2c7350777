import { storedZip } from "../../../containers/zip/stored-zip.ts";
import { OfficePackage, partsOfType } from "../../../ooxml/office-package.ts";
import type { ReaderInput } from "../../../reading.ts";
import { addXlsbExtras } from "../xlsb/add-xlsb-extras.ts";
import { readXlsbLooks, readXlsbStyles } from "../xlsb/read-xlsb-styles.ts";
import { addDrawings } from "../xlsx/add-drawings.ts";
import { type OpenedWorkbook, openWorkbook } from "./open-workbook.ts";

/** Not pictures, macros, pivot caches and the like, which SheetJS does not read. */
const NEEDED =
  /^(?!.*(?:vbaProject|pivotCache|printerSettings|embeddings\/)).*\.(?:xml|rels|bin|vml)$/i;

/** XLSB, and an XLSX that is too malformed to stream. */
export async function openPackage({ bytes, limits, format }: ReaderInput): Promise<OpenedWorkbook> {
  const officePackage = await OfficePackage.open(bytes, limits);
  const { archive } = officePackage;
  // SheetJS's own inflater never returns from some damaged data, and trusts the sizes that a file declares.
  const files: Record<string, Buffer> = {};
  for (const name of archive.names) if (NEEDED.test(name)) files[name] ??= await archive.read(name);
  const workbook = openWorkbook(storedZip(files), { keepsText: true });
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

      const tables = ["table", "pivotTable"].flatMap((type) => partsOfType(relationships, type));
      for (const name of [part.target, ...tables].filter((each) => archive.has(each))) {
        addXlsbExtras(sheet, await archive.read(name));
      }
      const isChartSheet = part.type === "chartsheet";
      await addDrawings(sheet, { workbook: officePackage, relationships, isChartSheet });
    },
  };
}
