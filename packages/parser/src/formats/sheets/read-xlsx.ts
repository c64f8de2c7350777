import { OfficePackage } from "../../ooxml/office-package.ts";
import type { Reader } from "../../reading.ts";
import { RECOVERED_WARNING } from "./recovered-warning.ts";
import { isDamage } from "./xlsx/add-drawings.ts";
import { readPackage } from "./xlsx/read-package.ts";

/** XLSX and its macro and template forms. SheetJS takes those that are too malformed to stream. */
export const readXlsx: Reader = async (input) => {
  const workbook = await OfficePackage.open(input.bytes, input.limits);
  try {
    return await readPackage(workbook, input.format);
  } catch (error) {
    if (!isDamage(error)) throw error;
    const { readWorkbook } = await import("./read-workbook.ts");
    const content = await readWorkbook(input).catch((second) => {
      throw second?.code === "too_large" ? second : error;
    });
    return { ...content, warnings: [RECOVERED_WARNING, ...content.warnings] };
  }
};
