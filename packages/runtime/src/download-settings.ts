import { validateHeaderName, validateHeaderValue } from "node:http";
import { z } from "zod";

export interface SourceSetting {
  /** A tenant's name, or `*` for all. Without one, it is for a server that has no keys. */
  tenant?: string;
  url: string;
}

const SOURCE = /^(?:([^:=]+)[:=])?(s3:\/\/[a-z\d][a-z\d.-]{1,62}(?:\/.*)?)$/;
/** The download decides these. */
const OWN_HEADER =
  /^(?:host|connection|upgrade|te|range|accept-encoding|content-length|transfer-encoding)$/i;

export const sourcesSchema: z.ZodType<SourceSetting[], string[]> = z.array(
  z
    .string()
    .regex(SOURCE, "must be s3://BUCKET/PREFIX or TENANT:s3://BUCKET/PREFIX")
    .refine((entry) => !/\/\.{1,2}(\/|$)|[^:]\/\/|\\/.test(entry), "has an empty, . or .. part")
    .transform((entry) => {
      const [, tenant, url = ""] = SOURCE.exec(entry) ?? [];
      return { tenant, url };
    }),
);

function originOf(host: string): string | undefined {
  const url = URL.parse(host.includes("://") ? host : `https://${host}`);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
    ? url.origin
    : undefined;
}

function isSendable([name, value]: [string, string]): boolean {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
    return !OWN_HEADER.test(name);
  } catch {
    return false;
  }
}

const headers = z
  .record(z.string(), z.string("must give each header a string"))
  .refine((given) => Object.entries(given).every(isSendable), "has a header that cannot be sent")
  .transform((given) =>
    Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value])),
  );

/** By origin. A bare host means https, so that a token never travels in the clear unasked. */
export const hostHeadersSchema: z.ZodType<Map<string, Record<string, string>>> = z
  .record(z.string(), headers)
  .refine((hosts) => Object.keys(hosts).every(originOf), "must have hosts or origins as its keys")
  .transform(
    (hosts) => new Map(Object.entries(hosts).map(([host, own]) => [originOf(host) ?? "", own])),
  );
