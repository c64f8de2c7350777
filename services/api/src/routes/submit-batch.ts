import { readJsonLines, type Submission } from "@attache/pipeline";
import { type BatchSettings, batchSettingsSchema, validate } from "@attache/protocol";
import type { Request, RequestHandler, Response } from "express";
import { z } from "zod";
import type { ApiContext } from "../api-context.ts";
import { readBatchForm } from "./read-batch-form.ts";
import { readQuery } from "./read-query.ts";

const jsonBodySchema = batchSettingsSchema.extend({ requests: z.array(z.unknown()) });

interface Reading {
  settings: BatchSettings;
  fill(submission: Submission): Promise<void>;
}

async function addLines(
  { bodies, settings }: ApiContext,
  response: Response,
  submission: Submission,
  stream: AsyncIterable<Buffer>,
): Promise<void> {
  const lines = readJsonLines(stream, settings.limits, bodies.claim(response).growTo);
  for await (const { value, place } of lines) await submission.addRequest(value, place);
}

async function readBatch(
  context: ApiContext,
  request: Request,
  response: Response,
): Promise<Reading> {
  const query = validate(batchSettingsSchema, readQuery(request.query));
  if (request.is("application/json")) {
    const body = await context.bodies.json(request, response);
    const { requests, ...settings } = validate(jsonBodySchema, body);
    const options = query.options ? { ...query.options, ...settings.options } : settings.options;
    return {
      settings: { ...query, ...settings, ...(options && { options }) },
      async fill(submission) {
        for (const [at, line] of requests.entries()) {
          await submission.addRequest(line, `requests[${at}]`);
        }
      },
    };
  }
  const stream = context.bodies.stream(request, "The batch", "batchBytes");
  return {
    settings: query,
    async fill(submission) {
      const form = request.is("multipart")
        ? await readBatchForm(context, { request, response }, submission, stream)
        : { requests: stream };
      if ("questions" in form)
        await context.pipeline
          .answers(response.locals.tenant)
          .addQuestions(submission, form.questions);
      else await addLines(context, response, submission, form.requests);
    },
  };
}

export function submitBatchRoute(context: ApiContext): RequestHandler {
  return async (request, response) => {
    const { settings, fill } = await readBatch(context, request, response);
    const batches = context.pipeline.batches(response.locals.tenant);
    const batch = await batches.submit(settings, fill, request.get("Idempotency-Key"));
    response.locals.logged.batch_id = batch.id;
    response.status(202).location(`/v1/batches/${batch.id}`).json(batch);
  };
}
