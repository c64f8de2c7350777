import { unescape as percentDecode } from "node:querystring";
import type { Call, ReadFile } from "@attache/pipeline";
import {
  AttacheError,
  batchSettingsSchema,
  type FileObject,
  type Options,
  optionsSchema,
  validate,
} from "@attache/protocol";
import type { Request, Response } from "express";
import { extension } from "mime-types";
import type { ApiContext } from "../api-context.ts";
import { readCallForm } from "../body/read-call-form.ts";
import { reportHeaders } from "../gateway/report-headers.ts";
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

/** Stores the file, which is the whole body or the one file of a form. */
async function receive(
  context: ApiContext,
  request: Request,
  response: Response,
  call: Call,
): Promise<FileObject> {
  if (request.method === "PUT") {
    await call.addUpload(
      UNNAMED,
      context.bodies.claimed(request, response, "The file", "fileBytes"),
    );
    return { file_url: `cid:${UNNAMED}`, filename: filenameOf(request) };
  }
  const [filename, ...more] = (await readCallForm(context, request, response, call)).filenames;
  if (filename !== undefined && more.length === 0) return { file_url: `cid:${filename}`, filename };
  throw new AttacheError("invalid_request", "The multipart body must hold exactly one file.");
}

/** Parses the file as `/v1/parse` would, and reports in headers. A loader wants all its text. */
export function readSentFile(
  context: ApiContext,
  request: Request,
  response: Response,
): Promise<ReadFile> {
  const { options: own } = validate(querySchema, readQuery(request.query));
  const {
    ocr = "auto",
    ocr_languages,
    cache = true,
    pictures,
  } = { ...context.settings.gatewayOptions, ...tikaOptions(request), ...own };
  return context.pipeline.call(response.locals.tenant, hangUpSignal(response), async (call) => {
    response.locals.logged.call_id = call.id;
    const sent = await receive(context, request, response, call);
    const file = await call.read(
      { ...sent, password: request.get("Password") },
      // These protocols carry no images.
      { ocr, ocr_languages, cache, pictures: pictures === "ocr" ? "ocr" : "note" },
    );
    const { report } = file;
    response.set(
      reportHeaders({ attachments: [report], warnings: [], inputTokens: report.tokens }),
    );
    return file;
  });
}
