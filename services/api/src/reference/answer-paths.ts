import {
  type Answer,
  type AnswerProgress,
  answerFeedQuerySchema,
  answersQuerySchema,
  type BatchQuestions,
  runSettingsSchema,
} from "@attache/protocol";
import { lineOf, onBatch } from "./batch-paths.ts";
import { COMMON_ERRORS, errors } from "./error-responses.ts";
import { BATCH, MARKDOWN, MODEL, QUESTION } from "./examples.ts";
import {
  answer,
  BYTES,
  json,
  NDJSON,
  parameter,
  queryParameters,
  stream,
  TEXT,
} from "./operation-parts.ts";

const tags = ["Answers"];
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const file = "sales.csv";
const usage = {
  calls: 1,
  input_tokens: 160,
  cached_tokens: 0,
  cache_write_tokens: 0,
  output_tokens: 20,
};

const numberInPath = (name: string, description: string, minimum: number) => ({
  ...parameter("path", name, description),
  schema: { type: "integer", minimum, examples: [minimum] },
});
const INDEX = numberInPath("index", "The file's, from 0.", 0);
const CUSTOM_ID = {
  ...parameter("path", "custom_id", "The answer's."),
  schema: { ...TEXT, examples: ["f00001q0001"] },
};

const ANSWER: Answer = {
  custom_id: "f00001q0001",
  file,
  question: QUESTION,
  status: "verified",
  answer: "North",
  quote: "North | 12.5%",
  location: { cells: "A2:B2" },
  usage,
};

const PROGRESS: AnswerProgress = {
  status: "completed",
  total: 1,
  pending: 0,
  succeeded: 1,
  failed: 0,
  not_asked: 0,
  usage,
  cost: null,
};

const QUESTIONS: BatchQuestions = {
  model: MODEL,
  files: [file],
  questions: [QUESTION],
  columns: [{ name: "Region", question: QUESTION }],
  rows: [{ name: file, files: [0] }],
  file_states: [{ status: "read" }],
  settings: { rows: "files", keep_files: true, target: "openai", options: {} },
};

function runningPaths(): object {
  const estimate = { requests: 1, input_tokens: 160, cost: { expected: 0.0017, most: 0.0412 } };
  return {
    "/v1/upstream": {
      get: {
        operationId: "describeUpstream",
        tags,
        summary: "List the upstream's models",
        responses: {
          200: answer(
            "Whether there is an upstream, and its models.",
            json("UpstreamInfo", { configured: true, models: [MODEL] }),
          ),
          ...errors(...COMMON_ERRORS),
        },
      },
    },
    "/v1/batches/{id}/estimate": {
      get: onBatch({
        operationId: "estimateRun",
        tags,
        summary: "Estimate a run",
        description: "What a run would still send and cost, once the batch has ended.",
        responses: { 200: answer("The estimate.", json("Estimate", estimate)), ...errors(409) },
      }),
    },
    "/v1/batches/{id}/run": {
      post: onBatch({
        operationId: "runBatch",
        tags,
        summary: "Run a batch",
        description:
          "Sends the batch to the upstream, as soon as its files are read. Repeating it asks " +
          "only what has no answer, and pays for no reply twice. `max_cost` may stand in the " +
          "query or the body, and also holds for a run that is under way.",
        parameters: queryParameters({
          max_cost: runSettingsSchema.shape.max_cost.unwrap().unwrap(),
        }),
        requestBody: { content: json("RunSettings", { max_cost: null }) },
        responses: {
          202: answer("The batch, with `answers`.", json("Batch", { ...BATCH, answers: PROGRESS })),
        },
      }),
    },
  };
}

function readingPaths(): object {
  const feed = { data: [ANSWER], cursor: 1, has_more: false, answers: PROGRESS };
  const sections = [{ kind: "body", markdown: MARKDOWN, tables: [] }];
  return {
    "/v1/batches/{id}/answers": {
      get: onBatch({
        operationId: "readAnswers",
        tags,
        summary: "Read its answers",
        description: "In submitted order. A table has every cell, and says which were not asked.",
        parameters: queryParameters(answersQuerySchema.shape),
        responses: {
          200: answer("An answer on each line, or the table.", {
            ...stream(NDJSON, "AnswerLine", lineOf(ANSWER)),
            "text/csv": { schema: TEXT },
            [XLSX]: { schema: BYTES },
          }),
        },
      }),
    },
    "/v1/batches/{id}/answers/feed": {
      get: onBatch({
        operationId: "followAnswers",
        tags,
        summary: "Follow its answers",
        description: "Answers as they come. Where a `custom_id` comes again, the later one holds.",
        parameters: queryParameters(answerFeedQuerySchema.shape),
        responses: { 200: answer("A page of answers.", json("AnswerFeed", feed)) },
      }),
    },
    "/v1/batches/{id}/questions": {
      get: onBatch({
        operationId: "readQuestions",
        tags,
        summary: "List its files and questions",
        description: "For a batch from the question form.",
        responses: {
          200: answer("The rows and columns of its table.", json("BatchQuestions", QUESTIONS)),
        },
      }),
    },
    "/v1/batches/{id}/files/{index}": {
      get: onBatch({
        operationId: "readBatchFile",
        tags,
        summary: "Read a file's text",
        description: "The text that an answer's `spans` point into, or the file's own error.",
        parameters: [INDEX],
        responses: {
          200: answer(
            "The file's sections.",
            json("BatchFile", {
              file,
              format: "csv",
              has_original: true,
              has_pages: false,
              sections,
              warnings: [],
            }),
          ),
          ...errors(409, 413, 422),
        },
      }),
    },
  };
}

function reviewingPaths(): object {
  const tags = ["Reviews"];
  const review = { note: "Checked against the sheet.", confirmed: true };
  const call = { request: { model: MODEL, messages: [] }, reply: '{"q1": {}}', usage };
  return {
    "/v1/batches/{id}/answers/{custom_id}": {
      patch: onBatch({
        operationId: "reviewAnswer",
        tags,
        summary: "Review an answer",
        description:
          "Confirms, corrects or annotates it. The batch is then kept for its full time again.",
        parameters: [CUSTOM_ID],
        requestBody: { required: true, content: json("ReviewChange", { note: review.note }) },
        responses: {
          200: answer("The answer, with its review.", json("Answer", { ...ANSWER, review })),
          ...errors(409),
        },
      }),
    },
    "/v1/batches/{id}/answers/{custom_id}/review": {
      delete: onBatch({
        operationId: "removeReview",
        tags,
        summary: "Take a review back",
        parameters: [CUSTOM_ID],
        responses: { 200: answer("The answer, as the model gave it.", json("Answer", ANSWER)) },
      }),
    },
    "/v1/batches/{id}/answers/{custom_id}/calls": {
      get: onBatch({
        operationId: "listCalls",
        tags,
        summary: "See what was sent for an answer",
        parameters: [CUSTOM_ID],
        responses: {
          200: answer("The paid calls, oldest first.", json("SentCalls", { data: [call] })),
        },
      }),
    },
    "/v1/batches/{id}/files/{index}/original": {
      get: onBatch({
        operationId: "downloadOriginal",
        tags,
        summary: "Download a file",
        description: "As it was uploaded, for a batch with `keep_files`.",
        parameters: [INDEX],
        responses: { 200: answer("Its bytes.", { "application/octet-stream": { schema: BYTES } }) },
      }),
    },
    "/v1/batches/{id}/files/{index}/pages/{number}": {
      get: onBatch({
        operationId: "drawPage",
        tags,
        summary: "See a page",
        description:
          "Of a PDF or a scan, for a batch with `keep_files`. A location's `boxes` are shares of it.",
        parameters: [INDEX, numberInPath("number", "The page's, from 1.", 1)],
        responses: {
          200: answer("A picture of it.", { "image/jpeg": { schema: BYTES } }),
          ...errors(409, 413, 422),
        },
      }),
    },
  };
}

function questionPaths(): object {
  const form = { type: "object", required: ["questions"], properties: { questions: BYTES } };
  return {
    "/v1/questions": {
      post: {
        operationId: "readQuestionsFile",
        tags,
        summary: "Read a file of questions",
        description:
          "Lines of text, a JSON list, CSV or a workbook, of at most 1 MiB. Nothing is stored.",
        requestBody: {
          required: true,
          content: {
            "multipart/form-data": { schema: form },
            "application/octet-stream": { schema: BYTES, example: QUESTION },
          },
        },
        responses: {
          200: answer("Its questions.", json("QuestionList", { questions: QUESTIONS.columns })),
          ...errors(...COMMON_ERRORS, 413, 422),
        },
      },
    },
  };
}

export function answerPaths(): object {
  return { ...questionPaths(), ...runningPaths(), ...readingPaths(), ...reviewingPaths() };
}
