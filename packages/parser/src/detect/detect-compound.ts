import { AttacheError } from "@attache/protocol/core";
import { listRootStreams } from "../containers/compound-directory.ts";
import { damaged, unsupported } from "../file-errors.ts";
import type { Detected } from "./format.ts";
import { refuseByStreams } from "./refusals.ts";

/** Tells the formats in a compound file apart by the streams at its root. */
export function detectCompound(bytes: Buffer): Detected {
  const streams = rootStreams(bytes);
  if (streams.has("encryptedpackage")) {
    if (streams.has("encryptioninfo")) return "encrypted-package";
    throw new AttacheError(
      "encrypted",
      "The file is under rights management, which no password opens. Save a copy without the restriction.",
    );
  }
  if (streams.has("worddocument")) return "doc";
  if (streams.has("workbook") || streams.has("book")) return "xls";
  refuseByStreams(streams);
  if (streams.has("powerpoint document")) return "ppt";
  if (streams.has("__properties_version1.0")) return "msg";
  if (streams.has("package")) return "ole-package";
  throw unsupported("an OLE container that holds no Word, Excel or PowerPoint document");
}

function rootStreams(bytes: Buffer): Set<string> {
  try {
    return new Set(listRootStreams(bytes).map((name) => name.toLowerCase()));
  } catch (error) {
    throw damaged("an Office document", error);
  }
}
