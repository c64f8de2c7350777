import type { Conversation } from "@attache/converter";
import type { Path } from "@attache/protocol";
import { uploadNameOf } from "../records/attachment.ts";

type Fields = Record<PropertyKey, unknown>;

const STORED_URL = "cid:stored";

/** A copy of the value with some fields changed at the path. What is off the path is shared. */
function withFields(value: unknown, [key, ...rest]: Path, fields: Fields): unknown {
  const container = value as Fields;
  if (key === undefined) {
    return typeof value === "string" ? fields : { ...container, ...fields };
  }
  const changed = withFields(container[key], rest, fields);
  return Array.isArray(value) ? value.with(Number(key), changed) : { ...container, [key]: changed };
}

/** The request as a group keeps it: valid still, with no file bytes, file URL or password. */
export function stripRequest(body: unknown, { files, images }: Conversation): unknown {
  let stripped = body;
  for (const { path, file } of files) {
    const file_url = uploadNameOf(file.file_url) === undefined ? STORED_URL : file.file_url;
    stripped = withFields(stripped, path, { file_url, file_data: undefined, password: undefined });
  }
  for (const { path, needsBytes, declaredMediaType } of images) {
    if (!needsBytes) continue;
    stripped = withFields(stripped, path, { url: STORED_URL, media_type: declaredMediaType });
  }
  return stripped;
}
