import type { ReadFile } from "@attache/pipeline";
import { AttacheError, type Section, type Warning } from "@attache/protocol";
import { type Request, type RequestHandler, type Response, Router } from "express";
import { lookup } from "mime-types";
import type { ApiContext } from "../api-context.ts";
import { readSentFile } from "./read-sent-file.ts";
import { writeXhtml } from "./write-xhtml.ts";

interface TikaFile {
  /** Tika's values are strings, or lists of them. */
  metadata: Record<string, string | string[] | undefined>;
  text: string;
  sections: Section[];
}
type Answer = (file: TikaFile, request: Request, response: Response) => void;

const CONTENT = "X-TIKA:content";

const asksForText = (request: Request): boolean => request.accepts("json", "text") === "text";

function metadataOf(format: string, warnings: Omit<Warning, "param">[]): TikaFile["metadata"] {
  const lines = warnings.map(({ code, message }) => `${code}: ${message}`);
  return {
    "Content-Type": lookup(format) || "application/octet-stream",
    "X-TIKA:Parsed-By": ["Attache"],
    ...(lines.length > 0 && { "X-TIKA:EXCEPTION:warn": lines }),
  };
}

function tikaFile({ report, document: { format, sections } }: ReadFile): TikaFile {
  const pages = sections.filter(({ kind, file }) => kind === "page" && !file).length;
  const metadata = {
    ...metadataOf(format, report.warnings),
    "Content-Length": String(report.bytes),
    resourceName: report.filename,
    ...(pages > 0 && { "xmpTPg:NPages": String(pages) }),
  };
  return { metadata, text: report.text, sections };
}

/** To Tika a blank file is no error: paperless-ngx would give up a mail whose body is empty. */
function blankFile(error: unknown, response: Response): TikaFile {
  if (!(error instanceof AttacheError && error.code === "no_text")) throw error;
  response.set("x-attache-warning-codes", error.code);
  return { metadata: metadataOf("", [error]), text: "", sections: [] };
}

const withText = ({ metadata, text }: TikaFile, key = CONTENT) => ({ ...metadata, [key]: text });
const withXhtml = (file: TikaFile) => withText({ ...file, text: writeXhtml(file.sections) });

const asMetadata: Answer = (file, _request, response) => response.json(file.metadata);
const asTextList: Answer = (file, _request, response) => response.json([withText(file)]);
const asXhtmlList: Answer = (file, _request, response) => response.json([withXhtml(file)]);
const asMarkdown: Answer = (file, _request, response) =>
  response.json(withText(file, "tk:content"));
const asText: Answer = (file, request, response) =>
  asksForText(request) ? response.type("text").send(file.text) : response.json(withText(file));

const asAccepted: Answer = (file, request, response) => {
  const type = request.accepts("text", "json", "html") || "text";
  // That package takes the content for HTML, so it must be escaped. Other callers take Markdown.
  const wantsXhtml =
    request.method === "POST" || request.get("User-Agent")?.includes("tika-client");
  if (type === "json") response.json(wantsXhtml ? withXhtml(file) : withText(file));
  else response.type(type).send(type === "html" ? writeXhtml(file.sections) : file.text);
};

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

/** Stands in for a Tika server. A file is the body of a PUT, or in the form of a POST. */
export function tikaRoutes(context: ApiContext): Router {
  const answering =
    (answer: Answer): RequestHandler =>
    async (request, response) => {
      const file = await readSentFile(context, request, response).then(tikaFile, (error) =>
        blankFile(error, response),
      );
      answer(file, request, response);
    };

  return Router()
    .get("/tika", (_request, response) => response.type("text").send("This is Attache. Please PUT"))
    .put("/tika", answering(asAccepted))
    .post("/tika/form", answering(asAccepted))
    .put("/tika/text", answering(asText))
    .post("/tika/form/text", answering(asText))
    .put("/tika/json/md", answering(asMarkdown))
    .put("/rmeta/text", answering(asTextList))
    .post("/rmeta/form/text", answering(asTextList))
    .put("/rmeta/xml", answering(asXhtmlList))
    .post("/rmeta/form/html", answering(asXhtmlList))
    .put("/meta", answering(asMetadata))
    .post("/meta/form", answering(asMetadata));
}
