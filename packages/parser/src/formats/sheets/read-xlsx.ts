import { hasCode } from "../../file-errors.ts";
import { OfficePackage } from "../../ooxml/office-package.ts";
import type { Reader } from "../../reading.ts";
import { RECOVERED_WARNING } from "./recovered-warning.ts";
import { readPackage } from "./xlsx/read-package.ts";

/** XLSX and its macro and template forms. SheetJS takes those that are too malformed to stream. */
export const readXlsx: Reader = async (input) => {
  const workbook = await OfficePackage.open(input.bytes, input.limits);
  try {
    return await readPackage(workbook, input.format);
  } catch (error) {
    if (!hasCode(error, "corrupt_file")) throw error;
    const { readWorkbook } = await import("./read-workbook.ts");
    const content = await readWorkbook(input).catch((second) => {
      throw hasCode(second, "too_large") ? second : error;
    });
    return { ...content, warnings: [RECOVERED_WARNING, ...content.warnings] };
  }
};
