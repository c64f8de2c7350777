import { CALL_ERRORS, COMMON_ERRORS, errors } from "./error-responses.ts";
import { CSV } from "./examples.ts";
import { answer, BYTES, parameter, TEXT } from "./operation-parts.ts";

const OBJECT = { type: "object", additionalProperties: true };
const asJson = (schema: object) => ({ "application/json": { schema } });
const PLAIN = { "text/plain": { schema: TEXT } };
const PAGE = {
  type: "object",
  required: ["page_content", "metadata"],
  properties: { page_content: TEXT, metadata: OBJECT },
};

function upload(operationId: string, summary: string, content: object, failures?: object): object {
  return {
    put: {
      operationId,
      tags: ["Loaders"],
      summary,
      parameters: [parameter("header", "X-Filename", "The file's name, percent-encoded.")],
      requestBody: {
        required: true,
        content: { "application/octet-stream": { schema: BYTES, example: CSV } },
      },
      responses: {
        200: answer("The file's text.", content),
        ...(failures ?? errors(...CALL_ERRORS)),
      },
    },
  };
}

/** The routes of other programs' protocols. */
export function loaderPaths(): object {
  const list = asJson({ type: "array", items: OBJECT });
  const textOrJson = { ...PLAIN, ...asJson(OBJECT) };
  const failedList = { default: answer("A list of one object, with `error` in it.", list) };
  return {
    "/process": upload(
      "loadPages",
      "Open WebUI: each page, slide or sheet",
      asJson({ type: "array", items: PAGE }),
    ),
    "/tika": {
      ...upload("tikaText", "Tika: the text", textOrJson),
      get: {
        operationId: "tikaGreeting",
        tags: ["Loaders"],
        summary: "Tika: a greeting, for health checks",
        responses: { 200: answer("A line of text.", PLAIN), ...errors(...COMMON_ERRORS) },
      },
    },
    "/tika/text": upload("tikaDocument", "Tika: the metadata and the text", textOrJson),
    "/tika/json/md": upload("tikaMarkdown", "Tika 4: the metadata and the text", asJson(OBJECT)),
    "/rmeta/text": upload("tikaList", "Tika: the same, in a list", list, failedList),
    "/meta": upload("tikaMetadata", "Tika: the metadata", asJson(OBJECT)),
  };
}
