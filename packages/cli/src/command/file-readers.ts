import { join } from "node:path";
import { placeFiles, renderBody } from "@attache/excerpt";
import type { Backend } from "@attache/library/backend";
import { createParserPool } from "@attache/parser";
import type { FileObject, Options, ParsedFile } from "@attache/protocol";
import { AttacheError } from "@attache/protocol/core";
import type { Settings } from "@attache/runtime/settings";

/** A string is a URL to download. */
export type Source = { path: string } | Buffer | string;

/** Reads the files of one `attache parse`. Only a full reader's results hold a whole report. */
export interface FileReader {
  read(
    source: Source,
    fields: FileObject,
  ): Promise<Pick<ParsedFile, "text" | "warnings" | "chunks">>;
  close(): Promise<void>;
}

export type ParserSettings = Pick<
  Settings,
  "limits" | "parsers" | "ocrLanguages" | "ocrDataDirectory"
>;

/** Text straight from the parser processes, with no store, queue or tokenizer to load first. It takes no URL. */
export function quickReader(settings: ParserSettings, ocr: Options["ocr"] = "auto"): FileReader {
  const { limits, parsers, ocrLanguages, ocrDataDirectory } = settings;
  const childScript = join(import.meta.dirname, "parser-child.js");
  const pool = createParserPool({ childScript, size: parsers, limits });
  return {
    async read(source, { filename = "", password, encoding, pages, sheets }) {
      const file = Buffer.isBuffer(source) ? { bytes: source } : (source as { path: string });
      const options = { filename, password, encoding, ocr, ocrLanguages, ocrDataDirectory, limits };
      const document = await pool.parseWhole(file, { ...options, skipsTokens: true });
      const selection = { param: "file", name: undefined, document, pages, sheets };
      const [placement] = await placeFiles([selection], { spent: 0 }, async () => []);
      if (!placement) throw new AttacheError("internal_error", "The file was not placed.");
      const warnings = [...document.warnings, ...placement.warnings];
      return { text: renderBody(document, placement.view), warnings };
    },
    close: () => pool.close(),
  };
}

/** Reads as `/v1/parse` does. */
export function fullReader(backend: Backend, options: Options): FileReader {
  return {
    read(source, fields) {
      const isUrl = typeof source === "string";
      const uploads = new Map(isUrl ? [] : [["upload", source]]);
      return backend.parse({ ...fields, file_url: isUrl ? source : "cid:upload" }, options, {
        uploads,
      });
    },
    close: () => backend.close(),
  };
}
