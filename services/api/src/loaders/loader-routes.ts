import type { ReadFile } from "@attache/pipeline";
import type { Section } from "@attache/protocol";
import { type Request, type RequestHandler, type Response, Router } from "express";
import { lookup } from "mime-types";
import type { ApiContext } from "../api-context.ts";
import { reportHeaders } from "../gateway/report-headers.ts";
import { readSentFile } from "./read-sent-file.ts";

/** The routes of other programs' protocols lie under these. */
export const LOADER_PATHS = ["/process", "/tika", "/rmeta", "/meta"];

const asksForText = (request: Request): boolean => request.accepts("json", "text") === "text";

/** Vector stores take only strings and numbers as metadata. */
function pageMetadata({ report }: ReadFile, { kind, number = 1, name, file }: Section): object {
  // Open WebUI counts pages from 0, and adds 1 in its citations.
  const page = { page: number - 1, page_label: String(number) };
  const places = { page, slide: { ...page, slide: number }, sheet: { sheet: name }, body: {} };
  const warnings = report.warnings.map(({ code, message }) => ({ code, message }));
  return {
    format: report.format,
    file,
    ...places[kind],
    ...(warnings.length > 0 && { warnings: JSON.stringify(warnings) }),
  };
}

/** Tika's values are strings, or lists of them. */
function tikaMetadata({ report, document }: ReadFile): object {
  const pages = document.sections.filter(({ kind, file }) => kind === "page" && !file).length;
  const warnings = report.warnings.map(({ code, message }) => `${code}: ${message}`);
  return {
    "Content-Type": lookup(document.format) || "application/octet-stream",
    "Content-Length": String(report.bytes),
    "X-TIKA:Parsed-By": "Attache",
    resourceName: report.filename,
    ...(pages > 0 && { "xmpTPg:NPages": String(pages) }),
    ...(warnings.length > 0 && { "X-TIKA:EXCEPTION:warn": warnings }),
  };
}

/** The `tika` package ignores the status: it takes any text for the file's, and JSON for a list. */
export const shapeTikaErrors: RequestHandler = (request, response, next) => {
  if (request.path.startsWith("/rmeta")) {
    response.locals.errorBody = ({ error }) => [
      { error, "X-TIKA:EXCEPTION:container_exception": `${error.code}: ${error.message}` },
    ];
  } else if (request.path.startsWith("/tika") && asksForText(request)) {
    response.locals.errorBody = ({ error }) => void response.set("x-attache-error", error.code);
  }
  next();
};

/** Stands in for Open WebUI's external loader, and for a Tika server. */
export function loaderRoutes(context: ApiContext): Router {
  function answering(
    bodyOf: (file: ReadFile, request: Request) => string | object,
  ): RequestHandler {
    return async (request: Request, response: Response) => {
      const file = await readSentFile(context, request, response);
      const { report } = file;
      const body = bodyOf(file, request);
      response
        .set(reportHeaders({ attachments: [report], warnings: [], inputTokens: report.tokens }))
        .type(typeof body === "string" ? "text" : "json")
        .send(body);
    };
  }
  const withText = (file: ReadFile, key = "X-TIKA:content") => ({
    ...tikaMetadata(file),
    [key]: file.report.text,
  });
  const pagesOf = (file: ReadFile) =>
    file.document.sections.map((section) => ({
      page_content: section.markdown,
      metadata: pageMetadata(file, section),
    }));

  return Router()
    .put("/process", answering(pagesOf))
    .get("/tika", (_request, response) => response.type("text").send("This is Attache. Please PUT"))
    .put(
      "/tika",
      answering((file, request) =>
        request.accepts("text", "json") === "json" ? withText(file) : file.report.text,
      ),
    )
    .put(
      "/tika/text",
      answering((file, request) => (asksForText(request) ? file.report.text : withText(file))),
    )
    .put(
      "/tika/json/md",
      answering((file) => withText(file, "tk:content")),
    )
    .put(
      "/rmeta/text",
      answering((file) => [withText(file)]),
    )
    .put("/meta", answering(tikaMetadata));
}
