import { createRequire } from "node:module";
import { Router } from "express";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // RapiDoc styles its elements through attributes.
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Attache API reference</title>
<link rel="icon" href="data:,">
<script type="module" src="/docs/rapidoc.js"></script>
<rapi-doc spec-url="/openapi.json" render-style="focused" color-scheme="system" show-header="false"
  sort-endpoints-by="none" show-method-in-nav-bar="as-colored-text" schema-expand-level="2"
  schema-description-expanded="true" show-components="true" allow-server-selection="false"
  allow-spec-url-load="false" allow-spec-file-load="false" mcp="none"></rapi-doc>
<noscript>This page needs JavaScript. It shows <a href="/openapi.json">/openapi.json</a>.</noscript>
</html>
`;

/** Serves `/openapi.json`, and its reference page at `/docs`. They need no key. */
export function referenceRoutes(): Router {
  let description: object | undefined;
  return Router()
    .get("/openapi.json", async (_request, response) => {
      description ??= (await import("./describe-api.ts")).describeApi();
      response.json(description);
    })
    .get("/docs", (_request, response) => {
      response.set("Content-Security-Policy", CONTENT_SECURITY_POLICY).type("html").send(PAGE);
    })
    .get("/docs/rapidoc.js", (_request, response) => {
      // The path may pass through a folder such as node_modules/.pnpm.
      const script = createRequire(import.meta.url).resolve("rapidoc");
      response.set("Cache-Control", "no-cache").sendFile(script, { dotfiles: "allow" });
    });
}
