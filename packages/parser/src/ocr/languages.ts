import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { AttacheError } from "@attache/protocol/core";
import type { ParseOptions } from "../reading.ts";

export type OcrLanguages = Pick<ParseOptions, "ocrLanguages" | "ocrDataDirectory">;

/** The languages that ship, by their two-letter codes. Malay is written much as Indonesian is. */
export const SHIPPED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    cs: "ces",
    da: "dan",
    de: "deu",
    en: "eng",
    es: "spa",
    fi: "fin",
    fr: "fra",
    hu: "hun",
    id: "ind",
    it: "ita",
    ms: "ind",
    nl: "nld",
    no: "nor",
    pl: "pol",
    pt: "por",
    ro: "ron",
    sv: "swe",
    tr: "tur",
    vi: "vie",
  }),
);

export const ENGLISH = "eng";

export const HOW_TO_ADD =
  "put its LANGUAGE.traineddata from Tesseract's tessdata_fast in the folder that ATTACHE_OCR_DATA_DIR names";

/** The data file of each language. The operator's folder comes before those that ship. */
export function languageFiles({
  ocrLanguages,
  ocrDataDirectory,
}: OcrLanguages): Map<string, string> {
  const languages = ocrLanguages.map((code) => SHIPPED.get(code) ?? code);
  return new Map(languages.map((language) => [language, fileOf(language, ocrDataDirectory)]));
}

/** Throws if a language has no data file. It reads none, so it is cheap enough for start-up. */
export function checkOcrLanguages(options: OcrLanguages): void {
  languageFiles(options);
}

/** The build copies it to the bundle's folder. Without a build, it is in its package. */
function shippedFile(language: string): string {
  const name = `${language}.traineddata.gz`;
  const bundled = join(import.meta.dirname, name);
  if (existsSync(bundled)) return bundled;
  return createRequire(import.meta.url).resolve(
    `@tesseract.js-data/${language}/4.0.0_best_int/${name}`,
  );
}

function fileOf(language: string, directory: string | undefined): string {
  const names = [`${language}.traineddata`, `${language}.traineddata.gz`];
  const isSearchable = directory !== undefined && /^\w+$/.test(language);
  const found = isSearchable && names.map((name) => join(directory, name)).find(existsSync);
  if (found) return found;
  const shipped = new Set(SHIPPED.values());
  if (shipped.has(language)) return shippedFile(language);
  throw new AttacheError(
    "invalid_request",
    `OCR has no data for the language "${language}". Name one of ${[...shipped].sort().join(", ")}, or ${HOW_TO_ADD.replace("LANGUAGE", language)}.`,
  );
}
