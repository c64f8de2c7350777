import type { Sources } from "@attache/fetcher";
import { OPEN_TENANT, tenantOf } from "@attache/pipeline";
import { ForeignBuckets, parseS3Location } from "@attache/storage";
import type { Settings } from "./settings.ts";

/** The buckets that callers may name, on the store's own server unless AWS's variables name one. */
export function openSources(settings: Settings): Sources & { close(): Promise<void> } {
  const { sources, s3Url, awsEndpoint } = settings;
  const store = s3Url ? parseS3Location(s3Url) : undefined;
  const buckets = new ForeignBuckets(awsEndpoint ? { endpoint: awsEndpoint } : (store ?? {}));
  return {
    folders: sources.map(({ tenant, url }) => {
      const owner = tenant === undefined ? OPEN_TENANT : tenantOf(tenant);
      return { url, allows: (caller) => tenant === "*" || caller === owner };
    }),
    store: store && { bucket: store.bucket.toLowerCase(), key: store.prefix },
    open: (name, signal) => buckets.open(name, signal),
    close: () => buckets.close(),
  };
}
