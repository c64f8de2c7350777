import { tenantOf } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";
import type { ApiKey } from "@attache/runtime/settings";
import basicAuth from "basic-auth";
import type { RequestHandler } from "express";
import { secretMatcher } from "./secret-matcher.ts";

/** Sets the tenant from the key, or answers `unauthorized`. With `takesBasic` it may be a URL's password. */
export function requireKey(apiKeys: ApiKey[], { takesBasic = false } = {}): RequestHandler {
  const known = apiKeys.map(({ tenant, key }) => ({
    tenant: tenantOf(tenant),
    matches: secretMatcher(key),
  }));
  return (request, response, next) => {
    const bearer = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const given = bearer ?? (takesBasic ? basicAuth(request)?.pass : undefined) ?? "";
    const [match] = known.filter(({ matches }) => matches(given));
    if (!match) {
      response.set("WWW-Authenticate", "Bearer");
      throw new AttacheError(
        "unauthorized",
        "This server needs a valid API key. Send it as `Authorization: Bearer KEY`.",
      );
    }
    response.locals.tenant = match.tenant;
    next();
  };
}
