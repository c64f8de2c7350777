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

const BODY = {
  parameters: [parameter("header", "X-Filename", "The file's name, percent-encoded.")],
  requestBody: {
    required: true,
    content: { "application/octet-stream": { schema: BYTES, example: CSV } },
  },
};
const FILE_FORM = { type: "object", required: ["file"], properties: { file: BYTES } };
const FORM = {
  requestBody: {
    required: true,
    description: "One file, under any field name.",
    content: { "multipart/form-data": { schema: FILE_FORM } },
  },
};

function answers(content: object, failures: object = errors(...CALL_ERRORS)): object {
  return { 200: answer("The file's text.", content), ...failures };
}

function operation(operationId: string, summary: string, responses: object): object {
  return { operationId, tags: ["Loaders"], summary, responses };
}
const upload: typeof operation = (...parts) => ({ put: { ...operation(...parts), ...BODY } });
const form: typeof operation = (...parts) => ({ post: { ...operation(...parts), ...FORM } });

/** The routes of other programs' protocols. */
export function loaderPaths(): object {
  const list = asJson({ type: "array", items: OBJECT });
  const inList = answers(list, {
    default: answer("A list of one object, with `error` in it.", list),
  });
  const object = answers(asJson(OBJECT));
  const textOrJson = answers({ ...PLAIN, ...asJson(OBJECT) });
  const anyType = answers({ ...PLAIN, ...asJson(OBJECT), "text/html": { schema: TEXT } });
  return {
    "/process": upload(
      "loadPages",
      "Open WebUI: each page, slide or sheet",
      answers(asJson({ type: "array", items: PAGE })),
    ),
    "/tika": {
      ...upload("tikaText", "Tika: the text, or XHTML", anyType),
      get: operation("tikaGreeting", "Tika: a greeting, for health checks", {
        200: answer("A line of text.", PLAIN),
        ...errors(...COMMON_ERRORS),
      }),
    },
    "/tika/text": upload("tikaDocument", "Tika: the metadata and the text", textOrJson),
    "/tika/json/md": upload("tikaMarkdown", "Tika 4: the metadata and the text", object),
    "/rmeta/text": upload("tikaList", "Tika: the metadata and the text, in a list", inList),
    "/rmeta/xml": upload("tikaXhtmlList", "Tika: the metadata and XHTML, in a list", inList),
    "/meta": upload("tikaMetadata", "Tika: the metadata", object),
    "/tika/form": form("tikaFormXhtml", "Tika form: the text, or XHTML", anyType),
    "/tika/form/text": form("tikaFormDocument", "Tika form: the metadata and the text", textOrJson),
    "/rmeta/form/text": form("tikaFormList", "Tika form: the text, in a list", inList),
    "/rmeta/form/html": form("tikaFormXhtmlList", "Tika form: XHTML, in a list", inList),
    "/meta/form": form("tikaFormMetadata", "Tika form: the metadata", object),
  };
}
