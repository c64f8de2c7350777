import { AttacheError } from "@attache/protocol/core";
import { type ObjectName, parseObjectUrl } from "./object-url.ts";

export interface Sources {
  /** An entry of ATTACHE_SOURCES: a URL that names a folder, and who may read under it. */
  folders: { url: string; allows(tenant: string): boolean }[];
  /** Where Attache's own store lies, which holds every tenant's files. */
  store?: ObjectName;
  open(name: ObjectName, signal: AbortSignal): Promise<OpenedObject>;
}

export interface OpenedObject {
  body: AsyncIterable<Buffer>;
  bytes: number | undefined;
}

/** `reports` names a folder, and so does not open `reports-private`. */
function liesUnder(object: ObjectName, { bucket, key }: ObjectName): boolean {
  const prefix = key.replace(/(?<=[^/])$/, "/");
  return object.bucket === bucket && object.key.startsWith(prefix) && object.key !== prefix;
}

/** The object that a URL names, if this tenant may read it. */
export function checkSource(sources: Sources | undefined, url: string, tenant = ""): ObjectName {
  const object = parseObjectUrl(url);
  const isListed = sources?.folders.some(
    (folder) => folder.allows(tenant) && liesUnder(object, parseObjectUrl(folder.url)),
  );
  if (isListed && !(sources?.store && liesUnder(object, sources.store))) return object;
  throw notListed();
}

export function notListed(): AttacheError {
  return new AttacheError(
    "url_not_allowed",
    "This S3 URL is not under a prefix that is open to you. Use a signed https URL, or have the operator list the prefix in ATTACHE_SOURCES.",
  );
}
