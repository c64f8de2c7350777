import type { Call } from "@attache/pipeline";
import { tooLarge } from "@attache/protocol";
import type { Request, Response } from "express";
import type { ApiContext } from "../api-context.ts";
import { readMultipart } from "./read-multipart.ts";

const MAX_FIELDS = 32;

export interface CallForm {
  fields: [name: string, value: Buffer][];
  /** The names of the files, which the call has stored. */
  filenames: string[];
}

/** Reads a synchronous call's multipart body. `request` counts as a field even when it is a file. */
export async function readCallForm(
  { bodies, settings: { limits } }: ApiContext,
  request: Request,
  response: Response,
  call: Call,
): Promise<CallForm> {
  const form: CallForm = { fields: [], filenames: [] };
  const stream = bodies.claimed(request, response, "The body", "batchBytes");
  let fieldBytes = 0;
  await readMultipart(stream, request.headers, async ({ field, filename, body }) => {
    if (filename === undefined || field === "request") {
      const value = await bodies.whole(body, "The body");
      fieldBytes += value.length;
      if (form.fields.push([field, value]) > MAX_FIELDS || fieldBytes > limits.bodyBytes) {
        throw tooLarge("The form", "bodyBytes", limits);
      }
    } else if (form.filenames.push(filename) > limits.filesPerRequest) {
      throw tooLarge("The number of uploaded files", "filesPerRequest", limits);
    } else {
      await call.addUpload(filename, body);
    }
  });
  return form;
}
