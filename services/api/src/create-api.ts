import { OPEN_TENANT } from "@attache/pipeline";
import { AttacheError } from "@attache/protocol";
import { type Express, type RequestHandler, Router } from "express";
import { refuseForeignPages } from "./access/refuse-foreign-pages.ts";
import { requireKey } from "./access/require-key.ts";
import type { ApiContext, ApiDependencies } from "./api-context.ts";
import { BodyReader } from "./body/body-reader.ts";
import { InFlightBytes } from "./body/in-flight-bytes.ts";
import { createGateway } from "./gateway/create-gateway.ts";
import { LOADER_PATHS, loaderRoutes } from "./loaders/loader-routes.ts";
import { shapeTikaErrors } from "./loaders/tika-routes.ts";
import { playgroundRoutes } from "./playground/playground-routes.ts";
import { referenceRoutes } from "./reference/reference-routes.ts";
import { answerRoutes } from "./routes/answers.ts";
import { batchRoutes } from "./routes/batches.ts";
import { parseRoute } from "./routes/parse.ts";
import { prepareRoute } from "./routes/prepare.ts";
import { createApp } from "./server/index.ts";

const setDefaults: RequestHandler = (_request, response, next) => {
  response.locals.tenant = OPEN_TENANT;
  response.setHeader("X-Content-Type-Options", "nosniff").setHeader("Cache-Control", "no-store");
  next();
};

export function createApi(dependencies: ApiDependencies): Express {
  const { pipeline, settings, log, monitor, board, stopping } = dependencies;
  const { limits, apiKeys, allowedHosts } = settings;
  const tenants = new Set(apiKeys.map(({ tenant }) => tenant)).size;
  const bodies = new BodyReader(limits, new InFlightBytes(limits, tenants));
  const context: ApiContext = { ...dependencies, bodies };

  const routes = Router().use(setDefaults, shapeTikaErrors);
  if (apiKeys.length === 0) routes.use(refuseForeignPages(allowedHosts));
  else
    routes
      .use("/v1", requireKey(apiKeys))
      .use(LOADER_PATHS, requireKey(apiKeys, { takesBasic: true }));
  routes
    .post("/v1/prepare", prepareRoute(context))
    .post("/v1/parse", parseRoute(context))
    .use(batchRoutes(context))
    .use(answerRoutes(context))
    .use(createGateway(context))
    .use(loaderRoutes(context))
    .use(referenceRoutes())
    .use(playgroundRoutes(dependencies.playgroundFolder));
  if (board) routes.use(board);

  async function checkReady(): Promise<void> {
    if (stopping.aborted) throw new AttacheError("unavailable", "The server is shutting down.");
    await pipeline.checkReady();
  }
  return createApp({ log, monitor, checkReady, routes: [routes] });
}
