import { chunkView, type Fitting, fitFiles, renderBody } from "@attache/excerpt";
import { inputBudget } from "@attache/models";
import {
  AttacheError,
  type FileObject,
  type Options,
  type ParsedFile,
  type Warning,
} from "@attache/protocol";
import { required } from "../records/records.ts";
import { loadFile } from "./load-files.ts";
import type { PrepareContext } from "./prepare-context.ts";
import { type ResolvedAttachment, reportOf } from "./resolved-attachment.ts";

const NO_MODEL: Warning = {
  code: "context_window_unknown",
  message: "A file alone has no model whose window could be looked up. Give it as a number.",
  param: "options.context_window",
};

function fittingOf(options: Options): Fitting {
  const { max_input_tokens, max_file_tokens: perFile, context_window, overflow, query } = options;
  const fitting = { total: max_input_tokens, perFile, spent: 0, overflow, query };
  if (typeof context_window !== "number") return fitting;
  const total = Math.max(0, inputBudget({ tokens: context_window }, null, undefined));
  return total < (max_input_tokens ?? Infinity)
    ? { ...fitting, total, setBy: "context_window" }
    : fitting;
}

/** One file's text and report, as `/v1/parse` answers them. */
export async function assembleParsed(
  context: PrepareContext,
  file: FileObject,
  attachment: ResolvedAttachment,
  options: Options,
): Promise<ParsedFile> {
  const loaded = await loadFile(context, { param: "file", file }, attachment);
  if ("error" in loaded) throw loaded.error;
  const { param, name, document } = loaded;
  const picturesRefused = "only a prepared request has image parts";
  const alone = { ...loaded, name: undefined, picturesRefused };
  const parts = await fitFiles([alone], fittingOf(options), context.tokens);
  if (parts.length > 1) {
    const message =
      "options.overflow: only a request can be split. For a file's text in pieces, set chunk_tokens in place of a budget.";
    throw new AttacheError("invalid_request", message, { param: "options.overflow" });
  }
  const placement = required(parts[0]?.[0]);
  const parsed: ParsedFile = {
    ...reportOf(param, name, attachment.outcome, { document, placement }),
    sections: document.sections.map(({ markdown: _markdown, blocks: _blocks, ...rest }) => rest),
    text: renderBody(document, placement.view),
  };
  if (options.context_window === "auto") parsed.warnings.push(NO_MODEL);
  if (options.chunk_tokens === undefined) return parsed;
  const { chunks, warnings } = await chunkView(
    document,
    placement.view,
    options.chunk_tokens,
    context.tokens.count,
  );
  return { ...parsed, warnings: [...parsed.warnings, ...warnings], chunks };
}
