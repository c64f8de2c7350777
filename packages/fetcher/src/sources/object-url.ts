import { unescape as percentDecode } from "node:querystring";
import { AttacheError } from "@attache/protocol/core";

export interface ObjectName {
  bucket: string;
  key: string;
}

const OBJECT_URL = /^s3:\/\/([a-z\d][a-z\d.-]{1,62})(?:\/(.*))?$/is;
/** Some servers resolve these as a path would, which could lead out of a listed prefix. */
const PATH_TRICK = /(?:^|\/)\.{0,2}\/|(?:^|\/)\.{1,2}$|[\\\p{Cc}]/u;

export const isObjectUrl = (text: string): boolean => /^s3:/i.test(text);

/** Percent escapes are decoded. Every other character, `?` and `#` too, is the key's own. */
export function parseObjectUrl(text: string): ObjectName {
  const [, bucket, path = ""] = OBJECT_URL.exec(text) ?? [];
  const key = percentDecode(path).toWellFormed();
  if (bucket && !PATH_TRICK.test(key)) return { bucket: bucket.toLowerCase(), key };
  throw new AttacheError(
    "url_not_allowed",
    "Give an S3 URL as s3://BUCKET/KEY, with no empty, `.` or `..` part in the key.",
  );
}

export function objectUrlOf({ bucket, key }: ObjectName): URL {
  return new URL(`s3://${bucket}/${key.split("/").map(encodeURIComponent).join("/")}`);
}
