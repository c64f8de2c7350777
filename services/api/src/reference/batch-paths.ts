import {
  batchSettingsSchema,
  exportQuerySchema,
  listQuerySchema,
  questionFormSchema,
  resultsQuerySchema,
} from "@attache/protocol";
import { z } from "zod";
import { inlineSchema } from "./component-schemas.ts";
import { COMMON_ERRORS, errors } from "./error-responses.ts";
import {
  BATCH,
  CANCELLED_BATCH,
  EXPORT,
  EXPORTED_LINE,
  LINE,
  MODEL,
  NEW_BATCH,
  QUESTION,
  RESULT,
} from "./examples.ts";
import {
  answer,
  BYTES,
  exampleOf,
  header,
  json,
  NDJSON,
  optionParameters,
  parameter,
  queryParameters,
  stream,
  TEXT,
} from "./operation-parts.ts";

interface Operation {
  operationId: string;
  summary: string;
  tags?: string[];
  description?: string;
  parameters?: object[];
  requestBody?: object;
  responses: object;
}

export const lineOf = (value: unknown) => `${JSON.stringify(value)}\n`;

const ACCEPTED = answer("The batch is stored, and will be worked on.", json("Batch", NEW_BATCH), {
  Location: header("The batch's path."),
});

/** One form for both kinds, as generators and pages cope badly with a choice of two. */
function batchForm(): object {
  const { shape } = questionFormSchema;
  const { properties } = inlineSchema(questionFormSchema);
  const text = (description: string) => ({ ...TEXT, description });
  return {
    type: "object",
    properties: {
      file: { type: "array", items: BYTES, description: "The uploads, under any field name." },
      ...properties,
      questions: { ...text(`${shape.questions.description}`), examples: [QUESTION] },
      model: { ...text(`${shape.model.description}`), examples: [MODEL] },
      keep_files: { type: "boolean", description: shape.keep_files.description },
      schema: text(`${shape.schema.description} As JSON.`),
      file_settings: text(`${shape.file_settings.description} As JSON.`),
      export: text(`${shape.export.description} As JSON: \`{quotes?, cache_marks?}\`.`),
      options: text("Options, as JSON. `context_window` is `auto` unless it is given."),
      requests: text(
        "In place of all other fields: NDJSON, as a field or a file. `cid:NAME` names an upload.",
      ),
    },
  };
}

function submit(): object {
  const { name, target, webhook_url, metadata } = batchSettingsSchema.shape;
  return {
    operationId: "submitBatch",
    tags: ["Batches"],
    summary: "Submit a batch",
    description:
      "Send JSON; or NDJSON with a `{custom_id, body}` on each line, such as an OpenAI batch input " +
      "file; or a form with that NDJSON and files. For the last two, the other fields go in the query.\n\n" +
      "A form with files and the fields `questions` and `model` makes a batch of every question " +
      "about every file, in which a ZIP counts as a folder. No model is called until it is run.\n\n" +
      "An invalid `body` fails that request alone. A line that is not JSON, or a missing or " +
      "repeated `custom_id`, refuses the batch.",
    parameters: [
      parameter(
        "header",
        "Idempotency-Key",
        "The same key and body give the same batch again. With another body, `conflict`.",
      ),
      ...queryParameters({
        name,
        target,
        webhook_url: webhook_url.describe("An https URL to call when the batch has ended."),
        metadata: metadata.describe("Any JSON object, returned with the batch."),
      }),
      ...optionParameters(),
    ],
    requestBody: {
      required: true,
      content: {
        ...json("BatchRequest", { requests: [LINE] }),
        ...stream(
          NDJSON,
          "BatchLine",
          [LINE, { ...LINE, custom_id: "sales-2" }].map(lineOf).join(""),
        ),
        "multipart/form-data": { schema: batchForm() },
      },
    },
    responses: { 202: ACCEPTED, ...errors(...COMMON_ERRORS, 404, 409, 413, 429) },
  };
}

function list(): object {
  return {
    operationId: "listBatches",
    tags: ["Batches"],
    summary: "List batches",
    parameters: queryParameters(listQuerySchema.shape),
    responses: {
      200: answer(
        "A page of your batches.",
        json("BatchList", { data: [BATCH], has_more: false, last_id: BATCH.id }),
      ),
      ...errors(...COMMON_ERRORS),
    },
  };
}

export function onBatch({ parameters = [], responses, ...operation }: Operation): object {
  return {
    tags: ["Batches"],
    ...operation,
    parameters: [
      parameter("path", "id", "The `id` that submitting the batch answered."),
      ...parameters,
    ],
    responses: { ...responses, ...errors(...COMMON_ERRORS, 404) },
  };
}

function readingPaths(): object {
  const events = [NEW_BATCH, BATCH].map((batch) => `data: ${lineOf(batch)}\n`).join("");
  return {
    "/v1/batches/{id}/events": {
      get: onBatch({
        operationId: "watchBatch",
        summary: "Follow its progress",
        description:
          "Server-sent events: the batch at once, and whenever it has changed. An `error` event " +
          "has `{error}` as its data. If the stream ends while the batch is `processing` or its answers are `running`, connect again.",
        responses: {
          200: answer(
            "Each event's data is a Batch.",
            stream("text/event-stream", "Batch", events),
          ),
        },
      }),
    },
    "/v1/batches/{id}/results": {
      get: onBatch({
        operationId: "readResults",
        summary: "Read its results",
        description:
          "The requests that have finished, in submitted order. A line is a `custom_id` and a " +
          "`status`, with the fields of a prepared request if it `succeeded`, or `error` if it `failed`.",
        parameters: queryParameters(resultsQuerySchema.shape),
        responses: {
          200: answer("A BatchResult on each line.", stream(NDJSON, "BatchResult", lineOf(RESULT))),
        },
      }),
    },
  };
}

function exportPaths(): object {
  const caps = queryParameters(exportQuerySchema.shape);
  return {
    "/v1/batches/{id}/export": {
      get: onBatch({
        operationId: "listExportFiles",
        summary: "List its provider files",
        description:
          "The provider's own batch files, split to its limits, once the batch has ended.",
        parameters: caps,
        responses: { 200: answer("The files.", json("BatchExport", EXPORT)), ...errors(409) },
      }),
    },
    "/v1/batches/{id}/export/{name}": {
      get: onBatch({
        operationId: "downloadExportFile",
        summary: "Download a provider file",
        description: "Use the listed `url`, which repeats the query of the listing.",
        parameters: [parameter("path", "name", "The file's name."), ...caps],
        responses: {
          200: answer(
            "The file, in the form that the provider takes.",
            {
              [NDJSON]: { schema: TEXT, example: EXPORTED_LINE },
              "application/json": { schema: { type: "object", additionalProperties: true } },
            },
            { "Content-Disposition": header("`attachment`, with the file's name.") },
          ),
          ...errors(409),
        },
      }),
    },
  };
}

export function batchPaths(): object {
  const deleted = {
    schema: inlineSchema(z.object({ id: z.string(), deleted: z.literal(true) })),
    ...exampleOf({ id: BATCH.id, deleted: true }),
  };
  return {
    "/v1/batches": { post: submit(), get: list() },
    "/v1/batches/{id}": {
      get: onBatch({
        operationId: "getBatch",
        summary: "Get a batch",
        responses: { 200: answer("The batch.", json("Batch", BATCH)) },
      }),
      delete: onBatch({
        operationId: "deleteBatch",
        summary: "Delete a batch",
        description: "Stops it, and erases its files, texts and cache entries.",
        responses: { 200: answer("It is gone.", { "application/json": deleted }) },
      }),
    },
    ...readingPaths(),
    ...exportPaths(),
    "/v1/batches/{id}/cancel": {
      post: onBatch({
        operationId: "cancelBatch",
        summary: "Cancel a batch",
        description:
          "Unfinished requests fail with `cancelled`. A run stops. A batch that has ended stays as it is.",
        responses: { 200: answer("The batch.", json("Batch", CANCELLED_BATCH)) },
      }),
    },
    "/v1/batches/{id}/retry": {
      post: onBatch({
        operationId: "retryBatch",
        summary: "Retry its failures",
        description: "Makes a new batch of the failed requests of one that has ended.",
        responses: { 202: ACCEPTED, ...errors(409, 429) },
      }),
    },
  };
}
