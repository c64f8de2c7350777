import { pipeline as pipe } from "node:stream/promises";
import { createUpstream, listModels } from "@attache/models";
import {
  AttacheError,
  answerFeedQuerySchema,
  answersQuerySchema,
  runSettingsSchema,
  type UpstreamInfo,
  validate,
} from "@attache/protocol";
import { type Response, Router } from "express";
import type { ApiContext } from "../api-context.ts";
import { logBatchId, NDJSON } from "./batches.ts";

/** The routes that send a batch to the upstream, and give its answers. */
export function answerRoutes({ pipeline, settings, bodies }: ApiContext): Router {
  const answers = (response: Response) => pipeline.answers(response.locals.tenant);
  const upstream = settings.upstream && createUpstream(settings.upstream);

  async function describeUpstream(): Promise<UpstreamInfo> {
    try {
      return { configured: Boolean(upstream), models: upstream ? await listModels(upstream) : [] };
    } catch (error) {
      if (!(error instanceof AttacheError)) throw error;
      return { configured: true, models: [], error: error.toJSON() };
    }
  }

  return Router()
    .param("id", logBatchId)
    .get("/v1/upstream", async (_request, response) => {
      response.json(await describeUpstream());
    })
    .post("/v1/batches/:id/run", async (request, response) => {
      const hasBody = request.headers["transfer-encoding"] || Number(request.get("content-length"));
      const run = {
        ...validate(runSettingsSchema, request.query),
        ...validate(runSettingsSchema, hasBody ? await bodies.json(request, response) : {}),
      };
      response.status(202).json(await answers(response).run(request.params.id, run));
    })
    .get("/v1/batches/:id/estimate", async ({ params }, response) => {
      response.json(await answers(response).estimate(params.id));
    })
    .get("/v1/batches/:id/questions", async ({ params }, response) => {
      response.json(await answers(response).questions(params.id));
    })
    .get("/v1/batches/:id/files/:index", async ({ params }, response) => {
      response.json(await answers(response).file(params.id, Number(params.index)));
    })
    .get("/v1/batches/:id/answers", async ({ params, query }, response) => {
      const { format } = validate(answersQuerySchema, query);
      const content = await answers(response).read(params.id, format);
      if (format === "jsonl") response.type(NDJSON);
      else response.attachment(`answers.${format}`);
      await pipe(content, response);
    })
    .get("/v1/batches/:id/answers/feed", async ({ params, query }, response) => {
      const { after } = validate(answerFeedQuerySchema, query);
      response.json(await answers(response).feed(params.id, after));
    });
}
