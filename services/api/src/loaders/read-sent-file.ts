import { unescape as percentDecode } from "node:querystring";
import type { ReadFile } from "@attache/pipeline";
import { batchSettingsSchema, type Options, optionsSchema, validate } from "@attache/protocol";
import type { Request, Response } from "express";
import { extension } from "mime-types";
import type { ApiContext } from "../api-context.ts";
import { hangUpSignal } from "../hang-up-signal.ts";
import { readQuery } from "../routes/read-query.ts";

const UNNAMED = "upload";
const querySchema = batchSettingsSchema.pick({ options: true });
/** The `tika` package writes a name as Python prints bytes, `b'a b.pdf'`, which no parser takes. */
const DISPOSITION_NAME = /filename\*?=(?:UTF-8''|b?["'])?([^";]+?)["']?\s*(?:;|$)/i;
const OCR_BY_STRATEGY: ReadonlyMap<string, Options["ocr"]> = new Map([
  ["no_ocr", "off"],
  ["ocr_only", "force"],
]);

/** Without a name, the declared type tells CSV, HTML and email from plain text. */
function filenameOf(request: Request): string {
  const given =
    request.get("X-Filename") ??
    DISPOSITION_NAME.exec(request.get("Content-Disposition") ?? "")?.[1];
  if (given) return percentDecode(given);
  const ending = extension(request.get("Content-Type") ?? "");
  return ending ? `${UNNAMED}.${ending}` : UNNAMED;
}

function tikaOptions(request: Request): Options {
  const isSet = (header: string) => request.get(header)?.toLowerCase() === "true";
  const strategy = request.get("X-Tika-PDFOcrStrategy")?.toLowerCase() ?? "";
  const ocr = isSet("X-Tika-OCRskipOcr") ? "off" : OCR_BY_STRATEGY.get(strategy);
  const languages = request.get("X-Tika-OCRLanguage");
  return {
    ...(ocr && { ocr }),
    ...(languages && validate(optionsSchema, { ocr_languages: languages })),
    ...(isSet("X-Tika-PDFextractInlineImages") && { pictures: "ocr" }),
  };
}

/** Parses a request's whole body as a file, as `/v1/parse` would. A loader wants all its text. */
export function readSentFile(
  { bodies, pipeline, settings }: ApiContext,
  request: Request,
  response: Response,
): Promise<ReadFile> {
  const { options: own } = validate(querySchema, readQuery(request.query));
  const {
    ocr = "auto",
    ocr_languages,
    cache = true,
    pictures,
  } = { ...settings.gatewayOptions, ...tikaOptions(request), ...own };
  const file = {
    file_url: `cid:${UNNAMED}`,
    filename: filenameOf(request),
    password: request.get("Password"),
  };
  return pipeline.call(response.locals.tenant, hangUpSignal(response), async (call) => {
    response.locals.logged.call_id = call.id;
    const stream = bodies.claimed(request, response, "The file", "fileBytes");
    await call.addUpload(UNNAMED, stream);
    // These protocols carry no images.
    return call.read(file, {
      ocr,
      ocr_languages,
      cache,
      pictures: pictures === "ocr" ? "ocr" : "note",
    });
  });
}
