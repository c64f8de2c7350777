import { join } from "node:path";
import { placeFiles, renderBody } from "@attache/excerpt";
import { createParserPool } from "@attache/parser";
import { AttacheError } from "@attache/protocol/core";
import type { Settings } from "@attache/runtime/settings";
import type { FileReader, LocalSource, OcrMode } from "./file-reader.ts";

export type ParserSettings = Pick<
  Settings,
  "limits" | "parsers" | "ocrLanguages" | "ocrDataDirectory"
>;

/** Text straight from the parser processes, with no store, queue or tokenizer to load first. */
export function quickReader(settings: ParserSettings, ocr: OcrMode): FileReader<LocalSource> {
  const { limits, parsers, ocrLanguages, ocrDataDirectory } = settings;
  const childScript = join(import.meta.dirname, "parser-child.js");
  const pool = createParserPool({ childScript, size: parsers, limits });
  return {
    async read(source, { filename = "", password, encoding, pages, sheets }) {
      const file = Buffer.isBuffer(source) ? { bytes: source } : source;
      const options = { filename, password, encoding, ocr, ocrLanguages, ocrDataDirectory, limits };
      const document = await pool.parseWhole(file, options);
      const selection = { param: "file", name: undefined, document, pages, sheets };
      const [placement] = await placeFiles([selection], { spent: 0 }, async () => []);
      if (!placement) throw new AttacheError("internal_error", "The file was not placed.");
      const warnings = [...document.warnings, ...placement.warnings];
      return { text: renderBody(document, placement.view), warnings };
    },
    close: () => pool.close(),
  };
}
