import type { Backend } from "@attache/library/backend";
import type { Options } from "@attache/protocol";
import type { FileReader, LocalSource } from "./file-reader.ts";

const UPLOAD_NAME = "upload";

/** Reads as `/v1/parse` does. A string is a URL to download. */
export function fullReader(backend: Backend, options: Options): FileReader<LocalSource | string> {
  return {
    read(source, fields) {
      const isUrl = typeof source === "string";
      const file = { ...fields, file_url: isUrl ? source : `cid:${UPLOAD_NAME}` };
      return backend.parse(file, options, {
        uploads: new Map(isUrl ? [] : [[UPLOAD_NAME, source]]),
      });
    },
    close: () => backend.close(),
  };
}
