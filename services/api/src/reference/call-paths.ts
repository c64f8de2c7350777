import { fileObjectSchema, optionsSchema, targetSchema } from "@attache/protocol";
import { z } from "zod";
import { PASSED_ROUTES } from "../gateway/create-gateway.ts";
import { inlineSchema, type JsonSchema } from "./component-schemas.ts";
import { CALL_ERRORS, COMMON_ERRORS, errors } from "./error-responses.ts";
import { CSV, FILE, MARKDOWN, PARSED, PREPARED, REQUEST, REQUEST_OF_FORM } from "./examples.ts";
import {
  answer,
  BYTES,
  exampleOf,
  formWithUploads,
  header,
  json,
  optionParameters,
  queryParameters,
  TEXT,
} from "./operation-parts.ts";

const REPORT_HEADERS = {
  "x-attache-input-tokens": header("An estimate of the input's tokens.", "integer"),
  "x-attache-failed-files": header("Files replaced by a notice, if any.", "integer"),
  "x-attache-truncated-files": header("Files cut to a budget, if any.", "integer"),
  "x-attache-warning-count": header("The number of warnings, if any.", "integer"),
  "x-attache-warning-codes": header("Their distinct codes, separated by commas."),
  "x-attache-warnings": header("As many of them as fit, as a JSON array."),
};

const CHAT_BODY = {
  required: true,
  content: {
    ...json("ChatRequest", REQUEST),
    "multipart/form-data": {
      schema: formWithUploads(
        "request",
        "A ChatRequest, as JSON.",
        JSON.stringify(REQUEST_OF_FORM),
      ),
    },
  },
};

function prepare(): object {
  return {
    operationId: "prepare",
    tags: ["Requests"],
    summary: "Prepare a request",
    description:
      "Replaces each file with its text, and answers the body to POST to the provider. " +
      "The query gives defaults for the body's `target` and `options`.",
    parameters: [...queryParameters({ target: targetSchema }), ...optionParameters()],
    requestBody: CHAT_BODY,
    responses: {
      200: answer("The prepared request.", json("PreparedRequest", PREPARED)),
      ...errors(...CALL_ERRORS),
    },
  };
}

function parse(): object {
  const { file_url: _url, file_data: _data, filename, ...selectors } = fileObjectSchema.shape;
  const fields = {
    filename: filename.describe("The file's name. Its bytes decide the format."),
    document: z.boolean().optional().describe("Adds the whole parsed file, with its index."),
    ...selectors,
  };
  const { properties } = inlineSchema(z.object({ ...fields, ...optionsSchema.shape }));
  const form = { type: "object", required: ["file"], properties: { file: BYTES, ...properties } };
  return {
    operationId: "parse",
    tags: ["Requests"],
    summary: "Parse a file",
    description:
      "Answers one file's text, with no wrapper. Send the file in a form, as a JSON object, or " +
      "as the whole body, of any type. With `filename` in the query, a JSON body is the file itself.",
    parameters: [...queryParameters(fields), ...optionParameters()],
    requestBody: {
      required: true,
      content: {
        "multipart/form-data": { schema: form },
        ...json("ParseRequest", FILE),
        "application/octet-stream": { schema: BYTES, example: CSV },
      },
    },
    responses: {
      200: answer(
        "The report and the text. For `Accept: text/markdown`, the text alone, with the report in headers.",
        { ...json("ParsedFile", PARSED), "text/markdown": { schema: TEXT, example: MARKDOWN } },
        REPORT_HEADERS,
      ),
      ...errors(...CALL_ERRORS),
    },
  };
}

function relayed(content: object, headers: object = {}): object {
  const upstreamId = { "x-upstream-request-id": header("The model server's own request id.") };
  return {
    200: answer("The model server's answer, unchanged.", content, { ...upstreamId, ...headers }),
    default: answer("The model server's own error, unchanged.", { "*/*": {} }, upstreamId),
  };
}

const PASSED_EXAMPLES = {
  embeddings: { model: "nomic-embed-text", input: ["Payment is due in 30 days."] },
  completions: { model: "qwen3", prompt: "Payment is due in", max_tokens: 8 },
  rerank: { model: "bge-reranker", query: "When is payment due?", documents: ["In 30 days."] },
};

function gatewayPaths(): object {
  const schema: JsonSchema = { type: "object", additionalProperties: true };
  const anyJson = { "application/json": { schema } };
  const passed = PASSED_ROUTES.map((route) => [
    `/v1/${route}`,
    {
      post: {
        operationId: `forward${route[0]?.toUpperCase()}${route.slice(1)}`,
        tags: ["Gateway"],
        summary: `Forward ${route}`,
        description:
          "Sends the body to `ATTACHE_UPSTREAM_URL`. A picture that it names by URL is downloaded and inlined first.",
        requestBody: {
          required: true,
          content: { "application/json": { schema, ...exampleOf(PASSED_EXAMPLES[route]) } },
        },
        responses: {
          ...relayed({ ...anyJson, "text/event-stream": { schema: TEXT } }),
          ...errors(...CALL_ERRORS, 502),
        },
      },
    },
  ]);
  return {
    ...Object.fromEntries(passed),
    "/v1/chat/completions": {
      post: {
        operationId: "createChatCompletion",
        tags: ["Gateway"],
        summary: "Prepare and forward",
        description:
          "Prepares the request, and sends it to `ATTACHE_UPSTREAM_URL`. The `target` is " +
          "`openai-compatible`, unless the body names `openai`, `mistral` or `aisuite`. " +
          "With `stream: true`, the answer is relayed as it arrives.",
        requestBody: CHAT_BODY,
        responses: {
          ...relayed({ ...anyJson, "text/event-stream": { schema: TEXT } }, REPORT_HEADERS),
          ...errors(...CALL_ERRORS, 502),
        },
      },
    },
    "/v1/models": {
      get: {
        operationId: "listModels",
        tags: ["Gateway"],
        summary: "List the upstream's models",
        responses: { ...relayed(anyJson), ...errors(...COMMON_ERRORS, 502) },
      },
    },
  };
}

/** The routes that answer while the caller waits. */
export function callPaths(): object {
  return { "/v1/prepare": { post: prepare() }, "/v1/parse": { post: parse() }, ...gatewayPaths() };
}
