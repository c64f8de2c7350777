import { pipeline as pipe } from "node:stream/promises";
import type { ExportCaps, TenantBatches } from "@attache/pipeline";
import { exportQuerySchema, listQuerySchema, resultsQuerySchema } from "@attache/protocol";
import { type Request, type RequestParamHandler, type Response, Router } from "express";
import type { ApiContext } from "../api-context.ts";
import { noFields, noQuery, queryOf } from "./read-fields.ts";
import { streamProgress } from "./stream-progress.ts";
import { submitBatchRoute } from "./submit-batch.ts";

export const NDJSON = "application/x-ndjson";

export const logBatchId: RequestParamHandler = (_request, response, next, id: string) => {
  response.locals.logged.batch_id = id.slice(0, 64);
  next();
};

function capsOf(request: Request): ExportCaps {
  const { max_bytes, max_requests } = queryOf(request, exportQuerySchema);
  return { maxBytes: max_bytes, maxRequests: max_requests };
}

/** The routes under `/v1/batches`. */
export function batchRoutes(context: ApiContext): Router {
  const batches = (response: Response): TenantBatches =>
    context.pipeline.batches(response.locals.tenant);
  const answers = (response: Response) => context.pipeline.answers(response.locals.tenant);
  const bare = noFields(context.bodies);
  return Router()
    .param("id", logBatchId)
    .post("/v1/batches", submitBatchRoute(context))
    .get("/v1/batches", async (request, response) => {
      response.json(await batches(response).list(queryOf(request, listQuerySchema)));
    })
    .get("/v1/batches/:id", noQuery, async (request, response) => {
      response.json(await batches(response).get(request.params.id));
    })
    .delete("/v1/batches/:id", bare, async ({ params: { id } }, response) => {
      await batches(response).delete(id);
      response.json({ id, deleted: true });
    })
    .get("/v1/batches/:id/results", async (request, response) => {
      const { omit, custom_id, ...page } = queryOf(request, resultsQuerySchema);
      const filter = { ...page, customId: custom_id, omitRequest: omit === "request" };
      const results = await batches(response).results(request.params.id, filter);
      await pipe(results, response.type(NDJSON));
    })
    .get("/v1/batches/:id/events", noQuery, (request, response) =>
      streamProgress(response, () => batches(response).get(request.params.id), context.stopping),
    )
    .get("/v1/batches/:id/export", async (request, response) => {
      const { id } = request.params;
      const { search } = new URL(request.originalUrl, "http://localhost");
      const urlOf = (name: string) => `/v1/batches/${id}/export/${name}${search}`;
      const listed = await batches(response).export(id, capsOf(request), urlOf);
      response.json({ ...listed, ...(await answers(response).besideExport(id, urlOf)) });
    })
    .get("/v1/batches/:id/export/:name", async (request, response) => {
      const { id, name } = request.params;
      const caps = capsOf(request);
      const beside = await answers(response).collectFile(id, name);
      if (beside) return void response.attachment(name).send(beside);
      const { bytes, content } = await batches(response).exportFile(id, caps, name);
      response.attachment(name).type(name.endsWith(".jsonl") ? NDJSON : "json");
      await pipe(content, response.set("Content-Length", String(bytes)));
    })
    .post("/v1/batches/:id/cancel", bare, async (request, response) => {
      response.json(await batches(response).cancel(request.params.id));
    })
    .post("/v1/batches/:id/retry", bare, async (request, response) => {
      const batch = await batches(response).retry(request.params.id);
      response.status(202).location(`/v1/batches/${batch.id}`).json(batch);
    });
}
