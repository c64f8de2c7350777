import { isIP } from "node:net";
import { AttacheError } from "@attache/protocol/core";
import ipaddr from "ipaddr.js";
import { isObjectUrl, objectUrlOf, parseObjectUrl } from "../sources/object-url.ts";
import { notListed } from "../sources/sources.ts";
import { bareHost, parseAllowList } from "./allow-list.ts";

export interface UrlPolicy {
  /** Judges a URL by its text, with no look-up. Throws `url_not_allowed`. */
  check(url: string): URL;
  /** The same for a file, which may also lie in S3. Whose prefix that is, the download checks. */
  checkFile(url: string): URL;
  /** Whether the operator named this host or origin, which may then resolve to any address. */
  exempts(url: URL): boolean;
  /** Whether an IP address is public, or lies in a range that the operator named. */
  allowsAddress(address: string): boolean;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const LOOPBACK_NAME = /(^|\.)localhost$/;
/** A name without a dot, or under a suffix that the public DNS does not serve. */
const PRIVATE_NAME = /^[^.]*$|\.(local|localdomain|internal|lan|home|corp|home\.arpa)$/;

/** The error for a host that `is`, or `resolves to`, a non-public address. */
export function privateHost(host: string, verb: "is" | "resolves to"): AttacheError {
  return new AttacheError(
    "url_not_allowed",
    `${host} ${verb} a private, loopback or otherwise non-public address. Use a public URL, or have the operator add the host to ATTACHE_FETCH_ALLOW.`,
  );
}

function refuse(message: string): never {
  throw new AttacheError("url_not_allowed", message);
}

/** The rule for every URL that a caller supplies. `allow` holds the entries of ATTACHE_FETCH_ALLOW. */
export function createUrlPolicy(allow: string[], { hasSources = false } = {}): UrlPolicy {
  const { names, origins, ranges } = parseAllowList(allow);
  const opensPrivateNetwork = ranges.some(([base]) => base.range() !== "loopback");

  function exempts(url: URL): boolean {
    return origins.has(url.origin) || names.has(bareHost(url));
  }

  function allowsAddress(text: string): boolean {
    if (!isIP(text)) return false;
    const address = ipaddr.parse(text);
    if (ranges.some((range) => range[0].kind() === address.kind() && address.match(range))) {
      return true;
    }
    const isGlobal = address.kind() === "ipv4" || address.match(GLOBAL_IPV6);
    return isGlobal && address.range() === "unicast";
  }

  function allowsHost(host: string): boolean {
    if (isIP(host)) return allowsAddress(host);
    if (LOOPBACK_NAME.test(host)) return allowsAddress("127.0.0.1") || allowsAddress("::1");
    // A private name may resolve into an allowed range, which only the download can tell.
    return opensPrivateNetwork || !PRIVATE_NAME.test(host);
  }

  function check(text: string): URL {
    const url = URL.parse(text) ?? refuse("The URL is not valid. Give a whole https:// URL.");
    if (url.protocol === "http:" && !origins.has(url.origin)) {
      refuse(
        `Plain http is not allowed. Use https, or have the operator add ${url.origin} to ATTACHE_FETCH_ALLOW.`,
      );
    }
    if (url.protocol !== "https:" && url.protocol !== "http:") {
      refuse("Only https URLs are allowed. Use one, or send the file's bytes instead.");
    }
    if (url.username || url.password) {
      refuse("The URL carries a user name or password. Use a signed URL instead.");
    }
    if (!exempts(url) && !allowsHost(bareHost(url))) throw privateHost(url.hostname, "is");
    return url;
  }

  function checkFile(text: string): URL {
    if (!isObjectUrl(text)) return check(text);
    if (!hasSources) throw notListed();
    return objectUrlOf(parseObjectUrl(text));
  }

  return { check, checkFile, exempts, allowsAddress };
}
