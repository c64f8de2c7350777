import { pipeline as pipe } from "node:stream/promises";
import { createUpstream, listModels } from "@attache/models";
import type { QuestionsFile } from "@attache/pipeline";
import {
  AttacheError,
  answerFeedQuerySchema,
  answersQuerySchema,
  reviewChangeSchema,
  runSettingsSchema,
  type UpstreamInfo,
} from "@attache/protocol";
import { type Request, type Response, Router } from "express";
import type { ApiContext } from "../api-context.ts";
import { readMultipart } from "../body/read-multipart.ts";
import { hangUpSignal } from "../hang-up-signal.ts";
import { logBatchId, NDJSON } from "./batches.ts";
import { readQuestionsPart } from "./read-batch-form.ts";
import { bodyOf, noFields, noQuery, queryOf } from "./read-fields.ts";

/** An original is somebody's upload, and must never run as a page of this origin. */
const DOWNLOAD_ONLY = {
  "Content-Type": "application/octet-stream",
  "Content-Security-Policy": "sandbox; default-src 'none'",
};

/** A file of questions, sent as the body or as the form's field `questions`. */
async function questionsFileOf({ bodies }: ApiContext, request: Request): Promise<QuestionsFile> {
  const body = bodies.stream(request, "The body", "bodyBytes");
  if (!request.is("multipart")) return readQuestionsPart({ body });
  const message = "The form takes one field or file, `questions`.";
  let file: QuestionsFile | undefined;
  await readMultipart(body, request.headers, async (part) => {
    if (file || part.field !== "questions")
      throw new AttacheError("invalid_request", message, { param: part.field });
    file = await readQuestionsPart(part);
  });
  if (file) return file;
  throw new AttacheError("invalid_request", message, { param: "questions" });
}

/** The routes that send a batch to the upstream, give its answers, and take their reviews. */
export function answerRoutes(context: ApiContext): Router {
  const { pipeline, settings, bodies } = context;
  const answers = (response: Response) => pipeline.answers(response.locals.tenant);
  const fileOf = ({ id, index }: { id: string; index: string }, response: Response) =>
    answers(response).file(id, Number(index));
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
    .get("/v1/upstream", noQuery, async (_request, response) => {
      response.json(await describeUpstream());
    })
    .post("/v1/questions", noQuery, async (request, response) => {
      const file = await questionsFileOf(context, request);
      response.json({ questions: await answers(response).readQuestions(file) });
    })
    .post("/v1/batches/:id/run", async (request, response) => {
      const inQuery = queryOf(request, runSettingsSchema).max_cost;
      const { max_cost: inBody } = await bodyOf(bodies, [request, response], runSettingsSchema);
      const max_cost = inQuery ? Math.min(inQuery, inBody ?? Infinity) : inBody;
      response.status(202).json(await answers(response).run(request.params.id, { max_cost }));
    })
    .get("/v1/batches/:id/estimate", noQuery, async ({ params }, response) => {
      response.json(await answers(response).estimate(params.id));
    })
    .get("/v1/batches/:id/questions", noQuery, async ({ params }, response) => {
      response.json(await answers(response).questions(params.id));
    })
    .get("/v1/batches/:id/files/:index", noQuery, async ({ params }, response) => {
      response.json(await (await fileOf(params, response)).text());
    })
    .get("/v1/batches/:id/files/:index/original", noQuery, async ({ params }, response) => {
      const { path, bytes, content } = await (await fileOf(params, response)).original();
      response.attachment(path.toWellFormed()).set(DOWNLOAD_ONLY);
      await pipe(content, response.set("Content-Length", String(bytes)));
    })
    .get("/v1/batches/:id/files/:index/pages/:number", noQuery, async ({ params }, response) => {
      const file = await fileOf(params, response);
      const picture = await file.page(Number(params.number), hangUpSignal(response));
      response.type("jpeg").send(picture);
    })
    .get("/v1/batches/:id/answers", async (request, response) => {
      const { format } = queryOf(request, answersQuerySchema);
      const content = await answers(response).read(request.params.id, format);
      if (format === "jsonl") response.type(NDJSON);
      else response.attachment(`answers.${format}`);
      await pipe(content, response);
    })
    .get("/v1/batches/:id/answers/feed", async (request, response) => {
      const { after } = queryOf(request, answerFeedQuerySchema);
      response.json(await answers(response).feed(request.params.id, after));
    })
    .patch("/v1/batches/:id/answers/:custom_id", noQuery, async (request, response) => {
      const change = await bodyOf(bodies, [request, response], reviewChangeSchema);
      const { id, custom_id } = request.params;
      response.json(await answers(response).review(id, custom_id, change));
    })
    .delete(
      "/v1/batches/:id/answers/:custom_id/review",
      noFields(bodies),
      async ({ params }, response) => {
        response.json(await answers(response).removeReview(params.id, params.custom_id));
      },
    )
    .get("/v1/batches/:id/answers/:custom_id/calls", noQuery, async ({ params }, response) => {
      response.json(await answers(response).calls(params.id, params.custom_id));
    });
}
