import {
  AttacheError,
  type FileObject,
  fileObjectSchema,
  formatPath,
  validate,
} from "@attache/protocol";
import type { BodyPath, Conversation, JsonObject } from "../conversation.ts";
import { isJsonObject } from "../json-object.ts";
import { checked } from "./checked.ts";

const FILE_FIELDS = Object.keys(fileObjectSchema.shape);

/** The file that the object at `path` describes. A null field counts as absent. */
export function readFileObject(
  value: unknown,
  path: BodyPath = [],
  request: Pick<Conversation, "isValid"> = {},
): FileObject {
  if (!isJsonObject(value)) return validate(fileObjectSchema, value, path);
  refuseFileId(value, path);
  const fields: Record<string, unknown> = {};
  for (const name of FILE_FIELDS) if (value[name] != null) fields[name] = value[name];
  return checked(request, fileObjectSchema, fields, path);
}

export function refuseFileId(holder: JsonObject, path: BodyPath): void {
  if (holder.file_id == null) return;
  throw new AttacheError(
    "file_id_unsupported",
    "A file_id names a file that only its provider can read. Send file_url or file_data.",
    { param: formatPath([...path, "file_id"]) },
  );
}
