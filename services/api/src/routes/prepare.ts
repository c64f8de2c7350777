import { type Call, parseJson } from "@attache/pipeline";
import { AttacheError, batchSettingsSchema, validate } from "@attache/protocol";
import type { Request, RequestHandler, Response } from "express";
import type { ApiContext } from "../api-context.ts";
import { readCallForm } from "../body/read-call-form.ts";
import { hangUpSignal } from "../hang-up-signal.ts";
import { readQuery } from "./read-query.ts";

const defaultsSchema = batchSettingsSchema.pick({ target: true, options: true });

const UNNAMED_UPLOAD = /("(?:file_url|url)"\s*:\s*)"cid:"/g;

/** In a form with one file, `cid:` alone names it. */
function namingOnlyUpload(json: Buffer, [name, another]: string[]): Buffer {
  if (name === undefined || another !== undefined || !json.includes('"cid:"')) return json;
  const url = Buffer.from(JSON.stringify(`cid:${name}`)).toString("latin1");
  return Buffer.from(
    json.toString("latin1").replace(UNNAMED_UPLOAD, (_all, key) => key + url),
    "latin1",
  );
}

async function readBody(
  context: ApiContext,
  request: Request,
  response: Response,
  call: Call,
): Promise<unknown> {
  if (!request.is("multipart")) return context.bodies.json(request, response);
  const { fields, filenames } = await readCallForm(context, request, response, call);
  const [name, value] = fields[0] ?? [];
  if (fields.length !== 1 || name !== "request" || !value) {
    throw new AttacheError(
      "invalid_request",
      "A multipart body needs one `request` field, with the request as JSON, and otherwise only files.",
      { param: "request" },
    );
  }
  return parseJson(
    namingOnlyUpload(value, filenames),
    "The `request` field",
    context.settings.limits,
  );
}

/** Reads a request, as JSON or multipart, and keeps its uploads while `use` runs. */
export function withRequestBody<Result>(
  context: ApiContext,
  request: Request,
  response: Response,
  use: (call: Call, body: unknown) => Promise<Result>,
): Promise<Result> {
  return context.pipeline.call(response.locals.tenant, hangUpSignal(response), async (call) => {
    response.locals.logged.call_id = call.id;
    return use(call, await readBody(context, request, response, call));
  });
}

function byteLengthOf(chunks: Buffer[]): number {
  return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
}

export function prepareRoute(context: ApiContext): RequestHandler {
  return async (request, response) => {
    const defaults = validate(defaultsSchema, readQuery(request.query));
    const { json } = await withRequestBody(context, request, response, (call, body) =>
      call.prepare(body, defaults),
    );
    response.writeHead(200, {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Length": byteLengthOf(json),
    });
    response.cork();
    for (const chunk of json) response.write(chunk);
    response.end();
  };
}
