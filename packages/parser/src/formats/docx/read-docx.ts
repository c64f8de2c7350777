import { AttacheError } from "@attache/protocol/core";
import type { Reader, ReaderInput, Reading } from "../../reading.ts";
import { readWordPackage } from "./read-word-package.ts";

const RECOVERED = {
  code: "damaged_file_recovered",
  message:
    "The file is damaged and was read by a more lenient reader, so some text or numbering may be missing or wrong.",
};

/** Reads DOCX, DOCM, DOTX and DOTM. A damaged file gets a second try; one past a limit does not. */
export const readDocx: Reader = async (input) => {
  try {
    return await readWordPackage(input);
  } catch (error) {
    if (!hasCode(error, "corrupt_file")) throw error;
    const reading = await readLeniently(input);
    if (!reading?.sections.some(({ markdown }) => markdown.trim())) throw error;
    return { ...reading, warnings: [RECOVERED, ...reading.warnings] };
  }
};

async function readLeniently(input: ReaderInput): Promise<Reading | undefined> {
  const { readOffice } = await import("../office/read-office.ts");
  try {
    return await readOffice(input);
  } catch (error) {
    if (hasCode(error, "too_large")) throw error;
    return undefined;
  }
}

function hasCode(error: unknown, code: string): boolean {
  return error instanceof AttacheError && error.code === code;
}
