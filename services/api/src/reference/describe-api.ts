import { answerPaths } from "./answer-paths.ts";
import { batchPaths } from "./batch-paths.ts";
import { callPaths } from "./call-paths.ts";
import { componentSchemas } from "./component-schemas.ts";
import { errorResponses } from "./error-responses.ts";
import { BATCH } from "./examples.ts";
import { loaderPaths } from "./loader-paths.ts";
import { header, json, parameter } from "./operation-parts.ts";
import { servicePaths } from "./service-paths.ts";

const INTRODUCTION = `Attache takes chat messages with file attachments, and returns the request that a model provider accepts, with every file replaced by faithful text.

- An error is \`{"error": {"type", "code", "message", "param", "request_id"}}\`. Branch on \`code\`; \`param\` is the path of the input at fault.
- Whatever is dropped, cut or changed is reported in \`warnings\`.
- Every answer has an \`X-Request-Id\`. Send that header to choose it: up to 64 letters, digits, dots, dashes and underscores.
- In a query, an option may stand alone (\`ocr=off\`), under its group (\`options.ocr=off\`) or in JSON (\`options={"ocr":"off"}\`).
- Times are Unix seconds. Token figures are o200k estimates.`;

const TAGS = {
  Requests: "One request or one file, answered when it is ready.",
  Batches: "Many requests, prepared in the background and exported as the provider's batch files.",
  Answers: "A batch sent to the operator's upstream, and its answers with their quotes checked.",
  Reviews: "A person's word on an answer, and the pages and calls that it came from.",
  Gateway: "A stand-in for an OpenAI-compatible server, which gives it attachments.",
  Loaders: "The protocols of Open WebUI's external loader and of a Tika server.",
  Service: "Probes, metrics and pages. They need no key.",
};

function batchEnded(): object {
  const headers = {
    "webhook-id": "The same in every attempt, so that a repeat can be ignored.",
    "webhook-timestamp": "Unix seconds.",
    "webhook-signature": "`v1,` and an HMAC-SHA256 of the id, the timestamp and the body.",
  };
  const timestamp = new Date(BATCH.created_at * 1000).toISOString();
  return {
    operationId: "batchEnded",
    tags: ["Batches"],
    summary: "A batch has ended",
    description:
      "Sent to the batch's `webhook_url`. Verify it with a Standard Webhooks library, and " +
      "`ATTACHE_WEBHOOK_SECRET` or else the `webhook_secret` that the submission answered.",
    security: [],
    parameters: Object.entries(headers).map(([name, description]) => ({
      ...parameter("header", name, description),
      required: true,
    })),
    requestBody: {
      required: true,
      content: json("BatchEvent", { type: "batch.completed", timestamp, data: BATCH }),
    },
    responses: {
      "2XX": { description: "Received." },
      410: { description: "No longer wanted. It is not sent again." },
      default: { description: "It is sent again, after growing waits that honour `Retry-After`." },
    },
  };
}

/** The OpenAPI description. */
export function describeApi(): object {
  return {
    openapi: "3.1.0",
    info: {
      title: "Attache",
      version: "v1",
      description: INTRODUCTION,
      license: { name: "MIT", identifier: "MIT" },
    },
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    // The empty alternative is a server without keys.
    security: [{ apiKey: [] }, {}],
    paths: {
      ...callPaths(),
      ...batchPaths(),
      ...answerPaths(),
      ...loaderPaths(),
      ...servicePaths(),
    },
    webhooks: { batchEnded: { post: batchEnded() } },
    components: {
      schemas: componentSchemas(),
      responses: errorResponses(),
      headers: { RequestId: header("Finds the request in the server's log.") },
      securitySchemes: {
        apiKey: {
          type: "http",
          scheme: "bearer",
          description:
            "One of `ATTACHE_API_KEYS`, if that is set. Each tenant sees only its own batches.",
        },
      },
    },
  };
}
