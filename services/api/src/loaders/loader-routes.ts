import type { ReadFile } from "@attache/pipeline";
import type { Section } from "@attache/protocol";
import { Router } from "express";
import type { ApiContext } from "../api-context.ts";
import { readSentFile } from "./read-sent-file.ts";
import { tikaRoutes } from "./tika-routes.ts";

/** The routes of other programs' protocols lie under these. */
export const LOADER_PATHS = ["/process", "/tika", "/rmeta", "/meta"];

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

/** Stands in for Open WebUI's external loader, and for a Tika server. */
export function loaderRoutes(context: ApiContext): Router {
  return Router()
    .put("/process", async (request, response) => {
      const file = await readSentFile(context, request, response);
      response.json(
        file.document.sections.map((section) => ({
          page_content: section.markdown,
          metadata: pageMetadata(file, section),
        })),
      );
    })
    .use(tikaRoutes(context));
}
