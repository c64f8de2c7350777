import { AttacheError } from "@attache/protocol/core";
import { folderPrefix } from "../keys.ts";

export interface S3Server {
  /** Absent for AWS. */
  endpoint?: string;
  region?: string;
  credentials?: { accessKeyId: string; secretAccessKey: string };
}

export interface S3Location extends S3Server {
  bucket: string;
  /** Empty, or ends in a slash. */
  prefix: string;
}

function readLocation(url: URL): S3Location | undefined {
  const isAws = url.protocol === "s3:";
  if (!isAws && url.protocol !== "http:" && url.protocol !== "https:") return undefined;
  const path = url.pathname.split("/").filter(Boolean).map(decodeURIComponent);
  const bucket = isAws ? url.hostname : path.shift();
  if (!bucket || Boolean(url.username) !== Boolean(url.password)) return undefined;
  const accessKeyId = decodeURIComponent(url.username);
  const secretAccessKey = decodeURIComponent(url.password);
  return {
    bucket,
    prefix: folderPrefix(path.join("/")),
    endpoint: isAws ? undefined : url.origin,
    region: url.searchParams.get("region") || undefined,
    credentials: accessKeyId ? { accessKeyId, secretAccessKey } : undefined,
  };
}

export function parseS3Location(url: string): S3Location {
  try {
    const location = readLocation(new URL(url));
    if (location) return location;
  } catch {
    // That error would show the URL, and the secret in it.
  }
  throw new AttacheError(
    "invalid_request",
    "ATTACHE_S3_URL must be s3://bucket[/prefix] or http(s)://[key:secret@]host[:port]/bucket[/prefix], with special characters in the secret percent-encoded.",
  );
}
