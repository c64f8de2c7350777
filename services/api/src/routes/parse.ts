import { parse as parseForm } from "node:querystring";
import { readFileObject } from "@attache/converter";
import type { Call } from "@attache/pipeline";
import { AttacheError, fileObjectSchema, optionsSchema, validate } from "@attache/protocol";
import type { Request, RequestHandler, Response } from "express";
import { z } from "zod";
import type { ApiContext } from "../api-context.ts";
import { readCallForm } from "../body/read-call-form.ts";
import { reportHeaders } from "../gateway/report-headers.ts";
import { hangUpSignal } from "../hang-up-signal.ts";
import { readQuery } from "./read-query.ts";

type Fields = Record<string, unknown>;

const UNNAMED = "upload";
const objectSchema = z.record(z.string(), z.unknown());
const FIELD_NAMES = new Set([...Object.keys(fileObjectSchema.shape), "file_id", "type", "options"]);

/** One sheet's name is a string in a query, and several are a list. */
function fromQuery(query: Fields): Fields {
  const { sheets, ...fields } = readQuery(query);
  return sheets === undefined ? fields : { ...fields, sheets: [sheets].flat() };
}

async function readFormFields(
  context: ApiContext,
  request: Request,
  response: Response,
  call: Call,
): Promise<Fields> {
  const { fields, filenames } = await readCallForm(context, request, response, call);
  if (filenames.length !== 1) {
    throw new AttacheError("invalid_request", "The multipart body must hold exactly one file.");
  }
  const form = new URLSearchParams();
  for (const [name, value] of fields) form.append(name, value.toString());
  return fromQuery({ ...request.query, ...parseForm(`${form}`), file_url: `cid:${filenames[0]}` });
}

/** The file's fields and options, from whichever of the three forms the body has. */
async function readFields(
  context: ApiContext,
  request: Request,
  response: Response,
  call: Call,
): Promise<Fields> {
  const { bodies } = context;
  if (request.is("multipart")) return readFormFields(context, request, response, call);
  const query = fromQuery(request.query);
  // With a filename, a JSON body is the file itself.
  if (request.is("json") && query.filename === undefined) {
    const { file = {}, ...body } = validate(objectSchema, await bodies.json(request, response));
    return { ...query, ...body, ...validate(objectSchema, file, ["file"]) };
  }
  const stream = bodies.claimed(request, response, "The file", "fileBytes");
  await call.addUpload(UNNAMED, stream);
  return { ...query, file_url: `cid:${UNNAMED}` };
}

function refuseUnknown(fields: Fields): void {
  const param = Object.keys(fields).find((name) => !FIELD_NAMES.has(name));
  if (param === undefined) return;
  throw new AttacheError("invalid_request", `${param} is not a field of this route.`, { param });
}

export function parseRoute(context: ApiContext): RequestHandler {
  return async (request, response) => {
    const { tenant, logged } = response.locals;
    const parsed = await context.pipeline.call(tenant, hangUpSignal(response), async (call) => {
      logged.call_id = call.id;
      const { document = false, ...fields } = await readFields(context, request, response, call);
      refuseUnknown(fields);
      const options = validate(optionsSchema, fields.options ?? {}, ["options"]);
      const wantsDocument = validate(z.stringbool(), String(document), ["document"]);
      const read = await call.read(readFileObject(fields), options);
      return wantsDocument ? { ...read.report, document: read.document } : read.report;
    });
    if (request.accepts("json", "text/markdown") !== "text/markdown") return response.json(parsed);
    return response
      .set(reportHeaders({ attachments: [parsed], warnings: [], inputTokens: parsed.tokens }))
      .type("text/markdown")
      .send(parsed.text);
  };
}
